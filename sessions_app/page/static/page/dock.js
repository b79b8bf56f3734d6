// What stands around the conversation: the confirm banner, suggested replies, the cart's badge and the state.

import { $, h, keepFocus, openSheet, put } from "./dom.js";
import { shop, t } from "./shop.js";
import { cartView } from "./views/cart.js";
import { forgetDrafts } from "./views/form.js";
import { pendingView } from "./views/orders.js";

export class Dock {
  pending = null;
  cart = null;

  constructor(actions) {
    this.actions = actions;
    $("cart").onclick = () => openSheet(t.cart, this.#cartSheet());
  }

  reset() {
    this.setPending(null);
    this.setCart(null);
    this.setMode("assistant");
    this.suggest(shop.mode === "order" ? t.order_starters : t.starters);
  }

  update(result) {
    this.setPending(result.pending);
    if (result.cart) this.setCart(result.cart);
    if (result.mode) this.setMode(result.mode);
    if (!result.local) this.suggest(result.suggestions ?? []);
  }

  setPending(pending) {
    if (pending?.action_id === this.pending?.action_id) return;
    this.pending = pending;
    keepFocus($("pending"));
    $("pending").hidden = !pending;
    put($("pending"), pending && pendingView(pending, this.actions));
    if (pending) forgetDrafts();
  }

  setCart(cart) {
    if (cart === this.cart) return;
    this.cart = cart;
    const count = (cart?.lines ?? []).reduce((sum, line) => sum + line.quantity, 0);
    $("cart").hidden = !count;
    $("cart-count").textContent = count;
    if (!$("sheet").open || !$("sheet").querySelector(".cart")) return;
    const focused = document.activeElement.getAttribute("aria-label");
    put($("sheet-body"), this.#cartSheet());
    const buttons = [...$("sheet").querySelectorAll("button")];
    (buttons.find((button) => button.getAttribute("aria-label") === focused) ?? buttons[0]).focus();
  }

  setMode(mode) {
    $("role").textContent = t.states[mode] ?? t.ai_assistant;
  }

  suggest(texts) {
    if (String(texts) === String([...$("suggestions").children].map((chip) => chip.textContent))) return;
    keepFocus($("suggestions"));
    put($("suggestions"), texts.map((text) => h("button.chip", { onclick: () => this.actions.say(text) }, text)));
  }

  setState(state, canStop) {
    if (!canStop) keepFocus($("stop"));
    $("stop").hidden = !canStop;
    if (document.body.dataset.state === state) return;
    document.body.dataset.state = state;
    $("state").textContent = t.states[state] ?? "";
  }

  #cartSheet() {
    return this.cart?.lines.length ? cartView(this.cart, this.actions) : h("p.cart", t.cart_empty);
  }
}
