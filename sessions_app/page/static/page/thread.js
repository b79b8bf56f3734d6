// The conversation on the screen.

import { $, h, keepFocus, put } from "./dom.js";
import { markdown } from "./markdown.js";
import { t } from "./shop.js";
import { resultViews } from "./views/result.js";

const MAX_ENTRIES = 240;
const MARGIN = 14;

export class Thread {
  lastWords = null; // the assistant's or an operator's
  #turns = new Map();
  #latest = null;
  #following = true;

  constructor(actions) {
    this.actions = actions;
    for (const input of ["wheel", "touchmove", "keydown"]) {
      $("scroller").addEventListener(input, () => (this.#following = false), { passive: true });
    }
    const sizes = new ResizeObserver(() => this.#follow());
    sizes.observe($("scroller"));
    sizes.observe($("thread"));
  }

  clear() {
    put($("thread"));
    this.lastWords = null;
    this.renumber();
  }

  /** Each connection numbers its own turns. */
  renumber() {
    this.#turns.clear();
    $("thread").querySelectorAll(".partial").forEach((partial) => partial.remove());
  }

  said(text) {
    return this.#add(h("p.said", h("span.unseen", `${t.you}: `), h("span", text)));
  }

  staff(text) {
    this.lastWords = text;
    this.#add(h("p.from-staff", h("small", t.staff), text));
  }

  heard(number, text, final) {
    const turn = this.#turn(number);
    if (!text) {
      turn.said?.remove();
      turn.said = null;
      return;
    }
    turn.said ??= this.said(text);
    turn.said.lastChild.textContent = text;
    turn.said.classList.toggle("partial", !final);
  }

  /** The shopper had not finished, so this turn never happened. */
  withdraw(number) {
    const turn = this.#turn(number);
    turn.said?.remove();
    this.#reply(number).element.remove();
  }

  subtitle(number, text) {
    const { text: before } = this.#reply(number);
    this.words(number, before ? before + t.joiner + text : text);
  }

  words(number, text) {
    const reply = this.#reply(number);
    this.lastWords = text;
    if (reply.text !== text) put(reply.words, markdown((reply.text = text)));
  }

  /** Only a turn's first result is drawn: the shopper may be using its cards or form when the last arrives. */
  show(number, result) {
    const reply = this.#reply(number);
    if (reply.drawn) return;
    reply.drawn = true;
    const views = resultViews(result, this.actions);
    if (result.form || result.pending || result.order) this.#retire("form");
    if (result.cart || result.pending || result.order) this.#retire(".cart");
    put(reply.shown, views);
  }

  /** Takes away controls that are out of date. */
  #retire(selector) {
    const element = $("thread").querySelector(selector);
    keepFocus(element);
    element?.remove();
  }

  #turn(number) {
    if (!this.#turns.has(number)) this.#turns.set(number, {});
    return this.#turns.get(number);
  }

  #reply(number) {
    const turn = this.#turn(number);
    if (!turn.reply) {
      const [words, shown] = [h("div.words"), h("div.shown")];
      const element = this.#add(h("div.reply", h("h2.unseen", t.name), words, shown));
      turn.reply = { element, words, shown, text: "" };
    }
    return turn.reply;
  }

  #add(element) {
    $("thread").append(element);
    if ($("thread").childElementCount > MAX_ENTRIES) $("thread").firstChild.remove();
    [this.#latest, this.#following] = [element, true];
    return element;
  }

  /** Scrolls to the end, but never past the start of the latest reply. */
  #follow() {
    if (!this.#following || !this.#latest) return;
    const scroller = $("scroller");
    scroller.scrollTop = this.#latest.offsetParent ? this.#latest.offsetTop - MARGIN : scroller.scrollHeight;
  }
}
