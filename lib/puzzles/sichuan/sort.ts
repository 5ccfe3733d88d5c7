const FEW = 256;
const LABEL_BITS = 30;

const ends = new Int32Array(2 ** 10);
const spareForFew = new Int32Array(FEW);

/** Sorts the first `count` cells by `labels[cell]`, keeping equals in order: a radix sort over the bits that differ. */
export function sortByLabel(cells: Int32Array, count: number, labels: Int32Array): void {
  const bits = count <= FEW ? 5 : 10;
  const mask = (1 << bits) - 1;
  const spare = count <= FEW ? spareForFew : new Int32Array(count);
  let differing = 0;
  for (let i = 1; i < count; i++) differing |= labels[cells[i]] ^ labels[cells[0]];
  for (let shift = 0; shift < LABEL_BITS && differing >> shift !== 0; shift += bits) {
    ends.fill(0, 0, mask + 1);
    for (let i = 0; i < count; i++) {
      spare[i] = cells[i];
      ends[(labels[cells[i]] >> shift) & mask]++;
    }
    for (let digit = 1; digit <= mask; digit++) ends[digit] += ends[digit - 1];
    for (let i = count - 1; i >= 0; i--) cells[--ends[(labels[spare[i]] >> shift) & mask]] = spare[i];
  }
}
