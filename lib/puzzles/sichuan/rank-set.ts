/** A set of small whole numbers that gives up its smallest quickly: a tree of 32-bit words, a bit per child. */
export class RankSet {
  /** The root is word 1, and the children of word `n` start at word `32n`. */
  readonly #words: Int32Array;
  #firstLeaf = 1;

  constructor(capacity: number) {
    this.#words = new Int32Array(2 * firstLeaf(capacity));
  }

  /** Prepares an empty set for ranks below `size`. */
  resize(size: number): void {
    this.#firstLeaf = firstLeaf(size);
  }

  get isEmpty(): boolean {
    return this.#words[1] === 0;
  }

  has(rank: number): boolean {
    return (this.#words[this.#firstLeaf + (rank >> 5)] & (1 << rank)) !== 0;
  }

  add(rank: number): void {
    for (let node = (this.#firstLeaf << 5) + rank; node > 1; node >>= 5) this.#words[node >> 5] |= 1 << node;
  }

  takeSmallest(): number {
    const words = this.#words;
    const base = this.#firstLeaf << 5;
    let smallest = 1;
    while (smallest < base) smallest = (smallest << 5) + 31 - Math.clz32(words[smallest] & -words[smallest]);
    for (let node = smallest >> 5; node > 0; node >>= 5) {
      words[node] &= words[node] - 1;
      if (words[node] !== 0) break;
    }
    return smallest - base;
  }
}

function firstLeaf(size: number): number {
  let leaves = 1;
  while (leaves * 32 < size) leaves *= 32;
  return leaves;
}
