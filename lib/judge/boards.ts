// Ways to turn, cut down and rename a contest's boards.

import { LETTERS } from "../puzzles/alphabet.ts";
import type { Rows } from "./problem.ts";

export const rowsOf = (rows: number, cols: number, cell: (r: number, c: number) => string): string[] =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => cell(r, c)).join(""));

export const mirrored = (board: Rows): string[] => board.map((row) => [...row].reverse().join(""));

export const transposed = (board: Rows): string[] => rowsOf(board[0].length, board.length, (r, c) => board[c][r]);

export const CORNERS = ["top left", "top right", "bottom right", "bottom left"] as const;

/** A board of the given size with the shape in one of its corners, and `rest` in every other cell. */
export function inCorner(shape: Rows, corner: string, [rows, cols]: [number, number], rest: string): string[] {
  const top = corner.includes("top") ? 0 : rows - shape.length;
  const left = corner.includes("left") ? 0 : cols - shape[0].length;
  return rowsOf(rows, cols, (r, c) => shape[r - top]?.[c - left] ?? rest);
}

export const withCell = (board: Rows, r: number, c: number, cell: string): string[] =>
  board.with(r, board[r].slice(0, c) + cell + board[r].slice(c + 1));

/** The board with each cell of these sorts replaced in turn. */
export function* withEachReplaced(board: Rows, sorts: string, cell: string): Generator<string[]> {
  for (const [r, row] of board.entries()) {
    for (const [c, old] of [...row].entries()) if (sorts.includes(old)) yield withCell(board, r, c, cell);
  }
}

/** The board without a run of rows or of columns, long runs first, never below `least` on a side. */
export function* cuts(board: Rows, least: number): Generator<string[]> {
  const rows = board.length;
  const cols = board[0].length;
  for (let run = 64; run > 0; run >>= 1) {
    const step = run > 2 ? run >> 1 : 1;
    for (let r = 0; rows - run >= least && r + run <= rows; r += step) yield board.toSpliced(r, run);
    for (let c = 0; cols - run >= least && c + run <= cols; c += step) {
      yield board.map((row) => row.slice(0, c) + row.slice(c + run));
    }
  }
}

export const lettersOn = (board: Rows): string[] =>
  [...LETTERS].filter((letter) => board.some((row) => row.includes(letter)));

/** The board with each of the letters `from` replaced by the one at its place in `to`. */
export const renamed = (board: Rows, from: string[], to: ArrayLike<string>): string[] =>
  board.map((row) => row.replace(/[A-Z]/g, (letter) => to[from.indexOf(letter)] ?? letter));

/** The board with its letters renamed A, B, C… in their order, unless they are that already. */
export function* relettered(board: Rows): Generator<string[]> {
  const used = lettersOn(board);
  if (!LETTERS.startsWith(used.join(""))) yield renamed(board, used, LETTERS);
}
