// The line to the shop: a socket that comes back by itself, and HTTP for as long as it is away.

import { serverEvents } from "./api.js";

const RETRY_MS = [300, 1000, 2000, 4000, 8000];
const OPEN_MS = 8000;
const ANSWER_MS = 20_000; // past the server's deadline for a turn: a socket that is still silent has died unnoticed
const MAX_BACKLOG_BYTES = 480_000; // fifteen seconds of speech
const IDLE = 4408;

export class Line {
  #socket = null;
  #ready = false;
  #opened = null;
  #early = null; // what is sent while the first connection opens: people talk as soon as they have tapped
  #failures = 0;
  #retry;
  #watchdog;
  #httpTurn = 0;

  /** Besides the server's events, `onEvent` gets `dropped` and `idle`. `prepare` runs before each new attempt. */
  constructor(session, { onEvent, onAudio, prepare }) {
    Object.assign(this, { session, onEvent, onAudio, prepare });
    addEventListener("offline", () => this.#socket && this.#lost());
    addEventListener("online", () => this.#failures && this.#reconnect());
    document.addEventListener("visibilitychange", () => !document.hidden && this.#failures && this.#reconnect());
  }

  get up() {
    return this.#ready || this.#early !== null;
  }

  /** Resolves to whether the socket is up. */
  async open() {
    if (!this.#ready && !this.#failures) this.#early ??= [];
    const { session_id, token } = await this.session.ensure().catch((error) => {
      this.#early = null;
      throw error;
    });
    if (this.#failures) return false;
    if (!this.#socket) this.#connect(session_id, token);
    return this.#opened.promise;
  }

  close() {
    this.#hangUp();
    this.#failures = 0;
  }

  /** Sends what matters only to a live call. */
  tell(message) {
    this.#send(JSON.stringify(message));
  }

  sendAudio(pcm) {
    if (this.#socket?.bufferedAmount > MAX_BACKLOG_BYTES) this.#lost();
    else this.#send(pcm);
  }

  /** Takes a turn: a `text`, `act` or `confirm` message. */
  async ask(message) {
    if ((await this.open()) && this.#ready) {
      this.tell(message);
      clearTimeout(this.#watchdog);
      this.#watchdog = setTimeout(() => this.#lost(), ANSWER_MS);
      return;
    }
    const { type, ...fields } = message;
    const body = { ...fields, session_id: (await this.session.ensure()).session_id };
    const turn = --this.#httpTurn; // apart from the socket's numbers
    const response = await this.session.call("POST", type === "text" ? "/chat/stream" : `/${type}`, body);
    if (type !== "text") return this.onEvent({ type: "done", turn, result: await response.json() });
    for await (const event of serverEvents(response)) this.onEvent({ ...event, turn });
  }

  #send(frame) {
    if (this.#ready) this.#socket.send(frame);
    else this.#early?.push(frame);
  }

  #connect(id, token) {
    const url = `${location.origin.replace("http", "ws")}/ws/voice?session_id=${id}`;
    const socket = (this.#socket = new WebSocket(url, `Bearer-${token}`));
    const opened = (this.#opened = {});
    opened.promise = new Promise((resolve) => (opened.resolve = resolve));
    this.#watchdog = setTimeout(() => this.#lost(), OPEN_MS);
    socket.binaryType = "arraybuffer";
    socket.onclose = ({ code }) => (code === IDLE ? this.#idle() : this.#lost());
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#watchdog);
      if (typeof data !== "string") return this.onAudio(data);
      const event = JSON.parse(data);
      if (event.type !== "ready") return this.onEvent(event);
      const again = this.#failures > 0;
      [this.#ready, this.#failures] = [true, 0];
      this.onEvent({ ...event, again });
      for (const frame of this.#early ?? []) socket.send(frame);
      this.#early = null;
      opened.resolve(true);
    };
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#opened?.resolve(false);
    [this.#socket, this.#ready, this.#early] = [null, false, null];
  }

  #idle() {
    this.close();
    this.onEvent({ type: "idle" });
  }

  #lost() {
    this.#hangUp();
    const wait = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
    // The spread keeps a restarted server from meeting all its shoppers at once.
    this.#retry = setTimeout(() => this.#reconnect(), wait * (0.75 + Math.random() / 2));
    if (!this.#failures++) this.onEvent({ type: "dropped" });
  }

  async #reconnect() {
    this.#hangUp();
    try {
      await this.prepare();
      const { session_id, token } = await this.session.ensure();
      if (this.#failures && !this.#socket) this.#connect(session_id, token);
    } catch {
      if (this.#failures && !this.#socket) this.#lost();
    }
  }
}
