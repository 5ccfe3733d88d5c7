/** 64 seats, a bit each, counted from the one that the sweep is at. */
export interface Window {
  low: number;
  high: number;
}

const SAMPLE = 48;

/** The partial plans of a sweep: for each set of seats ahead that are ruled out, the one with the most promise. */
export class Front {
  size = 0;
  low = new Int32Array(0);
  high = new Int32Array(0);
  /** What the plan is worth so far, and the prices of the cliques that it could still use. */
  promise = new Float64Array(0);
  /** Its place in the front at the last checkpoint, and a bit for each seat that it has taken since. */
  origin = new Int32Array(0);
  taken = new Int32Array(0);
  /** An open hash table of places, counted from 1. */
  #slots = new Int32Array(0);
  #shift = 0;

  /** Empties it, with room for this many. */
  reset(room: number): void {
    const bits = 33 - Math.clz32(room);
    if (this.#slots.length < 1 << bits) this.#allocate(1 << bits);
    this.#slots.fill(0, 0, 1 << bits);
    this.#shift = 32 - bits;
    this.size = 0;
  }

  offer(low: number, high: number, promise: number, origin: number, taken: number): void {
    const slots = this.#slots;
    const mask = -1 >>> this.#shift;
    let slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b) ^ (low >>> 15), 0x9e3779b1) >>> this.#shift;
    let at = slots[slot] - 1;
    while (at >= 0 && (this.low[at] !== low || this.high[at] !== high)) {
      slot = (slot + 1) & mask;
      at = slots[slot] - 1;
    }
    if (at < 0) {
      at = this.size++;
      slots[slot] = this.size;
      this.low[at] = low;
      this.high[at] = high;
    } else if (promise <= this.promise[at]) return;
    this.promise[at] = promise;
    this.origin[at] = origin;
    this.taken[at] = taken;
  }

  /** Keeps about this many of the best, judged from a sample, and never more than twice as many. */
  narrow(count: number): void {
    const sample = new Float64Array(Math.min(SAMPLE, this.size));
    for (let i = 0; i < sample.length; i++) sample[i] = this.promise[Math.floor((i * this.size) / sample.length)];
    const least = sample.sort()[Math.floor(sample.length * (1 - count / this.size))];
    let kept = 0;
    for (let at = 0; at < this.size && kept < 2 * count; at++) {
      this.low[kept] = this.low[at];
      this.high[kept] = this.high[at];
      this.promise[kept] = this.promise[at];
      this.origin[kept] = this.origin[at];
      this.taken[kept] = this.taken[at];
      kept += Number(this.promise[kept] >= least);
    }
    this.size = kept;
  }

  #allocate(slots: number): void {
    this.#slots = new Int32Array(slots);
    this.low = new Int32Array(slots / 2);
    this.high = new Int32Array(slots / 2);
    this.promise = new Float64Array(slots / 2);
    this.origin = new Int32Array(slots / 2);
    this.taken = new Int32Array(slots / 2);
  }
}
