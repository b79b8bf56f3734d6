// A form that the server asks for: an address, or passengers.

import { h } from "../dom.js";

// What was typed survives a refused form and a reconnect. It is never stored.
const drafts = new Map();

export const forgetDrafts = () => drafts.clear();

export function formView({ action, title, submit, fields }, actions) {
  function field({ name, label, value, type = "text", autocomplete = "off" }) {
    const key = `${action}.${name}`;
    const oninput = ({ target }) => drafts.set(key, target.value);
    const input = h("input", { name, type, autocomplete, oninput, required: true, value: drafts.get(key) ?? value });
    return h("label.field", label, input);
  }

  function onsubmit(event) {
    event.preventDefault();
    actions.act(action, Object.fromEntries(new FormData(event.target)));
  }

  return h("form.panel", { onsubmit }, h("h3", title), fields.map(field), h("button.primary", submit));
}
