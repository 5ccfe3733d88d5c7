import { BoardError } from "../errors.ts";
import type { Board } from "../puzzles/board.ts";
import { count } from "../words.ts";

/** Gives the line of the input, from 1, on which a board starts, or on which one of its rows stands. */
export type LineOf = (row?: number) => number;

/** A board as it was read, with what the input said about it. Its cells are checked when it is solved. */
export interface Question {
  board: Board;
  /** The board's own `puzzle` field. */
  puzzle?: unknown;
  name?: string;
  expected?: unknown;
  explain?: boolean;
  lineOf: LineOf;
  error?: undefined;
}

/** A part of the input that holds no usable board. */
export interface Refusal {
  error: BoardError;
  name?: string;
  lineOf: LineOf;
}

export type Entry = Question | Refusal;

/** The size that the input states. */
export interface Size {
  rows?: number;
  cols?: number;
}

export const refusal = (error: BoardError, line: number, name?: string): Refusal => ({
  error,
  name,
  lineOf: () => line,
});

/** A ragged board is left to the solver, whose message names the row. */
export function sizeMismatch(board: Board, { rows, cols }: Size): BoardError | undefined {
  const width = board[0]?.length ?? 0;
  const wrongRows = rows !== undefined && rows !== board.length;
  if (!wrongRows && (cols === undefined || cols === width || board.some((row) => row?.length !== width)))
    return undefined;
  const stated = [rows !== undefined && count(rows, "row"), cols !== undefined && count(cols, "column")];
  const found = `the board has ${count(board.length, "row")} and ${count(width, "column")}`;
  const message = `The stated size is ${stated.filter(Boolean).join(" and ")}, but ${found}.`;
  return new BoardError("size-mismatch", `${message} Correct the size (rows first) or the board.`);
}
