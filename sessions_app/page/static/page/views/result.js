// Everything that a turn result shows besides its words.

import { h, link, table } from "../dom.js";
import { fill, t } from "../shop.js";
import { cartView } from "./cart.js";
import { flightsView } from "./flights.js";
import { formView } from "./form.js";
import { orderView, timelineView } from "./orders.js";
import { productsView } from "./products.js";

const MAX_COMPARED = 3;

function comparisonView({ products, rows }) {
  return table(t.comparison, ["", ...products], rows.map(({ name, values }) => [name, ...values.map((v) => v ?? "–")]));
}

function citationsView(citations) {
  const titles = [...new Set(citations.map(({ title }) => title))].join(" · ");
  const quotes = citations.map(({ excerpt }) => h("blockquote", excerpt));
  return h("details", h("summary", `${t.sources}: ${titles}`), quotes);
}

function toolsView(tools) {
  const call = ({ name, ok, ms }) => h("li", h("small", `${name} · ${ok ? t.tool_ok : t.tool_failed} · ${ms} ms`));
  return h("ul.plain.tools", { "aria-label": t.tools }, tools.map(call));
}

export function resultViews(result, actions) {
  const { products: cards = [], citations = [], tools = [], comparison, cart, form, order, timeline, ticket } = result;
  const flights = cards.filter(({ kind }) => kind === "flight");
  // The banner, the cart or the order already says what is being bought.
  const buying = result.intent === "checkout" && (result.pending || form || order || cart?.lines.length);
  const products = buying ? [] : cards.filter(({ kind }) => kind !== "flight");
  const skus = products.slice(0, MAX_COMPARED).map(({ sku }) => sku);
  const others = (result.orders ?? []).filter(({ number }) => number !== order?.number);
  return [
    comparison && comparisonView(comparison),
    products.length > 0 && productsView(products, actions),
    skus.length > 1 && !comparison && h("button.chip", { onclick: () => actions.act("compare", { skus }) }, t.compare),
    flights.length > 0 && flightsView(flights, flights.length === 1 && (form || result.pending) ? null : actions),
    cart?.lines.length > 0 && !result.pending && !form && !order && cartView(cart, actions),
    form && formView(form, actions),
    link("a.primary", result.checkout_url, t.store_checkout),
    order && orderView(order),
    others.map(orderView),
    timeline?.length > 0 && timelineView(timeline),
    ticket && h("p", h("span.badge", fill(t.ticket, ticket))),
    citations.length > 0 && citationsView(citations),
    tools.length > 0 && toolsView(tools),
  ];
}
