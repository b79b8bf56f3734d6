// The microphone button: a tap starts and ends hands-free listening; with push-to-talk it is held.

import { Microphone } from "./audio/microphone.js";
import { $ } from "./dom.js";
import { notify } from "./notices.js";
import { t } from "./shop.js";
import { preferences } from "./storage.js";

const TAIL_MS = 200; // people let go on their last syllable
const LINGER_MS = 20_000; // the microphone stays ready for the next press this long
const QUIET_DB = -55;
const RANGE_DB = 40;

export class Talking {
  wanted = false;
  hearing = false; // frames are going out
  #timer;

  constructor(line, { onChange, onPress }) {
    Object.assign(this, { line, onChange, onPress });
    this.microphone = new Microphone({
      onFrame: (frame) => this.#take(frame),
      onEnded: () => this.off("no_microphone"),
    });
    const button = $("mic");
    const held = (work) => (event) => {
      if (preferences.pushToTalk) work(event);
    };
    const key = (work) => (event) => {
      if (![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) work();
    };
    button.onpointerdown = held((event) => {
      button.setPointerCapture(event.pointerId);
      this.#start();
    });
    button.onpointerup = button.onpointercancel = button.onblur = held(() => this.#release());
    button.onkeydown = held(key(() => this.#start()));
    button.onkeyup = held(key(() => this.#release()));
    button.oncontextmenu = (event) => event.preventDefault();
    button.onclick = (event) => {
      if (!preferences.pushToTalk) return this.wanted ? this.off() : this.#start();
      // A screen reader or a switch clicks without holding: once to start and once to send.
      if (event.detail === 0) return this.wanted ? this.#release() : this.#start();
    };
  }

  off(notice) {
    clearTimeout(this.#timer);
    if (this.hearing) this.line.tell({ type: "end" });
    this.microphone.close();
    this.wanted = this.hearing = false;
    if (notice) notify(notice);
    this.show();
  }

  show() {
    $("mic").setAttribute("aria-pressed", this.wanted);
    $("mic").setAttribute("aria-label", preferences.pushToTalk ? t.hold : t.talk);
    this.#level(0);
    this.onChange();
  }

  async #start() {
    clearTimeout(this.#timer);
    this.wanted = true;
    this.onPress();
    this.show();
    this.line.open().catch((error) => this.off(error.code ?? "unsent"));
    const failure = await this.microphone.open();
    if (failure) return this.off(failure);
    if (!this.wanted) return;
    this.hearing = true;
    this.show();
  }

  #release() {
    if (!this.wanted) return;
    this.wanted = false;
    this.show();
    this.#timer = setTimeout(() => {
      if (this.hearing) this.line.tell({ type: "end" });
      this.hearing = false;
      this.show();
      this.#timer = setTimeout(() => this.off(), LINGER_MS);
    }, TAIL_MS);
  }

  #take({ pcm, loudness }) {
    if (!this.hearing) return;
    this.line.sendAudio(pcm);
    this.#level((20 * Math.log10(loudness) - QUIET_DB) / RANGE_DB);
  }

  #level(share) {
    const level = Math.max(0, Math.min(1, share)).toFixed(2);
    for (const meter of [$("mic"), $("level")]) meter.style.setProperty("--level", level);
  }
}
