// The rule for a path. With at most two bends it leaves one tile along its row, crosses the rows between in one
// column, and comes to the other along that one's row; or it does the same with rows and columns exchanged.

import { lowestBit } from "../bits.ts";

/** The rows of a board, or its columns, with a bit for each place that is taken. Both ends of a line always are. */
export class Lines {
  /** By tile, the places that it can reach, as bits of one word; all bits if they span two. */
  readonly reach: Int32Array;
  readonly #words: Int32Array;
  readonly #stride: number;
  /** By tile, its line, and its place in that line. */
  readonly #line: Int32Array;
  readonly #at: Int32Array;

  constructor(lines: number, length: number, line: Int32Array, at: Int32Array) {
    this.reach = new Int32Array(line.length);
    this.#stride = (length + 31) >> 5;
    this.#words = new Int32Array(lines * this.#stride);
    this.#line = line;
    this.#at = at;
  }

  take(line: number, at: number): void {
    this.#words[line * this.#stride + (at >> 5)] |= 1 << at;
  }

  clear(line: number, at: number): void {
    this.#words[line * this.#stride + (at >> 5)] &= ~(1 << at);
  }

  survey(tile: number, line: number, at: number): void {
    const word = this.#words[Math.imul(line, this.#stride) + (at >> 5)];
    const before = word & ~(-1 << at);
    const after = word & (-2 << at);
    const between = (-2 << (31 - Math.clz32(before))) & (((after & -after) - 1) | 0);
    this.reach[tile] = before === 0 || after === 0 ? -1 : between;
  }

  /** Whether a path crosses from one tile's line to the other's, somewhere from `from` to `to`. */
  crosses(a: number, b: number, from: number, to: number): boolean {
    const lineA = this.#line[a];
    const lineB = this.#line[b];
    if (lineA === lineB) return false;
    const low = Math.max(from, this.#reachBack(lineA, this.#at[a]), this.#reachBack(lineB, this.#at[b]));
    const high = Math.min(to, this.#reachOn(lineA, this.#at[a]), this.#reachOn(lineB, this.#at[b]));
    return low <= high && this.#isOpenBetween(Math.min(lineA, lineB), Math.max(lineA, lineB), low, high);
  }

  /** How far back one gets from this place over free ones. */
  #reachBack(line: number, at: number): number {
    const start = line * this.#stride;
    let word = at >> 5;
    let taken = this.#words[start + word] & ~(-1 << at);
    while (taken === 0) taken = this.#words[start + --word];
    return (word << 5) + 32 - Math.clz32(taken);
  }

  #reachOn(line: number, at: number): number {
    const start = line * this.#stride;
    let word = at >> 5;
    let taken = this.#words[start + word] & (-2 << at);
    while (taken === 0) taken = this.#words[start + ++word];
    return (word << 5) + lowestBit(taken) - 1;
  }

  /** Whether some place from `low` to `high` is free in every line between these two. */
  #isOpenBetween(first: number, last: number, low: number, high: number): boolean {
    for (let word = low >> 5; word <= high >> 5; word++) {
      let free = word === low >> 5 ? -1 << low : -1;
      if (word === high >> 5) free &= ~(-2 << high);
      for (let line = first + 1; line < last && free !== 0; line++) free &= ~this.#words[line * this.#stride + word];
      if (free !== 0) return true;
    }
    return false;
  }
}
