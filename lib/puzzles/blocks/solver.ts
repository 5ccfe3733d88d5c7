// Each round every 2×2 square of one label vanishes, and the blocks above fall.
//
// A new square must hold a block that has just fallen. So a round looks only beside the columns that fell,
// from their lowest gap upwards, and a long chain in one corner never pays for the rest of the board.

import { checkDeadline } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { Code } from "../alphabet.ts";
import { max, min, oneIfPositive } from "../bits.ts";
import type { Result } from "../puzzle.ts";
import { type Columns, MOST_STACKED } from "./columns.ts";

/** A square, by its lower left cell. */
export type Square = { col: number; level: number };

export const play = createSolver();

export function solve(columns: Columns, deadline?: number): Result<number> {
  return { answer: play(columns, deadline) };
}

function createSolver() {
  const ROUNDS_PER_CLOCK_READING = 8;
  const FEW_CELLS = 100;
  /** Above any level. */
  const NO_GAP = LIMITS.side + 1;

  const cells = new Int32Array(MOST_STACKED);
  /** By column, how many blocks it holds. The three cells above them are always empty. */
  const heights = new Int32Array(LIMITS.side);
  /** By column, the lowest level that has changed since it was last searched. */
  const gaps = new Int32Array(LIMITS.side);
  /** This round's squares from left to right, each as its lower left cell. */
  const squares = new Int32Array(MOST_STACKED);

  /** Plays to the end, and counts the blocks removed. */
  function play(columns: Columns, deadline?: number, onRound?: (squares: Square[]) => void): number {
    setUp(columns);
    const { stride } = columns;
    const lastColumn = columns.cols - 1;
    let first = 0;
    let last = lastColumn;
    if (columns.mayHaveHoles) fall(stride, first, last);
    for (let round = 1, removed = 0; ; round++) {
      const found = findSquares(stride, max(first - 1, 0), min(last + 1, lastColumn));
      if (found === 0) return removed;
      first = columnOf(squares[0], stride);
      last = columnOf(squares[found - 1], stride) + 1;
      onRound?.(squaresFound(stride, found));
      emptySquares(stride, found);
      removed += fall(stride, first, last);
      if (deadline !== undefined && round % ROUNDS_PER_CLOCK_READING === 0) checkDeadline(deadline);
    }
  }

  function setUp({ rows, cols, stride, cells: start }: Columns): void {
    // For a few cells, a loop beats the fixed cost of a view and a call.
    if (cols * stride > FEW_CELLS) cells.set(start.subarray(0, cols * stride));
    else for (let at = 0; at < cols * stride; at++) cells[at] = start[at];
    for (let c = 0; c < cols; c++) {
      heights[c] = rows;
      gaps[c] = 0;
      emptyAbove(c * stride + rows);
    }
  }

  function columnOf(at: number, stride: number): number {
    return (at / stride) | 0;
  }

  function squaresFound(stride: number, found: number): Square[] {
    return Array.from(squares.subarray(0, found), (at) => ({ col: columnOf(at, stride), level: at % stride }));
  }

  function findSquares(stride: number, first: number, last: number): number {
    let found = 0;
    for (let c = first; c < last; c++) {
      found = searchPair(stride, c, max(1, min(gaps[c], gaps[c + 1])), min(heights[c], heights[c + 1]), found);
      gaps[c] = NO_GAP;
    }
    gaps[last] = NO_GAP;
    return found;
  }

  /** Every square has a row on every second level, so each of those is compared with the level below and above it. */
  function searchPair(stride: number, c: number, from: number, top: number, found: number): number {
    if (from >= top) return found;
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

  function emptySquares(stride: number, found: number): void {
    for (let square = 0; square < found; square++) {
      const at = squares[square];
      const c = columnOf(at, stride);
      const level = at - Math.imul(c, stride);
      cells[at] = cells[at + 1] = cells[at + stride] = cells[at + stride + 1] = Code.Empty;
      gaps[c] = min(gaps[c], level);
      gaps[c + 1] = min(gaps[c + 1], level);
    }
  }

  /** Closes the gaps in these columns, and returns how many cells they took up. */
  function fall(stride: number, first: number, last: number): number {
    let closed = 0;
    for (let c = first; c <= last; c++) {
      if (gaps[c] === NO_GAP) continue;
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
    return to + oneIfPositive(label);
  }

  function emptyAbove(top: number): void {
    cells[top] = cells[top + 1] = cells[top + 2] = Code.Empty;
  }

  return play;
}
