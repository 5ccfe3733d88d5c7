import { lowestBit } from "../bits.ts";
import { MOST_CELLS } from "../board.ts";

/**
 * A set of pairs that gives up its smallest quickly: a tree of 32-bit words with a bit per child. The root is word 1,
 * the children of word n start at word 32n, and 26 letters need the root alone.
 */
export class PairSet {
  readonly #words = new Int32Array(lastWordFor(MOST_CELLS / 2) + 1);
  /** The node of pair 0. */
  #firstLeaf = 0;

  /** Empties the set, and makes the tree just deep enough for this many pairs. */
  reset(pairs: number): void {
    this.#firstLeaf = firstLeafFor(pairs);
    for (let word = lastWordFor(pairs); word > 0; word--) this.#words[word] = 0;
  }

  get isEmpty(): boolean {
    return this.#words[1] === 0;
  }

  add(pair: number): void {
    for (let node = this.#firstLeaf + pair; node > 1; node >>= 5) this.#words[node >> 5] |= 1 << node;
  }

  takeSmallest(): number {
    const words = this.#words;
    let leaf = 1;
    while (leaf < this.#firstLeaf) leaf = (leaf << 5) + lowestBit(words[leaf]);
    for (let node = leaf >> 5; node > 0; node >>= 5) {
      words[node] &= words[node] - 1;
      if (node === 1 || words[node] !== 0) break;
    }
    return leaf - this.#firstLeaf;
  }
}

function firstLeafFor(pairs: number): number {
  let leaf = 32;
  while (leaf < pairs) leaf *= 32;
  return leaf;
}

function lastWordFor(pairs: number): number {
  return (firstLeafFor(pairs) + pairs) >> 5;
}
