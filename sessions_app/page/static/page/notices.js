// Tells the shopper what went wrong, and screen readers what is new.

import { $, h, put } from "./dom.js";
import { t } from "./shop.js";

export function notify(name, text = t.notices[name] ?? t.notices.failed) {
  if ($("notice").dataset.name === name) return;
  Object.assign($("notice"), { textContent: text, hidden: false }).dataset.name = name;
}

/** Takes down this notice, or with no name any but that of a lost connection. */
export function dismiss(name) {
  const shown = $("notice").dataset.name;
  if (name ? shown !== name : shown === "dropped") return;
  Object.assign($("notice"), { hidden: true }).dataset.name = "";
}

/** An error without a code never reached the shop. */
export function report({ code, message }) {
  notify(code ?? "unsent", code === "busy" ? message : undefined);
}

export function announce(text) {
  put($("announcer"), h("p", text));
}
