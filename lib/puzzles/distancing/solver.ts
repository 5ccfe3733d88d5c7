// At the contest's distance, two people are too close when they are side by side or touch the same empty table.
//
// That is checked in strips of 16 columns, a row of a strip at a time. A breach spans at most three columns, so strips
// that overlap by two miss none. Other distances walk from each person.

import { checkDeadline } from "../../errors.ts";
import { type Floor, floorOf, peopleOn, rowsOf } from "../../room/floor.ts";
import { DISTANCE, Walks } from "../../room/walks.ts";
import { oneIfPositive } from "../bits.ts";
import type { Board } from "../board.ts";
import { cellBytes, copyRows, firstWidth, isPacked } from "../packed.ts";
import type { Checked, Result } from "../puzzle.ts";
import { peopleIn, seatsOfBytes, seatsOfRow, tablesIn, Word } from "./seats.ts";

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
  distance: number;
  /** At the usual distance. The pass that checks every cell finds it out at no further cost. */
  verdict: Verdict;
}

const bytes = cellBytes();
const view = new DataView(bytes.buffer);

export function check(given: Board, { distance }: { distance: number }): Room {
  const found = inspect(given);
  const verdict = found === Verdict.Illegal ? inspectAny(given) : found;
  return { given, rows: given.length, cols: given[0].length, distance, verdict };
}

export function solve(room: Room, deadline?: number): Result<0 | 1> {
  return { answer: room.distance === DISTANCE.usual ? (room.verdict as 0 | 1) : walkFromEach(room, deadline) };
}

function walkFromEach({ given, distance }: Room, deadline: number | undefined): 0 | 1 {
  const floor = floorOf(given);
  const walks = new Walks(floor);
  for (const person of peopleOn(floor)) {
    if (walks.within([person], distance).some((cell) => cell !== person && floor.cells[cell] === "P")) return 0;
    checkDeadline(deadline);
  }
  return 1;
}

/** A walk crosses the one as it does the other. */
const withTablesForFloor = (floor: Floor): string[] => rowsOf({ ...floor, cells: floor.cells.replaceAll(".", "O") });

/** For a room that `inspect` cannot read as it is given. Throws if it is not legal. */
function inspectAny(room: Board): Verdict {
  return inspect(withTablesForFloor(floorOf(room)));
}

function inspect(room: Board): Verdict {
  const cols = firstWidth(room);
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
    const seats = from === Strip.WholeRows ? seatsOfRow(room[r], cols) : seatsOfBytes(view, r * cols + from);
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
