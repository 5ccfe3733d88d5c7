// A board as the solver wants it: a stack of blocks per column, from the bottom up.

import { BoardError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { place } from "../../words.ts";
import { Alphabet, EMPTY, LETTER, LETTERS } from "../alphabet.ts";
import type { Board, Position } from "../board.ts";
import { codes, readCells } from "../cells.ts";
import { bytes, copyToBytes, isPacked } from "../packed.ts";

export const alphabet = new Alphabet({
  letters: LETTERS,
  labelled: true,
  looks: { ".": "empty" },
  description: "a letter, a number from 1 to 999,999,999 or . (empty)",
});

/** A column and three empty cells above it. The odd length keeps columns out of each other's cache lines. */
export const strideOf = (rows: number): number => (rows + 3) | 1;

/** Column `c` starts at `c × stride`. A cell holds a positive label, or `EMPTY`. Scratch space. */
export const cells = new Int32Array(LIMITS.side * strideOf(LIMITS.side));

const UPPER = 1;
const LOWER = 2;
const DIGIT = 4;
const HOLE = 8;
const OTHER = 16;
const DOT = 0x2e;

/** By UTF-16 code unit, its sort of character. */
const SORTS = new Uint8Array(2 ** 16).fill(OTHER).fill(UPPER, 65, 91).fill(LOWER, 97, 123).fill(DIGIT, 49, 58);
SORTS[DOT] = HOLE;

/** Up to here, reading characters one by one beats the fixed cost of a call to the encoder. */
const FEW_CELLS = 100;

/** Fills `cells` from the board, and tells whether any cell may be empty. */
export function readColumns(board: Board): boolean {
  const sorts = isPacked(board) ? stack(board) : OTHER;
  const labels = sorts & ~HOLE;
  if (labels === UPPER || labels === LOWER || labels === DIGIT) {
    if (sorts & HOLE) emptyDots(board[0].length * strideOf(board.length));
    return labels !== sorts;
  }
  const cols = readCells(board, alphabet);
  const rows = board.length;
  const stride = strideOf(rows);
  checkOneCase(board, cols);
  for (let c = 0; c < cols; c++) {
    for (let to = c * stride, from = (rows - 1) * cols + c; from >= 0; to++, from -= cols) cells[to] = codes[from];
  }
  return true;
}

/** Copies the characters as they are, and tells which sorts there were. A board of one sort needs no more checking. */
function stack(rows: readonly string[]): number {
  const cols = rows[0].length;
  return rows.length * cols <= FEW_CELLS || cols === 1 ? stackChars(rows) : stackBytes(rows);
}

function emptyDots(end: number): void {
  for (let at = 0; at < end; at++) if (cells[at] === DOT) cells[at] = EMPTY;
}

function stackChars(rows: readonly string[]): number {
  const stride = strideOf(rows.length);
  let sorts = 0;
  for (let level = 0; level < rows.length; level++) {
    const row = rows[rows.length - 1 - level];
    for (let c = 0, to = level; c < row.length; c++, to += stride) {
      const char = row.charCodeAt(c);
      sorts |= SORTS[char];
      cells[to] = char;
    }
  }
  return sorts;
}

function stackBytes(rows: readonly string[]): number {
  const cols = rows[0].length;
  const stride = strideOf(rows.length);
  let sorts = 0;
  copyToBytes(rows);
  // Two columns at a time, which halves the passes over the rows. An odd last column is paired with the one before.
  for (let next = 0; next < cols; next += 2) {
    const c = Math.min(next, cols - 2);
    for (let to = c * stride, from = (rows.length - 1) * cols + c; from >= 0; to++, from -= cols) {
      const left = bytes[from];
      const right = bytes[from + 1];
      sorts |= SORTS[left] | SORTS[right];
      cells[to] = left;
      cells[to + stride] = right;
    }
  }
  return sorts;
}

/** A board with both `a` and `A` might mean one kind of block or two. */
function checkOneCase(board: Board, cols: number): void {
  const seen = [0, 0];
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < cols; c++) {
      const code = codes[r * cols + c];
      if (code === EMPTY) continue;
      if (code < LETTER) return;
      const cell = board[r][c] as string;
      const isLower = ((cell.length === 1 ? cell : cell.trim()).charCodeAt(0) >> 5) & 1;
      seen[isLower] |= 1 << (code - LETTER);
      if (seen[0] & seen[1]) throw bothCases(LETTERS[code - LETTER - 1], [r, c]);
    }
  }
}

function bothCases(letter: string, at: Position): BoardError {
  const found = `The board holds both ${letter.toLowerCase()} and ${letter} (${place(at)}), which may be one kind or two.`;
  return new BoardError("ambiguous", `${found} Write it in one case, or give each kind its own letter.`, at);
}
