// Product cards, and the sheet in which a variant is picked.

import { $, h, link, openSheet, picture, put } from "../dom.js";
import { fill, t } from "../shop.js";
import { price, stepper } from "./parts.js";

const MAX_QUANTITY = 99;

function stock({ in_stock, few_left }) {
  if (!in_stock) return h("small.scarce", t.sold_out);
  return few_left && h("small.scarce", fill(t.few_left, { count: few_left }));
}

function pick(product, actions) {
  const options = Object.entries(product.options);
  // Only an option without a choice is set beforehand: a size that nobody picked would be ordered by accident.
  const picked = Object.fromEntries(options.filter(([, all]) => all.length === 1).map(([name, [only]]) => [name, only]));
  const matching = (wanted) =>
    product.variants.filter((variant) =>
      Object.entries(wanted).every(([name, value]) => (variant.options[name] ?? value) === value),
    );
  const [offer, count, choices] = [h("div", { "aria-live": "polite" }), h("span", { "aria-live": "polite" }, 1), []];
  let variant;

  function take(action) {
    $("sheet").close();
    actions.act(action, { sku: variant.sku, quantity: Number(count.textContent) });
  }

  const add = h("button.secondary", { onclick: () => take("cart_add") }, t.add_to_cart);
  const buy = h("button.primary", { onclick: () => take("buy") });

  function refresh() {
    const open = options.find(([name]) => !(name in picked));
    const found = matching(picked);
    variant = found.find(({ in_stock }) => in_stock) ?? found[0] ?? { ...product, in_stock: false };
    put(offer, price({ ...variant, currency: product.currency }), !open && stock(variant));
    for (const { label, name, value } of choices) {
      label.classList.toggle("gone", !matching({ ...picked, [name]: value }).some(({ in_stock }) => in_stock));
    }
    add.disabled = buy.disabled = Boolean(open) || !variant.in_stock;
    buy.textContent = open ? fill(t.choose, { name: open[0] }) : variant.in_stock ? t.buy_now : t.sold_out;
  }

  function choice(name, value) {
    const onchange = () => {
      picked[name] = value;
      refresh();
    };
    const label = h("label.choice", h("input", { type: "radio", name, checked: picked[name] === value, onchange }), value);
    choices.push({ label, name, value });
    return label;
  }

  const step = (by) => (count.textContent = Math.max(1, Math.min(MAX_QUANTITY, Number(count.textContent) + by)));
  openSheet(
    product.title,
    h("div.product", picture(product.image), h("div", offer, h("small", product.reason), link("a", product.url, t.in_store))),
    options.map(([name, values]) => h("fieldset", h("legend", name), values.map((value) => choice(name, value)))),
    h("div.between", t.quantity, stepper(t.quantity, count, step)),
    h("div.buttons", add, buy),
  );
  refresh();
}

function card(product, place, actions) {
  const open = () => pick(product, actions);
  const buy = product.variants.length > 1 ? open : () => actions.act("buy", { sku: product.sku });
  const available = product.variants.some(({ in_stock }) => in_stock);
  const button = { onclick: buy, disabled: !available, "aria-label": `${t.buy}: ${product.title}` };
  return h(
    "li.card",
    picture(product.image),
    place && h("span.place", { "aria-hidden": "true" }, place),
    h(
      "div.about",
      h("h3", h("button", { onclick: open, "aria-haspopup": "dialog" }, h("span", product.title))),
      product.reason && h("small", product.reason),
      (!available || product.variants.length === 1) && stock(product),
      h("div.between", price(product), h("button.secondary", button, t.buy)),
    ),
  );
}

export function productsView(products, actions) {
  const cards = products.map((product, index) => card(product, products.length > 1 && index + 1, actions));
  return h("ol.plain.cards", { "aria-label": t.products }, cards);
}
