// Speaks with the widget's script on the merchant's site.

import { $ } from "./dom.js";
import { shop } from "./shop.js";

/** Resolves to the customer's token, which is empty for a guest. */
export function joinParent({ onHidden }) {
  if (parent === window) return Promise.resolve("");
  // These messages hold nothing, and the browser lets only allowed sites be the parent.
  const tell = (type) => parent.postMessage({ type }, "*");
  $("leave").onclick = () => tell("close");
  addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && tell("close"));
  return new Promise((resolve) => {
    const allowed = [location.origin, ...shop.parents].map((site) => new URL(site).origin);
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || !allowed.includes(origin)) return;
      if (data?.type === "token") resolve(data.token);
      if (data?.type === "hidden") onHidden();
    });
    tell("loaded");
  });
}
