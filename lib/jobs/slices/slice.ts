// A run of boards, to its records.

import { setImmediate as nextTurn } from "node:timers/promises";
import { isTimedOut } from "../../errors.ts";
import { MiB } from "../../limits.ts";
import { recordLine } from "../../record-line.ts";
import { recordOf } from "../../records.ts";
import type { Boards } from "./boards.ts";

/** The boards from `from` up to `to`, counted from 0. */
export interface Span {
  from: number;
  to: number;
}

export interface Slice extends Span {
  /** Pieces of JSON Lines, each of whole lines. */
  text: string[];
  /** `end`: no wanted board follows. */
  endedBy: "end" | "size" | "time";
}

export interface Terms {
  deadline: number;
  /** The time that its own boards may use. Reading, and the work of other files, do not count. */
  ms: number;
  /** Whether that time cuts off a board in the middle. The deadline always does. */
  isStrict?: boolean;
  isWanted?: () => boolean;
}

export const SLICE_BYTES = 5 * MiB;
const PIECE_LENGTH = 2 ** 16;

let turnstile = Promise.resolve();

/** One at a time, with a look at the sockets in between, so that files take turns and none starves another's calls. */
function myTurn(): Promise<void> {
  turnstile = turnstile.then(() => nextTurn());
  return turnstile;
}

export async function solveSlice(boards: Boards, terms: Terms): Promise<Slice> {
  const { deadline, isStrict, isWanted = () => true } = terms;
  const from = boards.passed;
  const text: string[] = [];
  const ended = (endedBy: Slice["endedBy"]): Slice => ({ from, to: boards.passed, text, endedBy });
  let bytes = 0;
  let msLeft = terms.ms;
  while ((await boards.hasMore()) && isWanted()) {
    if (bytes >= SLICE_BYTES) return ended("size");
    if (msLeft <= 0) return ended("time");
    await myTurn();
    const start = Date.now();
    const { piece, isCutOff } = solvePiece(boards, isStrict ? Math.min(deadline, start + msLeft) : deadline, isWanted);
    text.push(piece);
    if (isCutOff) return ended("time");
    bytes += Buffer.byteLength(piece);
    msLeft -= Date.now() - start;
  }
  return ended("end");
}

/** Boards that have been read, up to the first search. */
function solvePiece(boards: Boards, deadline: number, isWanted: () => boolean): { piece: string; isCutOff?: true } {
  const options = { ...boards.options, deadline };
  let piece = "";
  try {
    for (let entry = boards.next; entry && piece.length < PIECE_LENGTH && isWanted(); entry = boards.next) {
      piece += recordLine(recordOf(entry, boards.passed + 1, options));
      boards.pass();
      if (boards.isSearch(entry)) break;
    }
    return { piece };
  } catch (error) {
    if (!isTimedOut(error)) throw error;
    return { piece, isCutOff: true };
  }
}
