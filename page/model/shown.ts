// A board of the text, as far as it can be known without solving it.

import { BoardError, type Fault } from "../../lib/errors.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Board } from "../../lib/puzzles/board.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import type { Entry } from "../../lib/read/entry.ts";
import { errorRecord } from "../../lib/records.ts";
import type { Desk } from "./desk.ts";

export interface Shown {
  entry: Entry;
  /** The board's own, if it names one. */
  puzzle: Puzzle;
  /** Bad cells too, if it is small enough to draw. Rows may be ragged. */
  cells?: string[][];
  error?: Fault;
}

/** A little more than a picture takes, so that the largest board stays on show while a row is a few cells too long. */
const MOST_CELLS = 1.1 * LIMITS.drawnCells;

const known = new WeakMap<Entry, { under: Puzzle; shown: Shown }>();

/** The same value for as long as the board and the rules stay the same. */
export function shownOn({ entries, shown: index, puzzle }: Desk): Shown {
  const entry = entries[index];
  const last = known.get(entry);
  if (last?.under === puzzle) return last.shown;
  const shown = examine(entry, puzzle);
  known.set(entry, { under: puzzle, shown });
  return shown;
}

function examine(entry: Entry, chosen: Puzzle): Shown {
  const shown: Shown = { entry, puzzle: chosen };
  try {
    if (entry.error) throw entry.error;
    if (entry.puzzle !== undefined) shown.puzzle = requirePuzzle(entry.puzzle);
    shown.cells = isDrawable(entry.board) ? cellsOf(entry.board, shown.puzzle) : undefined;
    shown.puzzle.check(entry.board);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    shown.error = errorRecord(error, 1, entry).error;
  }
  return shown;
}

export const isTable = (board: Board): boolean =>
  board.every(
    (row) =>
      typeof row === "string" || (Array.isArray(row) && row.every((cell) => cell === null || typeof cell !== "object")),
  );

function isDrawable(board: Board): boolean {
  const cols = isTable(board) ? board.reduce((most, row) => Math.max(most, row.length), 0) : 0;
  return cols > 0 && board.length * cols <= MOST_CELLS;
}

/** A `0` among letters stays as it was typed, so that an error can point at it. */
export function cellsOf(board: Board, { alphabet }: Puzzle): string[][] {
  const cells = alphabet.show(board);
  if (alphabet.symbols.faceOf || holdsNumbers(cells)) return cells;
  return cells.map((row, r) => row.map((cell, c) => (String(board[r][c]) === "0" ? "0" : cell)));
}

/** By the most of its labels, so that one slip does not change what kind of board it is. */
export function holdsNumbers(cells: string[][]): boolean {
  let lead = 0;
  for (const row of cells) for (const cell of row) lead += Number(/^\d/.test(cell)) - Number(/^[a-z]/i.test(cell));
  return lead > 0;
}
