// A board as the solver wants it: a stack of blocks per column, from the bottom up.

import { BoardError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { place } from "../../words.ts";
import { Characters, Code, LARGEST_LABEL, LETTERS } from "../alphabet.ts";
import type { Board, Position } from "../board.ts";
import { type Cells, readCells } from "../cells.ts";
import { cellBytes, copyRows, isPacked } from "../packed.ts";
import type { Checked } from "../puzzle.ts";

export const alphabet = new Characters({
  letters: LETTERS,
  largestNumber: LARGEST_LABEL,
  looks: { ".": "empty" },
  description: "a letter, a number from 1 to 999,999,999 or . (empty)",
});

export interface Columns extends Checked {
  /** A column and three spare cells above it. The odd length keeps columns out of each other's cache lines. */
  stride: number;
  /** Column `c` starts at `c × stride`. A cell is empty, or holds a positive label. */
  cells: Int32Array;
  mayHaveHoles: boolean;
}

enum Sort {
  Upper = 1,
  Lower = 2,
  Digit = 4,
  Hole = 8,
  Other = 16,
}

export const MOST_STACKED = LIMITS.side * (LIMITS.side + 3);

export const check = createChecker();

function createChecker() {
  const DOT = 0x2e;

  /** By UTF-16 code unit, its sort of character. */
  const SORTS = new Uint8Array(2 ** 16).fill(Sort.Other);
  SORTS.fill(Sort.Upper, 65, 91).fill(Sort.Lower, 97, 123).fill(Sort.Digit, 49, 58);
  SORTS[DOT] = Sort.Hole;

  /** Up to here, reading characters one by one beats the fixed cost of a call to the encoder. */
  const FEW_CELLS = 100;

  const bytes = cellBytes();
  const cells = new Int32Array(MOST_STACKED);

  function check(board: Board): Columns {
    return (isPacked(board) && readPacked(board)) || readAny(board);
  }

  function columnsFor(given: Board, rows: number, cols: number): Columns {
    const stride = (rows + 3) | 1;
    return { given, rows, cols, stride, cells, mayHaveHoles: true };
  }

  /** Takes the characters as they are for labels, which is sound when they are all of one sort. */
  function readPacked(given: readonly string[]): Columns | undefined {
    const columns = columnsFor(given, given.length, given[0].length);
    const { rows, cols } = columns;
    const sorts = rows * cols <= FEW_CELLS || cols === 1 ? stackChars(given, columns) : stackBytes(given, columns);
    const labels = sorts & ~Sort.Hole;
    if (labels !== Sort.Upper && labels !== Sort.Lower && labels !== Sort.Digit) return undefined;
    columns.mayHaveHoles = labels !== sorts;
    if (columns.mayHaveHoles) emptyDots(columns);
    return columns;
  }

  function stackChars(given: readonly string[], { rows, cols, stride }: Columns): number {
    let sorts = 0;
    for (let level = 0; level < rows; level++) {
      const row = given[rows - 1 - level];
      for (let c = 0, to = level; c < cols; c++, to += stride) {
        const char = row.charCodeAt(c);
        sorts |= SORTS[char];
        cells[to] = char;
      }
    }
    return sorts;
  }

  function stackBytes(given: readonly string[], { rows, cols, stride }: Columns): number {
    let sorts = 0;
    copyRows(given, bytes);
    // Two columns at a time, which halves the passes over the rows. An odd last column is paired with the one before.
    for (let next = 0; next < cols; next += 2) {
      const c = Math.min(next, cols - 2);
      for (let to = c * stride, from = (rows - 1) * cols + c; from >= 0; to++, from -= cols) {
        const left = bytes[from];
        const right = bytes[from + 1];
        sorts |= SORTS[left] | SORTS[right];
        cells[to] = left;
        cells[to + stride] = right;
      }
    }
    return sorts;
  }

  function emptyDots({ cols, stride }: Columns): void {
    for (let at = 0; at < cols * stride; at++) if (cells[at] === DOT) cells[at] = Code.Empty;
  }

  function readAny(given: Board): Columns {
    const read = readCells(given, alphabet);
    checkOneCase(given, read);
    const columns = columnsFor(given, read.rows, read.cols);
    const { rows, cols, stride } = columns;
    for (let c = 0; c < cols; c++) {
      for (let to = c * stride, from = (rows - 1) * cols + c; from >= 0; to++, from -= cols)
        cells[to] = read.codes[from];
    }
    return columns;
  }

  return check;
}

/** A board with both `a` and `A` might mean one kind of block or two. */
function checkOneCase(board: Board, { cols, codes }: Cells): void {
  const seen = [0, 0];
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < cols; c++) {
      const code = codes[r * cols + c];
      if (code === Code.Empty) continue;
      if (code < Code.Letter) return;
      const cell = board[r][c] as string;
      const isLower = ((cell.length === 1 ? cell : cell.trim()).charCodeAt(0) >> 5) & 1;
      seen[isLower] |= 1 << (code - Code.Letter);
      if (seen[0] & seen[1]) throw bothCases(LETTERS[code - Code.Letter - 1], [r, c]);
    }
  }
}

function bothCases(letter: string, at: Position): BoardError {
  const found = `The board holds both ${letter.toLowerCase()} and ${letter} (${place(at)}), which may be one kind or two.`;
  return new BoardError("ambiguous", `${found} Write it in one case, or give each kind its own letter.`, at);
}
