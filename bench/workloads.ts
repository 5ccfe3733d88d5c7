import type { Random } from "../lib/puzzles/random.ts";
import type { PlainBoard } from "../test/support/textbook.ts";
import {
  anyRoom,
  fuse,
  heap,
  kindsOf,
  layered,
  nested,
  numbered,
  packed,
  safeRoom,
  scattered,
  solvable,
  times,
} from "./boards.ts";

/** Its name starts with its puzzle. */
export type Workload = [name: string, make: (random: Random) => PlainBoard[], target?: number];

export const puzzleOf = (name: string): string => name.split(" ")[0];

export const CONTEST: Workload[] = [
  ["sichuan 10×10", (r) => times(2000, (i) => (i % 4 ? solvable(r, 10, 10) : scattered(r, 10, 10, 20, 20))), 3],
  ["sichuan 100×100", (r) => times(200, (i) => (i % 4 ? solvable(r, 100, 100) : scattered(r, 100, 100, 26, 5))), 4.3],
  ["blocks 6×6", (r) => times(4000, (i) => heap(r, 6, 6, 2 + (i % 3))), 2.2],
  ["blocks 30×30", (r) => times(400, (i) => heap(r, 30, 30, 2 + (i % 7))), 3.5],
  ["distancing 5×5", (r) => times(20_000, (i) => (i % 2 ? safeRoom(r, 5, 5) : anyRoom(r, 5, 5))), 2.8],
];

export const LARGE: Workload[] = [
  ["sichuan 300×300, 20,000 pairs", (r) => [numbered(r, 300, 20_000)], 150],
  ["sichuan 200×200, nested", () => [nested(200)], 200],
  ["blocks 500×500, 3 kinds", (r) => [heap(r, 500, 500, 3)], 10],
  ["blocks 600×600, fuse", (r) => [fuse(r, 600)], 300],
  ["distancing 1000×1000, safe", (r) => [safeRoom(r, 1000, 1000)], 8],
];

const lower = (board: string[]): string[] => board.map((row) => row.toLowerCase());

/** Other shapes, to show that none is out of line. */
export const SHAPES: Workload[] = [
  ["sichuan tall", (r) => times(100, () => scattered(r, 2000, 3, 26, 0))],
  ["sichuan wide", (r) => times(100, () => scattered(r, 3, 2000, 26, 0))],
  ["sichuan all walls", (r) => times(100, () => scattered(r, 100, 100, 1, 1000))],
  [
    "sichuan long routes",
    (r) => [
      layered(
        r,
        1000,
        1000,
        times(2000, (i) => i + 1),
        1000,
        0,
      ),
    ],
  ],
  ["sichuan 10×10, numbers", (r) => times(2000, () => numbered(r, 10, 20))],
  ["sichuan 10×10, lower case", (r) => times(2000, () => lower(solvable(r, 10, 10)))],
  ["blocks tall", (r) => times(20, () => heap(r, 2000, 3, 2))],
  ["blocks wide", (r) => times(20, () => heap(r, 3, 2000, 2))],
  ["blocks one kind", (r) => [heap(r, 500, 500, 1)]],
  ["blocks 30×30, numbers", (r) => times(400, () => kindsOf(r, 30, 30, [7, 12, 345]))],
  ["blocks 30×30, lists of letters", (r) => times(400, () => kindsOf(r, 30, 30, "ABC"))],
  ["blocks 30×30, lower case", (r) => times(400, () => lower(heap(r, 30, 30, 3)))],
  ["blocks 30×30, empty top row", (r) => times(400, () => [".".repeat(30), ...heap(r, 29, 30, 3)])],
  ["distancing tall", (r) => times(20, () => safeRoom(r, 2000, 3))],
  ["distancing wide", (r) => times(20, () => safeRoom(r, 3, 2000))],
  ["distancing 5×5, lists of letters", (r) => times(10_000, () => safeRoom(r, 5, 5).map((row) => [...row])), 1],
  ["distancing 5×5, dense breaches", (r) => times(10_000, () => packed(kindsOf(r, 5, 5, "PPO")))],
];

/** Random boards of about this many cells. */
export const OF_CELLS: Record<string, (random: Random, cells: number) => PlainBoard> = {
  sichuan: (random, cells) => numbered(random, sideOf(cells), Math.round(cells / 5)),
  blocks: (random, cells) => heap(random, sideOf(cells), sideOf(cells), 3),
  distancing: (random, cells) => anyRoom(random, sideOf(cells), sideOf(cells)),
};

export const sideOf = (cells: number): number => Math.round(Math.sqrt(cells));

/** About 4.4 MB of JSON Lines: every contest workload, each line naming its puzzle. */
export const mixedLines = (random: Random): string[] =>
  CONTEST.map(([name, make]) =>
    make(random)
      .map((board) => `${JSON.stringify({ puzzle: puzzleOf(name), board })}\n`)
      .join(""),
  );
