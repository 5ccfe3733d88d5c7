import { Scratch } from "../scratch.ts";

const FEW = 256;
const LABEL_BITS = 30;

const scratch = { ends: new Int32Array(2 ** 10), oldTiles: new Scratch(), oldLabels: new Scratch() };

/** Sorts the tiles by label, keeping equals in order: a radix sort over the bits that differ. */
export function sortByLabel(tiles: Int32Array, labels: Int32Array, count: number): void {
  const { ends } = scratch;
  const oldTiles = scratch.oldTiles.ofAtLeast(count);
  const oldLabels = scratch.oldLabels.ofAtLeast(count);
  const bits = count <= FEW ? 5 : 10;
  const mask = (1 << bits) - 1;
  let differing = 0;
  for (let i = 1; i < count; i++) differing |= labels[i] ^ labels[0];
  for (let shift = 0; shift < LABEL_BITS && differing >> shift !== 0; shift += bits) {
    for (let digit = 0; digit <= mask; digit++) ends[digit] = 0;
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
