// Two people are too close when they are side by side, or touch the same empty table.
//
// The room is checked in strips of 16 columns, a row of a strip at a time. A breach spans at most
// three columns, so strips that overlap by two miss none.

import { LETTER } from "../alphabet.ts";
import type { Board } from "../board.ts";
import { codes, readCells } from "../cells.ts";
import { bytes, copyToBytes, isPacked, packedWidth } from "../packed.ts";
import { alphabet, peopleIn, SEATS_PER_WORD, seatsOfBytes, seatsOfRow, tablesIn } from "./seats.ts";

const OVERLAP = 2;
const WHOLE_ROWS = -1;

const ILLEGAL = -1;
const BREACH = 0;
const SAFE = 1;
type Verdict = typeof ILLEGAL | typeof BREACH | typeof SAFE;

const decoder = new TextDecoder();

export function solve(board: Board): 0 | 1 {
  const cols = packedWidth(board);
  const verdict = cols > 0 && cols <= SEATS_PER_WORD ? inspectStrip(board, cols, WHOLE_ROWS) : inspectWide(board);
  return verdict === ILLEGAL ? solve(repack(board)) : verdict;
}

/** Any legal room as packed rows in upper case. */
export function repack(board: Board): string[] {
  const cols = readCells(board, alphabet);
  const size = board.length * cols;
  for (let at = 0; at < size; at++) bytes[at] = codes[at] - LETTER + 64;
  const text = decoder.decode(bytes.subarray(0, size));
  return board.map((_, r) => text.slice(r * cols, (r + 1) * cols));
}

function inspectWide(room: Board): Verdict {
  if (!isPacked(room)) return ILLEGAL;
  const cols = room[0].length;

  copyToBytes(room);
  let verdict: Verdict = SAFE;
  for (let from = 0; from + OVERLAP < cols; from += SEATS_PER_WORD - OVERLAP) {
    verdict = Math.min(verdict, inspectStrip(room, cols, Math.min(from, cols - SEATS_PER_WORD))) as Verdict;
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
    if (typeof row !== "string" || row.length !== cols) return ILLEGAL;
    const seats = from === WHOLE_ROWS ? seatsOfRow(row) : seatsOfBytes(r * cols + from);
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
  return illegal ? ILLEGAL : breaches ? BREACH : SAFE;
}
