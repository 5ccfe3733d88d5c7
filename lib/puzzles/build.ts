// Ways to build and cut down boards that every puzzle can use.

import { LETTERS } from "./alphabet.ts";
import type { Board, Cell } from "./board.ts";

/** Rows from a function of the place: packed, or lists of cells when labels are numbers. */
export function buildBoard(rows: number, cols: number, packed: boolean, cell: (r: number, c: number) => Cell): Board {
  return Array.from({ length: rows }, (_, r) => {
    const row = new Array<Cell>(cols);
    for (let c = 0; c < cols; c++) row[c] = cell(r, c);
    return packed ? row.join("") : row;
  });
}

export const withCell = (board: readonly string[], r: number, c: number, cell: string): string[] =>
  board.with(r, board[r].slice(0, c) + cell + board[r].slice(c + 1));

/** The board with each cell of these sorts replaced in turn. */
export function* withEachReplaced(board: readonly string[], sorts: string, cell: string): Generator<string[]> {
  for (const [r, row] of board.entries()) {
    for (const [c, old] of [...row].entries()) if (sorts.includes(old)) yield withCell(board, r, c, cell);
  }
}

/** The board without a run of rows or of columns, long runs first, never below `least` on a side. */
export function* cuts(board: readonly string[], least: number): Generator<string[]> {
  const [rows, cols] = [board.length, board[0].length];
  for (let run = 64; run > 0; run >>= 1) {
    const step = run > 2 ? run >> 1 : 1;
    for (let r = 0; rows - run >= least && r + run <= rows; r += step) yield board.toSpliced(r, run);
    for (let c = 0; cols - run >= least && c + run <= cols; c += step) {
      yield board.map((row) => row.slice(0, c) + row.slice(c + run));
    }
  }
}

export const lettersOn = (board: readonly string[]): string[] =>
  [...LETTERS].filter((letter) => board.some((row) => row.includes(letter)));

/** The board with its letters renamed A, B, C… in their order, unless they are that already. */
export function* relettered(board: readonly string[]): Generator<string[]> {
  const used = lettersOn(board);
  if (LETTERS.startsWith(used.join(""))) return;
  yield board.map((row) => row.replace(/[A-Z]/g, (letter) => LETTERS[used.indexOf(letter)]));
}
