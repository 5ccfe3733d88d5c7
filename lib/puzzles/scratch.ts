const SMALLEST = 1024;

/**
 * An array that is kept between boards, because allocating it costs more than solving a small one. It has one owner,
 * who must not rely on what it holds.
 */
export class Scratch {
  #array = new Int32Array(0);

  ofAtLeast(length: number): Int32Array {
    if (this.#array.length < length) this.#array = new Int32Array(Math.max(length, 2 * this.#array.length, SMALLEST));
    return this.#array;
  }
}
