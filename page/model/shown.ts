// A board of the text, as far as it can be known without solving it.

import { BoardError, type Fault } from "../../lib/errors.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Board } from "../../lib/puzzles/board.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import { type Entry, faultOf, levelOf } from "../../lib/read/entry.ts";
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
  if (entry.error) return { ...shown, error: faultOf(entry, entry.error) };
  try {
    if (entry.puzzle !== undefined) shown.puzzle = requirePuzzle(entry.puzzle);
    shown.cells = isDrawable(entry.board) ? shown.puzzle.alphabet.show(entry.board) : undefined;
    shown.puzzle.check(levelOf(entry));
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    shown.error = faultOf(entry, error);
    // A `0` among letters is no empty cell, and stays as it was typed for the error to point at.
    const [r, c] = error.at ?? [-1, -1];
    if (error.code === "bad-cell" && shown.cells?.[r]?.[c] === ".") shown.cells[r][c] = String(entry.board[r][c]);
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
