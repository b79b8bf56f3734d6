// The cart.

import { $, h, picture } from "../dom.js";
import { money, t } from "../shop.js";
import { chosen, stepper, sums } from "./parts.js";

export function cartView({ lines, subtotal, currency }, actions) {
  function line({ sku, title, options, quantity, amount, image }) {
    const step = (by) => actions.act("cart_set", { sku, quantity: quantity + by });
    const details = [chosen(options), money(amount, currency)].filter(Boolean).join(" · ");
    return h("li.line", picture(image), h("div", title, h("small", details)), stepper(title, h("span", quantity), step));
  }

  function checkOut() {
    $("sheet").close();
    actions.act("checkout");
  }

  return h(
    "div.panel.cart",
    h("ul.plain", { "aria-label": t.cart }, lines.map(line)),
    sums([], [t.prices.subtotal, subtotal], currency),
    h("button.primary", { onclick: checkOut }, t.checkout),
  );
}
