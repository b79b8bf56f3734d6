// The pieces that products, carts and orders share.

import { h, icon } from "../dom.js";
import { money, t } from "../shop.js";

export function price({ price: amount, list_price, currency }) {
  const before = list_price && h("s", h("span.unseen", t.was), money(list_price, currency));
  return h("p.price", money(amount, currency), before && [" ", before]);
}

export function chosen(options) {
  return Object.values(options ?? {}).join(" · ");
}

export function stepper(name, shown, step) {
  const button = (label, sign, by) =>
    h("button.round", { type: "button", "aria-label": `${label}: ${name}`, onclick: () => step(by) }, icon(sign));
  return h("div.stepper", button(t.fewer, "minus", -1), shown, button(t.more, "plus", 1));
}

/** Rows of [name, amount], and the total under them. */
export function sums(rows, [name, total], currency) {
  const row = (kind, label, amount) => h(`div.between${kind}`, h("dt", label), h("dd", money(amount, currency)));
  return h("dl.sums", rows.map(([label, amount]) => row("", label, amount)), row(".total", name, total));
}
