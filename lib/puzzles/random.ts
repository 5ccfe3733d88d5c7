/** Seeded random choices (SplitMix32): the same seed and stream give the same choices on every machine. */
export class Random {
  #state: number;

  constructor(seed: number, stream: number) {
    this.#state = scramble(scramble(seed) + stream);
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return Math.floor(((scramble(this.#state) >>> 0) / 2 ** 32) * bound);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** The numbers from 0 to `length - 1`, in random order. */
  order(length: number): Int32Array {
    const items = new Int32Array(length);
    for (let i = 0; i < length; i++) {
      const j = this.below(i + 1);
      items[i] = items[j];
      items[j] = i;
    }
    return items;
  }
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}
