// Small operations without a branch, which a random board would mispredict half of the time.

/** The place of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** 1 for a number above 0, and 0 for any other. */
export function oneIfPositive(value: number): number {
  return -value >>> 31;
}

/** -1 for a negative number, and 1 for any other. */
export function sign(value: number): number {
  return (value >> 31) | 1;
}

export function min(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

export function max(a: number, b: number): number {
  return a + b - min(a, b);
}

/** All bits for 0, and none for any other word. */
export function allIfZero(word: number): number {
  return -(Math.clz32(word) >> 5) | 0;
}
