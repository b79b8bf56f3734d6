// Changes the rate of a stream of samples. Browsers differ in the rates they grant, so the page never asks for one.

const ZEROS = 12; // crossings of the sinc on each side
const PHASES = 64; // positions between two samples for which weights are kept

export class Resampler {
  constructor(from, to) {
    const cutoff = 0.92 * Math.min(1, to / from);
    this.step = from / to;
    this.reach = Math.ceil(ZEROS / cutoff);
    this.kernels = Array.from({ length: PHASES + 1 }, (_, phase) =>
      Float32Array.from({ length: 2 * this.reach }, (_, tap) => {
        const x = Math.PI * (tap + 1 - this.reach - phase / PHASES);
        return (x ? Math.sin(cutoff * x) / x : cutoff) * (0.5 + 0.5 * Math.cos(x / this.reach));
      }),
    );
    this.reset();
  }

  reset() {
    this.held = new Float32Array(this.reach);
    this.position = this.reach;
  }

  push(samples) {
    const { reach, step } = this;
    const input = new Float32Array(this.held.length + samples.length);
    input.set(this.held);
    input.set(samples, this.held.length);
    const output = new Float32Array(Math.max(0, Math.ceil((input.length - reach - 1 - this.position) / step)));
    for (let index = 0; index < output.length; index++, this.position += step) {
      const whole = Math.floor(this.position);
      const kernel = this.kernels[Math.round((this.position - whole) * PHASES)];
      let sum = 0;
      for (let tap = 0; tap < kernel.length; tap++) sum += kernel[tap] * input[whole + 1 - reach + tap];
      output[index] = sum;
    }
    const used = Math.floor(this.position) - reach;
    this.held = input.subarray(used);
    this.position -= used;
    return output;
  }
}
