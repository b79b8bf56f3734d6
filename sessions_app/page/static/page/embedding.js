// Speaks with the widget's script on the merchant's site.

import { $ } from "./dom.js";
import { shop } from "./shop.js";
import { device, tab } from "./storage.js";

/** Resolves to the customer's token, which is empty for a guest. The window gets `dismissed` when the widget closes. */
export function joinParent() {
  if (parent === window) return Promise.resolve("");
  const allowed = [location.origin, ...shop.parents].map((site) => new URL(site).origin);
  // These two messages hold nothing, so it does not matter that the parent's origin is not yet known.
  const signal = (type) => parent.postMessage({ type }, "*");
  $("leave").onclick = () => signal("close");
  addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && signal("close"));
  return new Promise((resolve) => {
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || !allowed.includes(origin)) return;
      if (data?.type === "hidden") dispatchEvent(new Event("dismissed"));
      if (data?.type !== "welcome") return;
      for (const store of [device, tab]) {
        const save = (name, value) => parent.postMessage({ type: "keep", area: store.area, name, value }, origin);
        store.keepElsewhere(data.kept[store.area], save);
      }
      resolve(data.token);
    });
    signal("loaded");
  });
}
