import { Scratch } from "../scratch.ts";

const FEW = 256;
const WIDEST_DIGIT = 11;

const scratch = { ends: new Int32Array(2 ** WIDEST_DIGIT), oldTiles: new Scratch(), oldLabels: new Scratch() };

/** Sorts the tiles by label, keeping equals in order: a radix sort over the bits that differ. */
export function sortByLabel(tiles: Int32Array, labels: Int32Array, count: number): void {
  const { ends } = scratch;
  const oldTiles = scratch.oldTiles.ofAtLeast(count);
  const oldLabels = scratch.oldLabels.ofAtLeast(count);
  let differing = 0;
  for (let i = 1; i < count; i++) differing |= labels[i] ^ labels[0];
  const labelBits = 32 - Math.clz32(differing);
  const passes = Math.ceil(labelBits / (count <= FEW ? 5 : WIDEST_DIGIT));
  const bits = Math.ceil(labelBits / passes);
  const mask = (1 << bits) - 1;
  for (let shift = 0; shift < labelBits; shift += bits) {
    ends.fill(0, 0, mask + 1);
    for (let i = 0; i < count; i++) {
      oldTiles[i] = tiles[i];
      oldLabels[i] = labels[i];
      ends[(labels[i] >> shift) & mask]++;
    }
    for (let digit = 1; digit <= mask; digit++) ends[digit] += ends[digit - 1];
    for (let i = count - 1; i >= 0; i--) {
      const to = --ends[(oldLabels[i] >> shift) & mask];
      tiles[to] = oldTiles[i];
      labels[to] = oldLabels[i];
    }
  }
}
