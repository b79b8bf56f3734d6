// Opens and closes the microphone.

const WANTED = { audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true } };

export class Microphone {
  #context = null;
  #stream = null;

  constructor({ onFrame, onEnded }) {
    Object.assign(this, { onFrame, onEnded });
    // iOS suspends capture for a phone call or a locked screen, and does not start it again.
    document.addEventListener("visibilitychange", () => this.#context?.resume().catch(() => {}));
  }

  /** Call it in a tap. Resolves to the name of the notice that says why it failed, or to nothing. */
  async open() {
    if (!navigator.mediaDevices?.getUserMedia || !window.AudioWorkletNode) {
      return location.protocol === "http:" ? "insecure" : "unsupported";
    }
    if (this.#context) return;
    const context = (this.#context = new AudioContext());
    try {
      // First, so that no word is lost between the device opening and the worklet being there to take it.
      await context.audioWorklet.addModule(new URL("capture.worklet.js", import.meta.url));
      if (this.#context !== context) return;
      const stream = await navigator.mediaDevices.getUserMedia(WANTED);
      if (this.#context !== context) return stream.getTracks().forEach((track) => track.stop());
      this.#stream = stream;
      stream.getAudioTracks()[0].onended = this.onEnded;
      const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
      capture.port.onmessage = ({ data }) => this.#context === context && this.onFrame(data);
      // It writes nothing, but Safari runs only nodes that lead to the speakers.
      context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
      await context.resume();
    } catch (error) {
      if (this.#context !== context) return;
      this.close();
      if (["NotAllowedError", "SecurityError"].includes(error.name)) return "denied";
      return ["NotFoundError", "NotReadableError"].includes(error.name) ? "no_microphone" : "unsupported";
    }
  }

  close() {
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.#context?.close();
    this.#context = this.#stream = null;
  }
}
