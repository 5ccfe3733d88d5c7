// The pairs that can be removed, as a set that gives up its smallest quickly: a tree of 32-bit words with
// a bit per child. The root is word 1, the children of word n start at word 32n, and 26 letters need the root alone.

import { MOST_CELLS } from "../board.ts";

/** The node of pair 0 in a tree that is just deep enough for this many pairs. */
export function treeFor(pairs: number): number {
  let firstLeaf = 32;
  while (firstLeaf < pairs) firstLeaf *= 32;
  return firstLeaf;
}

/** A game ends when no pair is free, so every game finds these empty. */
const words = new Int32Array((treeFor(MOST_CELLS / 2) + MOST_CELLS / 2) >> 5);

export const anyFree = (): boolean => words[1] !== 0;

export function setFree(tree: number, pair: number): void {
  for (let node = tree + pair; node > 1; node >>= 5) words[node >> 5] |= 1 << node;
}

export function takeSmallestFree(tree: number): number {
  let leaf = 1;
  while (leaf < tree) leaf = (leaf << 5) + 31 - Math.clz32(words[leaf] & -words[leaf]);
  for (let node = leaf >> 5; node > 0; node >>= 5) {
    words[node] &= words[node] - 1;
    if (node === 1 || words[node] !== 0) break;
  }
  return leaf - tree;
}
