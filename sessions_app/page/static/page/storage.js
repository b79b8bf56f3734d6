// What the browser keeps. Where storage is blocked, as in some frames, it lasts until the page closes.

import { shop } from "./shop.js";

function store(area) {
  const fallback = new Map();
  const key = (name) => `voiceshop.${shop.slug}.${name}`;
  return {
    get(name) {
      try {
        return fallback.get(name) ?? JSON.parse(window[area].getItem(key(name)));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        fallback.delete(name);
        if (value == null) window[area].removeItem(key(name));
        else window[area].setItem(key(name), JSON.stringify(value));
      } catch {
        fallback.set(name, value);
      }
    },
  };
}

export const device = store("localStorage");
export const tab = store("sessionStorage");

export const preferences = { muted: false, speed: 1, pushToTalk: false, tools: false, ...device.get("preferences") };

export function prefer(changes) {
  device.set("preferences", Object.assign(preferences, changes));
}
