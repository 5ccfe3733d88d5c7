// Each round every 2×2 square of one label vanishes, and the blocks above fall.
//
// A new square must hold a block that has just fallen. So a round looks only beside the columns that fell,
// from their lowest gap upwards, and a long chain in one corner never pays for the rest of the board.

import { checkDeadline } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { EMPTY } from "../alphabet.ts";
import type { Board } from "../board.ts";
import { codes } from "../cells.ts";
import { cells, readColumns, strideOf } from "./columns.ts";

const ROUNDS_PER_CLOCK_READING = 8;
const STILL = LIMITS.side + 1;

/** By column, how many blocks it holds. The three cells above them are always empty. */
export const heights = new Int32Array(LIMITS.side);
/** By column, the lowest level that has changed since it was last searched, or `STILL`. */
const gaps = new Int32Array(LIMITS.side);
/** This round's squares from left to right, each as its lower left cell. */
const squares = codes;

/** A square, by its lower left cell. */
export type Square = { col: number; level: number };

const columnOf = (at: number, stride: number): number => (at / stride) | 0;

const squaresFound = (found: number, stride: number): Square[] =>
  Array.from(squares.subarray(0, found), (at) => ({ col: columnOf(at, stride), level: at % stride }));

/** Plays to the end and counts the blocks removed. `onRound` sees the board before its squares vanish. */
export function solve(board: Board, deadline?: number, onRound?: (squares: Square[]) => void): number {
  const hasHoles = readColumns(board);
  const rows = board.length;
  const cols = board[0].length;
  const stride = strideOf(rows);
  startColumns(rows, cols, stride);
  let first = 0;
  let last = cols - 1;
  if (hasHoles) fall(first, last, stride);
  for (let round = 1, removed = 0; ; round++) {
    const found = findSquares(max(first - 1, 0), min(last + 1, cols - 1), stride);
    if (found === 0) return removed;
    first = columnOf(squares[0], stride);
    last = columnOf(squares[found - 1], stride) + 1;
    onRound?.(squaresFound(found, stride));
    emptySquares(found, stride);
    removed += fall(first, last, stride);
    if (round % ROUNDS_PER_CLOCK_READING === 0) checkDeadline(deadline);
  }
}

function startColumns(rows: number, cols: number, stride: number): void {
  for (let c = 0; c < cols; c++) {
    heights[c] = rows;
    gaps[c] = 0;
    emptyAbove(c * stride + rows);
  }
}

function findSquares(first: number, last: number, stride: number): number {
  let found = 0;
  for (let c = first; c < last; c++) {
    found = searchPair(c, max(1, min(gaps[c], gaps[c + 1])), min(heights[c], heights[c + 1]), stride, found);
    gaps[c] = STILL;
  }
  gaps[last] = STILL;
  return found;
}

/** Every square has a row on every second level, so each of those is compared with the level below and above it. */
function searchPair(c: number, from: number, top: number, stride: number, found: number): number {
  const base = Math.imul(c, stride);
  let nearLeft = cells[base + from - 1];
  let nearRight = cells[base + from - 1 + stride];
  for (let at = base + from, end = base + top; at < end; at = (at + 2) | 0) {
    const beside = (at + stride) | 0;
    const label = cells[at];
    const differs = label ^ cells[beside];
    if ((differs | (label ^ nearLeft) | (label ^ nearRight)) === 0) squares[found++] = at - 1;
    nearLeft = cells[(at + 1) | 0];
    nearRight = cells[(beside + 1) | 0];
    if ((differs | (label ^ nearLeft) | (label ^ nearRight)) === 0) squares[found++] = at;
  }
  return found;
}

function emptySquares(found: number, stride: number): void {
  for (let square = 0; square < found; square++) {
    const at = squares[square];
    const c = columnOf(at, stride);
    const level = at - Math.imul(c, stride);
    cells[at] = cells[at + 1] = cells[at + stride] = cells[at + stride + 1] = EMPTY;
    gaps[c] = min(gaps[c], level);
    gaps[c + 1] = min(gaps[c + 1], level);
  }
}

/** Closes the gaps in these columns, and returns how many cells they took up. */
function fall(first: number, last: number, stride: number): number {
  let closed = 0;
  for (let c = first; c <= last; c++) {
    if (gaps[c] === STILL) continue;
    const base = Math.imul(c, stride);
    const top = base + heights[c];
    let to = base + gaps[c];
    // Four cells a turn, as the loop costs as much as a cell. The last turn may run into the empty ones above.
    for (let from = to; from < top; from += 4) {
      to = drop(from + 1, drop(from, to));
      to = drop(from + 3, drop(from + 2, to));
    }
    emptyAbove(to);
    heights[c] = to - base;
    closed += top - to;
  }
  return closed;
}

/** Moves a cell down to `to`, and gives the next free place: the same one, if the cell was empty. */
function drop(from: number, to: number): number {
  const label = cells[from];
  cells[to] = label;
  return to + isBlock(label);
}

function emptyAbove(top: number): void {
  cells[top] = cells[top + 1] = cells[top + 2] = EMPTY;
}

// These three have no branches, which a random board would mispredict half of the time.
const isBlock = (label: number): number => -label >>> 31;
const min = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));
const max = (a: number, b: number): number => a + b - min(a, b);
