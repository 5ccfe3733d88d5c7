import { GiB, MiB } from "./limits.ts";

export const ERROR_CODES = [
  "unknown-puzzle",
  "no-board",
  "unreadable",
  "ragged",
  "bad-cell",
  "unpaired",
  "size-mismatch",
  "ambiguous",
  "too-large",
  "timed-out",
  "bad-option",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** An error as data, the way a record holds it. */
export interface Fault {
  code: ErrorCode;
  message: string;
  /** The line of the input, from 1. */
  line?: number;
  /** The cell at fault, as `[row, col]` from 0. */
  at?: [number, number];
}

/** Something is wrong with the input. The message names the cause, the place and the way out. */
export class BoardError extends Error {
  override name = "BoardError";
  readonly code: ErrorCode;
  /** The cell at fault, as `[row, col]` from 0. */
  readonly at?: [number, number];

  constructor(code: ErrorCode, message: string, at?: [number, number]) {
    super(message);
    this.code = code;
    this.at = at;
  }
}

export const unreadable = (message: string): BoardError => new BoardError("unreadable", message);

export const badOption = (message: string): BoardError => new BoardError("bad-option", message);

export const ambiguous = (message: string): BoardError => new BoardError("ambiguous", message);

/** `whatIs` starts the sentence, as "The file is" does. */
export function tooLarge(whatIs: string, bytes: number, advice = "Split it."): BoardError {
  const limit = bytes >= GiB ? `${bytes / GiB} GiB` : `${bytes / MiB} MiB`;
  return new BoardError("too-large", `${whatIs} larger than ${limit}, which is the limit. ${advice}`);
}

/** Throws `timed-out` once the clock has passed `deadline`, a time as `Date.now()` gives it. */
export function checkDeadline(deadline: number | undefined): void {
  if (deadline !== undefined && Date.now() > deadline) {
    throw new BoardError("timed-out", "Time ran out before the work was done. Split the input into smaller parts.");
  }
}

export const isTimedOut = (error: unknown): error is BoardError =>
  error instanceof BoardError && error.code === "timed-out";
