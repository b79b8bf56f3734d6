// What the browser keeps: on the device, and for the life of the tab. If storage is blocked, until the page closes.

import { shop } from "./shop.js";

class Store {
  #values = null; // set once the browser's own storage is out of use
  #save = () => {};

  constructor(area) {
    this.area = area;
  }

  /** Browsers block or wipe the storage of a frame from another site, so the widget's is kept by that site. */
  keepElsewhere(values, save) {
    [this.#values, this.#save] = [{ ...values }, save];
  }

  get(name) {
    try {
      return this.#values ? this.#values[name] : JSON.parse(window[this.area].getItem(this.#key(name)));
    } catch {
      return null;
    }
  }

  set(name, value) {
    try {
      if (this.#values) this.#save(name, (this.#values[name] = value));
      else if (value == null) window[this.area].removeItem(this.#key(name));
      else window[this.area].setItem(this.#key(name), JSON.stringify(value));
    } catch {
      this.#values = { [name]: value };
    }
  }

  #key(name) {
    return `voiceshop.${shop.slug}.${name}`;
  }
}

export const device = new Store("localStorage");
export const tab = new Store("sessionStorage");

export const preferences = { muted: false, speed: 1, pushToTalk: false, tools: false };

export function loadPreferences() {
  Object.assign(preferences, device.get("preferences"));
}

export function prefer(changes) {
  device.set("preferences", Object.assign(preferences, changes));
}
