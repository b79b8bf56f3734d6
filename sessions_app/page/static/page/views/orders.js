// Orders with their progress and payment, and the banner that asks for consent.

import { h, link } from "../dom.js";
import { CLOCK, DAY, fill, money, t, when } from "../shop.js";
import { bookingView } from "./flights.js";
import { chosen, sums } from "./parts.js";

const STEPS = ["placed", "paid", "shipped", "delivered"];
const SETTLE_MS = 500;

function linesView({ lines, currency }) {
  const line = ({ sku, title, options, quantity, amount }) =>
    h(
      "li.line",
      h("div", title ?? sku, h("small", [chosen(options), `× ${quantity}`].filter(Boolean).join(" "))),
      amount && h("span", money(amount, currency)),
    );
  return h("ul.plain", lines.map(line));
}

function totalsView({ subtotal, price_lines = [], total, currency, lines }) {
  const named = ({ kind, name, amount }) => [[t.prices[kind], name].filter(Boolean).join(" · "), amount];
  const rows = price_lines.length ? [[t.prices.subtotal, subtotal], ...price_lines.map(named)] : [];
  const isFee = lines.some((line) => "fee" in line); // what cancelling a ticket costs
  return sums(rows, [isFee ? t.fee : t.prices.total, total], currency);
}

function stepsView(order) {
  if (!STEPS.includes(order.status)) return null;
  const step = (name, index) => {
    const at = order[`${name}_at`];
    const reached = at || (name !== "paid" && index <= STEPS.indexOf(order.status));
    const current = { "aria-current": name === order.status && "step" };
    return h(reached ? "li.reached" : "li", current, t.statuses[name], at && h("small", when(at, DAY)));
  };
  const unpaidUntilDelivery = order.payment?.method === "on_delivery" && !order.paid_at;
  return h("ol.steps", STEPS.map((name, index) => !(name === "paid" && unpaidUntilDelivery) && step(name, index)));
}

function paymentView({ payment = {}, status, number, total: amount, currency, pay_by }) {
  if (payment.paid || !STEPS.includes(status)) return null;
  const total = money(amount, currency);
  const code = ({ wallet, image }) =>
    h("figure", h("img", { src: image, alt: fill(t.pay, { total }) }), h("figcaption", t.wallets[wallet]));
  return [
    link("a.primary", payment.url, fill(t.pay, { total })),
    payment.codes?.length > 0 && [h("div.codes", payment.codes.map(code)), h("p", fill(t.pay_code, { total, number }))],
    payment.method === "on_delivery" && h("small", t.pay_on_delivery),
    pay_by && h("small", fill(t.pay_by, { time: when(pay_by) })),
  ];
}

export function orderView(order) {
  const parcel = [order.carrier, order.tracking_number].filter(Boolean).join(" ");
  return h(
    "div.panel.order",
    h("div.between", h("h3", fill(t.order, order)), h("span.badge", t.statuses[order.status])),
    order.booking ? bookingView(order.booking) : stepsView(order),
    linesView(order),
    totalsView(order),
    Number(order.refunded) > 0 && h("small", `${t.prices.refunded} ${money(order.refunded, order.currency)}`),
    Number(order.retained) > 0 && h("small", `${t.fee} ${money(order.retained, order.currency)}`),
    parcel && h("small", `${t.tracking}: ${parcel}`),
    paymentView(order),
  );
}

export function timelineView(events) {
  const items = events.map(({ at, text }) => h("li", text, at && h("small", when(at))));
  return h("div.panel", h("ol.plain.timeline", { "aria-label": t.tracking }, items));
}

export function pendingView(pending, actions) {
  const words = t.pending[pending.kind];
  const answer = (accept) => ({ onclick: () => actions.confirm(pending.action_id, accept) });
  // A tap that was aimed at whatever stood here a moment ago must not consent.
  const accept = h("button.primary", { ...answer(true), disabled: true }, words.accept);
  setTimeout(() => (accept.disabled = false), SETTLE_MS);
  const until = pending.expires_at && h("small", fill(t.held_until, { time: when(pending.expires_at, CLOCK) }));
  return [
    h("div.between", h("h2", { id: "pending-title" }, words.title), until),
    h("div.bill", { tabindex: 0 }, linesView(pending), Number(pending.total) !== 0 && totalsView(pending)),
    h("div.buttons", h("button.secondary", answer(false), words.decline), accept),
  ];
}
