// Runs on the audio thread: turns the microphone into 16 kHz PCM frames, each with its loudness.

import { Resampler } from "./resampler.js";

const RATE = 16_000;
const FRAME = 512; // 32 ms, the step of the server's voice detector

class Capture extends AudioWorkletProcessor {
  resampler = new Resampler(sampleRate, RATE);
  frame = new Int16Array(FRAME);
  filled = 0;
  energy = 0;

  process([[samples]]) {
    for (const sample of samples ? this.resampler.push(samples) : []) {
      this.frame[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      this.energy += sample * sample;
      if (this.filled === FRAME) {
        this.port.postMessage({ pcm: this.frame.buffer, loudness: Math.sqrt(this.energy / FRAME) });
        this.filled = this.energy = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
