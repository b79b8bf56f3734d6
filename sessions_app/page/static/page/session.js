// Who the shopper is and which conversation is theirs. A guest is kept on the device; a sign-in only in its tab.

import { request } from "./api.js";
import { shop } from "./shop.js";
import { device, tab } from "./storage.js";

const orderLink = shop.mode === "order" ? location.hash.slice(1) || "missing" : undefined;
// The holder of an order's link is a guest apart, whoever else has shopped in this browser.
const [GUEST, SESSION, ACCOUNT] = ["guest", "session", "account"].map((name) => [name, orderLink].filter(Boolean).join("."));

function customerOf(token) {
  try {
    return JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub;
  } catch {
    return null;
  }
}

export class Session {
  current = tab.get(SESSION) ?? device.get(SESSION);
  leftByStaff = [];
  #opening = null;
  #joining = false;

  /** `onSignedOut` is called when a sign-in is refused. */
  constructor(onSignedOut) {
    this.onSignedOut = onSignedOut;
  }

  get hasGuest() {
    return Boolean(device.get(GUEST));
  }

  /** Whether the shop may have something for this shopper. A stranger gets a session only when they act. */
  get known() {
    return Boolean(this.current || orderLink || tab.get(ACCOUNT) || this.hasGuest);
  }

  /** With `joining`, this device's guest becomes part of the account. */
  signIn(token, joining) {
    this.#joining = joining && this.hasGuest;
    const same = tab.get(SESSION) && customerOf(tab.get(SESSION).token) === customerOf(token);
    tab.set(ACCOUNT, token);
    if (!same || this.#joining) tab.set(SESSION, null);
    this.current = tab.get(SESSION);
  }

  signOut() {
    tab.set(ACCOUNT, null);
    tab.set(SESSION, null);
    this.current = device.get(SESSION);
  }

  async ensure() {
    if (!this.current) await (this.#opening ??= this.#open().finally(() => (this.#opening = null)));
    return this.current;
  }

  /** A new conversation for the same shopper. */
  async restart() {
    if (this.current) this.#keep(await (await this.call("POST", "/sessions", this.#wanted())).json());
  }

  async call(method, path, body) {
    const { token } = await this.ensure();
    try {
      return await request(method, path, token, body);
    } catch (error) {
      if (token === this.current?.token && (error.status === 401 || error.code === "no_session")) this.#forget();
      throw error;
    }
  }

  /** Reads; if the session has lapsed, in a new one. */
  async get(path) {
    const read = async () => (await this.call("GET", path(await this.ensure()))).json();
    return read().catch((error) => (this.current || !error.code ? Promise.reject(error) : read()));
  }

  #wanted() {
    return { merchant: shop.slug, order_link: orderLink };
  }

  async #open() {
    const [account, guest] = [tab.get(ACCOUNT), device.get(GUEST)];
    const body = { ...this.#wanted(), guest_token: (account && this.#joining && guest) || undefined };
    let opened;
    try {
      opened = await (await request("POST", "/sessions", account ?? guest, body)).json();
    } catch (error) {
      if (error.status !== 401 || !(account || guest)) throw error;
      if (account) {
        this.signOut();
        this.onSignedOut();
      } else device.set(GUEST, null);
      return this.current ?? this.#open();
    }
    if (body.guest_token) {
      // The guest has joined the account, and their conversation with them.
      opened.session_id = device.get(SESSION)?.session_id ?? opened.session_id;
      device.set(GUEST, null);
      device.set(SESSION, null);
    } else if (!account) device.set(GUEST, opened.guest_token);
    this.#keep(opened);
    this.leftByStaff = opened.messages;
  }

  #keep({ session_id, token, order }) {
    this.current = { session_id, token, order: order?.number };
    this.#area.set(SESSION, this.current);
  }

  #forget() {
    this.current = null;
    this.#area.set(SESSION, null);
  }

  get #area() {
    return tab.get(ACCOUNT) ? tab : device;
  }
}
