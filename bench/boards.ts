// Seeded board makers, apart from the product's generator so that neither flatters the other.

import { LETTERS } from "../lib/puzzles/alphabet.ts";
import type { Random } from "../lib/puzzles/random.ts";

type Grid = (string | number)[][];

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
const grid = (rows: number, cols: number, cell: (r: number, c: number) => string | number): Grid =>
  times(rows, (r) => times(cols, (c) => cell(r, c)));
export const packed = (cells: Grid): string[] => cells.map((row) => row.join(""));
const ground = (random: Random, rows: number, cols: number, wallsPerMille: number): Grid =>
  grid(rows, cols, () => (random.below(1000) < wallsPerMille ? "*" : "."));

/** Pairs and walls thrown at random: many of these boards are impossible. */
export function scattered(random: Random, rows: number, cols: number, pairs: number, wallsPerMille: number): string[] {
  const cells = ground(random, rows, cols, wallsPerMille);
  const names = random.order(LETTERS.length);
  for (const [i, at] of random
    .order(rows * cols)
    .subarray(0, 2 * pairs)
    .entries()) {
    cells[Math.floor(at / cols)][at % cols] = LETTERS[names[i >> 1]];
  }
  return packed(cells);
}

/** A solvable board, built by playing backwards. */
export function layered(
  random: Random,
  rows: number,
  cols: number,
  labels: (string | number)[],
  reach: number,
  wallsPerMille: number,
): Grid {
  const cells = ground(random, rows, cols, wallsPerMille);
  const isOpen = (r: number, c: number, r2: number, c2: number): boolean => {
    for (let j = Math.min(c, c2); j <= Math.max(c, c2); j++) if (cells[r][j] !== ".") return false;
    for (let i = Math.min(r, r2); i <= Math.max(r, r2); i++) if (cells[i]?.[c2] !== ".") return false;
    return r !== r2 || c !== c2;
  };
  for (const label of random.order(labels.length)) {
    for (let tries = 0; tries < 200; tries++) {
      const r = random.below(rows);
      const c = random.below(cols);
      const r2 = r + random.between(-reach, reach);
      const c2 = c + random.between(-reach, reach);
      if (!isOpen(r, c, r2, c2)) continue;
      cells[r][c] = cells[r2][c2] = labels[label];
      break;
    }
  }
  return cells;
}

export const solvable = (random: Random, rows: number, cols: number): string[] =>
  packed(layered(random, rows, cols, [...LETTERS], Math.max(rows, cols), 20));

export const numbered = (random: Random, side: number, pairs: number): Grid =>
  layered(
    random,
    side,
    side,
    times(pairs, (i) => i + 1),
    12,
    10,
  );

/** Each row is a nest of brackets whose innermost pair has the highest label, so one pair is free at a time. */
export const nested = (side: number): Grid => grid(side, side, (r, c) => Math.min(c, side - 1 - c) * side + r + 1);

export const kindsOf = (random: Random, rows: number, cols: number, kinds: ArrayLike<string | number>): Grid =>
  grid(rows, cols, () => random.pick(kinds));

export const heap = (random: Random, rows: number, cols: number, kinds: number): string[] =>
  packed(kindsOf(random, rows, cols, LETTERS.slice(0, kinds)));

/** A quiet board with one two-column fuse that pops a single square a round. */
export function fuse(random: Random, side: number): string[] {
  const at = random.below(side - 1);
  const kind = (r: number, c: number): number =>
    c === at || c === at + 1 ? Math.min(r, side - 1 - r) % 4 : 4 + (c % 2) * 11 + random.below(11);
  return packed(grid(side, side, (r, c) => LETTERS[kind(r, c)]));
}

export const anyRoom = (random: Random, rows: number, cols: number): string[] =>
  packed(grid(rows, cols, () => (random.chance(25) ? "P" : random.chance(45) ? "X" : "O")));

/** A busy room that keeps the rule, so that no checker can stop early. */
export function safeRoom(random: Random, rows: number, cols: number): string[] {
  const cells = grid(rows, cols, () => (random.chance(35) ? "X" : "O"));
  const anyAround = (r: number, c: number, test: (r: number, c: number) => boolean): boolean =>
    test(r - 1, c) || test(r + 1, c) || test(r, c - 1) || test(r, c + 1);
  const isPerson = (r: number, c: number): boolean => cells[r]?.[c] === "P";
  const isNear = (r: number, c: number): boolean =>
    isPerson(r, c) || (cells[r]?.[c] === "O" && anyAround(r, c, isPerson));
  for (let tries = rows * cols; tries > 0; tries--) {
    const r = random.below(rows);
    const c = random.below(cols);
    if (!anyAround(r, c, isNear)) cells[r][c] = "P";
  }
  return packed(cells);
}

/** A fair shuffle, which often cannot be cleared. */
export function deal(random: Random, rows: number, cols: number, tilesAFace: number): Grid {
  const tiles = random.order(rows * cols);
  return grid(rows, cols, (r, c) => 1 + Math.floor(tiles[r * cols + c] / tilesAFace));
}

/** One cell in twenty is a partition, and one in fifty a person. */
export const hall = (random: Random, rows: number, cols: number): Grid =>
  kindsOf(random, rows, cols, "XXXXXPP".padEnd(100, "O"));
