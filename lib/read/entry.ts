// What the reader gives. It is plain data, so it can go to another thread.

import { BoardError, type Fault } from "../errors.ts";
import { type Board, inWholeCharacters } from "../puzzles/board.ts";
import type { Labels } from "../room/labels.ts";
import { fault, ReadError, type Reason, type Spot, TITLE_ADVICE } from "./faults.ts";
import { type Places, spotOf } from "./places.ts";

/** What the input calls a board. */
export interface Identity {
  name?: string;
  id?: unknown;
}

interface Origin extends Identity {
  places: Places;
  labels?: Labels;
}

/** A board as it was read, with what the input said about it. Its cells are checked when it is solved. */
export interface Question extends Origin {
  board: Board;
  /** The board's own `puzzle` field, with the rules that its keys set. */
  puzzle?: unknown;
  expected?: unknown;
  explain?: boolean;
  /** It only shows where tiles go. It can be dealt on, but not solved. */
  isLayout?: boolean;
  /** Its first row has a word in it, so a fault there may be a title that was taken for a row. */
  mayStartWithTitle?: boolean;
  error?: undefined;
}

/** A part of the input that holds no usable board. */
export interface Refusal extends Origin {
  /** `reason` and `values` are what the reader made the message from. */
  error: Omit<Fault, "line"> & { reason?: Reason; values?: object };
}

export type Entry = Question | Refusal;

/** Errors that say nothing about the input are thrown again. `spot` stands in where the error has none of its own. */
export function refusal(thrown: unknown, spot: Spot = { line: 1 }, { name, id }: Identity = {}): Refusal {
  if (!(thrown instanceof BoardError) || thrown.code === "timed-out") throw thrown;
  const { code, message, at, reason, values }: Refusal["error"] = thrown;
  const own = thrown instanceof ReadError ? thrown.spot : undefined;
  return { error: { code, message, at, reason, values }, name, id, places: { kind: "spot", ...(own ?? spot) } };
}

/** The line of the input, from 1, on which the board starts, or on which one of its rows stands. */
export const lineOf = ({ places }: Entry, row?: number): number =>
  spotOf(places, row === undefined ? undefined : [row, 0]).line;

/** An error about this entry as a record holds it, with what only the reader knows of its place. */
export function faultOf(entry: Entry, { code, message, at }: Omit<Fault, "line">): Fault {
  const { line, address } = spotOf(entry.places, at);
  const advice = !entry.error && entry.mayStartWithTitle && at?.[0] === 0 ? ` ${TITLE_ADVICE}` : "";
  return { code, message: `${address ? `${address}: ` : ""}${message}${advice}`, line, ...(at && { at }) };
}

/** The board, if it is one to solve. */
export function levelOf({ board, isLayout }: Question): Board {
  if (isLayout) throw fault("layout");
  return board;
}

/** The size that an input states. */
export interface Size {
  rows?: number;
  cols?: number;
}

/** A ragged board is left to its puzzle, whose message names the row. */
export function sizeMismatch(given: Board, { rows, cols }: Size): ReadError | undefined {
  const board = cols === undefined ? given : inWholeCharacters(given);
  const width = board[0]?.length ?? 0;
  const isHeightRight = rows === undefined || rows === board.length;
  const isWidthRight = cols === undefined || cols === width || board.some((row) => row?.length !== width);
  if (isHeightRight && isWidthRight) return undefined;
  return fault("wrongSize", { stated: { rows, cols }, found: { rows: board.length, cols: width } });
}
