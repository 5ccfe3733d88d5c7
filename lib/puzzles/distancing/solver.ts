// Two people are too close when they are side by side, or touch the same empty table.
//
// The room is checked in strips of 16 columns, a row of a strip at a time. A breach spans at most
// three columns, so strips that overlap by two miss none.

import { Code } from "../alphabet.ts";
import { oneIfPositive } from "../bits.ts";
import type { Board } from "../board.ts";
import { readCells } from "../cells.ts";
import { cellBytes, copyRows, isPacked, packedWidth } from "../packed.ts";
import type { Checked, Result } from "../puzzle.ts";
import { alphabet, peopleIn, seatsOfBytes, seatsOfRow, tablesIn, Word } from "./seats.ts";

enum Strip {
  Overlap = 2,
  WholeRows = -1,
}

enum Verdict {
  Illegal = -1,
  Breach = 0,
  Safe = 1,
}

export interface Room extends Checked {
  /** The pass that checks every cell finds this out at no further cost. */
  verdict: Verdict;
}

const bytes = cellBytes();
const view = new DataView(bytes.buffer);
const decoder = new TextDecoder();

export function check(given: Board): Room {
  let verdict = inspect(given);
  if (verdict === Verdict.Illegal) verdict = inspect(repack(given));
  return { given, rows: given.length, cols: given[0].length, verdict };
}

export function solve({ verdict }: Room): Result<0 | 1> {
  return { answer: verdict as 0 | 1 };
}

/** Any legal room as packed rows in upper case. */
export function repack(board: Board): string[] {
  const { rows, cols, codes } = readCells(board, alphabet);
  for (let at = 0; at < rows * cols; at++) bytes[at] = codes[at] - Code.Letter + 64;
  const text = decoder.decode(bytes.subarray(0, rows * cols));
  return board.map((_, r) => text.slice(r * cols, (r + 1) * cols));
}

function inspect(room: Board): Verdict {
  const cols = packedWidth(room);
  return cols > 0 && cols <= Word.Seats ? inspectStrip(room, cols, Strip.WholeRows) : inspectWide(room, cols);
}

function inspectWide(room: Board, cols: number): Verdict {
  if (!isPacked(room)) return Verdict.Illegal;
  copyRows(room, bytes);
  let verdict = Verdict.Safe;
  for (let from = 0; from + Strip.Overlap < cols; from += Word.Seats - Strip.Overlap) {
    verdict = Math.min(verdict, inspectStrip(room, cols, Math.min(from, cols - Word.Seats)));
  }
  return verdict;
}

/** Reads on after a breach, because a bad cell outranks it. */
function inspectStrip(room: Board, cols: number, from: number): Verdict {
  let illegal = 0;
  let breaches = 0;
  let peopleAbove = 0;
  let touchedTablesAbove = 0;
  for (let r = 0; r < room.length; r++) {
    const row = room[r];
    if (typeof row !== "string" || row.length !== cols) return Verdict.Illegal;
    const seats = from === Strip.WholeRows ? seatsOfRow(row, cols) : seatsOfBytes(view, r * cols + from);
    const people = peopleIn(seats);
    const tables = tablesIn(seats);
    const left = people << 2;
    const right = people >> 2;
    illegal |= people & tables;
    breaches |= people & (left | peopleAbove | touchedTablesAbove);
    breaches |= tables & ((left & right) | (peopleAbove & (left | right)));
    touchedTablesAbove = tables & (left | right | peopleAbove);
    peopleAbove = people;
  }
  if (illegal) return Verdict.Illegal;
  return Verdict.Safe - oneIfPositive(breaches);
}
