import { BoardError } from "../errors.ts";
import type { Board, Position } from "../puzzles/board.ts";
import type { Labels } from "../puzzles/labels.ts";

interface Origin {
  name?: string;
  /** The line of the input, from 1, on which the board starts, or on which one of its rows stands. */
  lineOf: (row?: number) => number;
  /** In a table, the field of its line, from 0, in which the cells of a column stand. */
  fieldOf?: (col: number) => number;
  labels?: Labels;
  /** Adds what only the reader knows to the message of an error. */
  reword?: (message: string, at?: Position) => string;
}

/** A board as it was read, with what the input said about it. Its cells are checked when it is solved. */
export interface Question extends Origin {
  board: Board;
  /** The board's own `puzzle` field. */
  puzzle?: unknown;
  expected?: unknown;
  explain?: boolean;
  error?: undefined;
}

/** A part of the input that holds no usable board. */
export interface Refusal extends Origin {
  error: BoardError;
}

export type Entry = Question | Refusal;

export const refusal = (error: BoardError, line: number, name?: string): Entry => ({ error, name, lineOf: () => line });

/** The one entry of an input that cannot be read on. Errors that say nothing about the input are thrown again. */
export function refusalOfAll(error: unknown, line = 1): Entry {
  if (error instanceof BoardError && error.code !== "timed-out") return refusal(error, line);
  throw error;
}
