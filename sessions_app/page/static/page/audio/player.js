// Plays replies and reports how much has been heard. It uses no worklet, so it also works over plain HTTP.
// Audio waits on the context's own clock: whoever suspends it, the server or the phone, nothing is lost.

import { Resampler } from "./resampler.js";

const LEAD_SECONDS = 0.02;
const REPORT_MS = 100;
const BLOCKED_MS = 800;

export class Player {
  #context = null;
  #resampler = null;
  #sources = new Set();
  #turn = null;
  #received = 0; // seconds of this turn
  #end = 0; // the frame at which what is queued ends
  #held = false;
  #stuckSince = 0;
  #timer = null;
  rate = 0;

  constructor({ onPlayed, onChange }) {
    Object.assign(this, { onPlayed, onChange });
    // Browsers let sound start only in a gesture, and iOS wants another after every interruption.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#wake(), true);
    document.addEventListener("visibilitychange", () => this.#context && this.#wake());
  }

  get playing() {
    return this.#sources.size > 0 && !this.#held && !this.blocked;
  }

  /** Whether audio is waiting for a gesture. */
  get blocked() {
    return this.#stuckSince > 0 && performance.now() - this.#stuckSince > BLOCKED_MS;
  }

  play(turn, pcm) {
    this.#wake();
    const context = this.#context;
    this.#resampler ??= new Resampler(this.rate, context.sampleRate);
    if (turn !== this.#turn) {
      [this.#turn, this.#received] = [turn, 0];
      this.#resampler.reset();
    }
    this.#received += pcm.byteLength / 2 / this.rate;
    const samples = this.#resampler.push(Float32Array.from(new Int16Array(pcm), (sample) => sample / 32768));
    if (!samples.length) return;
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.onended = () => this.#sources.delete(source);
    // Whole frames, so that chunks join without a click.
    if (this.#end <= context.currentTime * context.sampleRate) {
      this.#end = Math.ceil((context.currentTime + LEAD_SECONDS) * context.sampleRate);
    }
    source.start(this.#end / context.sampleRate);
    this.#end += samples.length;
    this.#sources.add(source);
    this.#timer ??= setInterval(() => this.#tick(), REPORT_MS);
    this.onChange();
  }

  hold(held) {
    this.#held = held;
    if (held) this.#context?.suspend();
    else if (this.#context) this.#wake();
    this.#report();
    this.onChange();
  }

  /** Drops what has not been played. */
  stop() {
    this.#report();
    for (const source of this.#sources) source.stop();
    this.#sources.clear();
    [this.#turn, this.#end, this.#stuckSince] = [null, 0, 0];
    this.hold(false);
  }

  #wake() {
    this.#context ??= new AudioContext();
    if (!this.#held) this.#context.resume().catch(() => {});
  }

  #report() {
    if (this.#turn === null) return;
    const queued = Math.max(0, this.#end / this.#context.sampleRate - this.#context.currentTime);
    this.onPlayed(this.#turn, Math.ceil(Math.max(0, this.#received - queued) * 1000));
  }

  #tick() {
    const stuck = this.#sources.size && !this.#held && this.#context.state !== "running";
    this.#stuckSince = stuck ? this.#stuckSince || performance.now() : 0;
    this.#report();
    if (!this.#sources.size) this.#timer = clearInterval(this.#timer);
    this.onChange();
  }
}
