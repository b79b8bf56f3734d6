// Runs a conversation: sends the shopper's turns, and hands the server's events to the screen and the player.

import { Player } from "./audio/player.js";
import { Dock } from "./dock.js";
import { $ } from "./dom.js";
import { Line } from "./line.js";
import { announce, dismiss, notify, report } from "./notices.js";
import { t } from "./shop.js";
import { preferences } from "./storage.js";
import { Talking } from "./talking.js";
import { Thread } from "./thread.js";

// These concern the stream of audio, and there is nothing that the shopper could do about them.
const UNTOLD = ["too_fast", "wrong_rate"];

export class Conversation {
  #waiting = false; // for the answer to what was just said
  #unanswered = null; // typed text of which nothing has come back
  #latest = null; // the turn of the last subtitle
  #speaking = null; // the same, for as long as its audio is wanted
  #silenced = null; // a turn that was stopped here, whose frames may still be on their way
  #voiced = false;
  #paused = false;
  #staffWords = []; // they come once as staff's, and again as a turn to be spoken
  #staffTurn = null;
  #cartBefore = null;
  #sending = 0;
  #sessionId = null;

  constructor(session) {
    this.session = session;
    const onChange = () => this.#showState();
    this.thread = new Thread(this);
    this.dock = new Dock(this);
    this.player = new Player({ onChange, onPlayed: (turn, ms) => this.line.tell({ type: "played", turn, ms }) });
    this.line = new Line(session, {
      onEvent: (event) => {
        this.#handlers[event.type]?.(event);
        onChange();
      },
      onAudio: (pcm) => this.#hear(pcm),
      prepare: () => this.restore(),
    });
    this.talking = new Talking(this.line, {
      onChange,
      onPress: () => {
        dismiss();
        if (preferences.pushToTalk) this.interrupt();
      },
    });
    this.dock.reset();
    this.talking.show();
  }

  say(text) {
    this.#unanswered = { text, element: this.thread.said(text) };
    this.dock.suggest([]);
    return this.#ask({ type: "text", text });
  }

  act(action, data = {}) {
    return this.#ask({ type: "act", action, data });
  }

  confirm(action_id, accept) {
    return this.#ask({ type: "confirm", action_id, accept });
  }

  interrupt() {
    this.#silence();
    this.line.tell({ type: "interrupt" });
  }

  applyPreferences() {
    const { muted, speed, pushToTalk } = preferences;
    if (muted) this.player.stop();
    this.line.tell({ type: "settings", speech: !muted, speed, push_to_talk: pushToTalk });
  }

  /** Draws the conversation as the server has it, and gives its turns. */
  async restore() {
    const { session_id, turns, pending, mode } = await this.session.get((now) => `/sessions/${now.session_id}`);
    if (this.#sending) return turns; // they may be a turn behind
    if (session_id !== this.#sessionId && !turns.length) this.dock.reset();
    this.#sessionId = session_id;
    if (turns.length && turns.at(-1).result.reply !== this.thread.lastWords) {
      this.thread.clear();
      this.dock.reset();
      for (const { turn, channel, text, result } of turns) {
        if (channel === "staff") {
          this.thread.staff(result.reply);
          continue;
        }
        if (text) this.thread.said(text);
        this.thread.words(turn, result.reply);
        this.thread.show(turn, result);
        this.dock.update(result);
      }
      this.thread.renumber();
    }
    this.dock.setPending(pending);
    this.dock.setMode(mode);
    if (turns.findLast((turn) => turn.text)?.text !== this.#unanswered?.text) this.#giveBack();
    this.#unanswered = null;
    return turns;
  }

  async restart() {
    await this.session.restart();
    this.talking.off();
    this.line.close();
    this.#hungUp();
    this.thread.clear();
    this.dock.reset();
    dismiss("dropped");
    dismiss();
  }

  async #ask(message) {
    dismiss();
    this.#silence();
    this.#waiting = true;
    this.#showState();
    this.#sending++;
    try {
      await this.line.ask(message);
    } catch (error) {
      this.#waiting = false;
      this.#giveBack();
      report(error);
    }
    this.#sending--;
    this.#showState();
  }

  /** Text that never arrived returns to the box. It is not sent again unasked, since it might be a yes. */
  #giveBack() {
    if (!this.#unanswered) return;
    this.#unanswered.element.remove();
    $("text").value ||= this.#unanswered.text;
    this.#unanswered = null;
  }

  #hear(pcm) {
    if (this.#speaking === null || preferences.muted) return;
    [this.#voiced, this.#waiting] = [true, false];
    this.player.play(this.#speaking, pcm);
  }

  #silence() {
    this.player.stop();
    this.#speaking = null;
    this.#silenced = this.#latest;
  }

  #hungUp() {
    this.#silence();
    this.#waiting = false;
    this.#silenced = this.#latest = this.#staffTurn = null;
    this.#staffWords = [];
    this.thread.renumber();
    this.#showState();
  }

  #showState() {
    const { player, talking } = this;
    if (player.blocked) notify("tap_to_hear");
    else dismiss("tap_to_hear");
    const hearing = this.line.up ? "listening" : "reconnecting";
    const resting = talking.hearing ? hearing : preferences.pushToTalk ? "holding" : "idle";
    const speaking = player.playing || (this.#voiced && this.#speaking !== null && !this.#paused && !player.blocked);
    this.dock.setState(speaking ? "speaking" : this.#waiting ? "thinking" : resting, speaking);
  }

  #handlers = {
    ready: ({ output_rate, again }) => {
      this.player.rate = output_rate;
      this.applyPreferences();
      dismiss("dropped");
      // Someone who shops by ear may have missed the question.
      if (again && this.dock.pending && this.talking.hearing) this.say(t.repeat);
    },
    dropped: () => {
      this.#hungUp();
      notify("dropped");
    },
    idle: () => {
      this.#hungUp();
      this.talking.off(this.talking.wanted && "idle");
    },
    transcript: ({ turn, text, final, replaces }) => {
      if (replaces) {
        this.thread.withdraw(replaces);
        if (this.#cartBefore?.turn === replaces) this.dock.setCart(this.#cartBefore.cart);
      }
      this.thread.heard(turn, text, final);
      this.#waiting = final && Boolean(text);
      if (this.#waiting) dismiss();
    },
    pending: ({ pending }) => this.dock.setPending(pending),
    view: ({ turn, result }) => {
      this.#unanswered = null;
      this.#cartBefore = { turn, cart: this.dock.cart };
      this.thread.show(turn, result);
      this.dock.update(result);
    },
    subtitle: ({ turn, text }) => {
      if (turn !== this.#latest) {
        [this.#latest, this.#voiced, this.#paused] = [turn, false, false];
        if (this.#staffWords[0]?.startsWith(text.slice(0, 2))) this.#staffTurn = turn;
      }
      if (turn !== this.#silenced) this.#speaking = turn;
      if (turn !== this.#staffTurn) this.thread.subtitle(turn, text);
    },
    pause: () => this.player.hold((this.#paused = true)),
    resume: () => this.player.hold((this.#paused = false)),
    interrupted: ({ turn }) => (turn === this.#latest ? this.#silence() : this.player.stop()),
    done: ({ turn, result }) => {
      const fromStaff = result.local && result.intent === "human";
      const spoken = turn === this.#latest && this.#voiced;
      if (!spoken && turn !== this.#silenced) this.#waiting = false;
      this.#speaking = null;
      if (!spoken && result.reply) announce(result.reply);
      if (fromStaff) return this.#staffWords.shift();
      if (!result.local) this.#unanswered = null;
      this.thread.words(turn, result.reply);
      this.thread.show(turn, result);
      if (this.#cartBefore?.turn !== turn) this.dock.update(result);
    },
    staff: ({ text }) => {
      this.#staffWords.push(text);
      this.thread.staff(text);
    },
    mode: ({ mode }) => this.dock.setMode(mode),
    error: (error) => {
      if (UNTOLD.includes(error.code)) return;
      this.#waiting = false;
      if (!["busy", "speech_failed"].includes(error.code)) this.#giveBack();
      report(error);
    },
  };
}
