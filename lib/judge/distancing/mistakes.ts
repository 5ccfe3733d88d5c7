import { type Mistake, mistakesOf, type Rows } from "../problem.ts";

const ADVICE = {
  "no-diagonals": "Diagonal neighbours are two steps apart, so they are too close unless both seats between are X.",
  "one-diagonal": "Look along both diagonals: down and to the left as well as down and to the right.",
  "one-partition": "Diagonal neighbours need a partition on both of the seats between them.",
  "no-vertical": "People one above the other are too close, just as people side by side are.",
  "no-adjacent": "People in seats that touch are too close, whatever else is around them.",
  "no-gap": "People with one empty table between them, in a row or a column, are too close.",
  "no-partitions": "A partition between two people keeps them apart.",
  "three-steps": "People three steps apart are far enough. Only distances of 1 and 2 count.",
  "wraps-round": "Check the bounds: an index of -1 reaches the far side of the room.",
  "skips-last-row": "Look at all five rows.",
  "skips-last-column": "Look at all five columns.",
  "first-person-only": "A room is safe only when every person is, so do not return after the first.",
};

type Name = keyof typeof ADVICE;

const carriesOver: Mistake = {
  name: "flag-not-reset",
  advice: "Set the room's verdict back to safe before each room.",
  answers: (rooms) => rooms.map((_, i) => Math.min(...rooms.slice(0, i + 1).map((room) => solve(room)))),
};

export const mistakes = [...mistakesOf(ADVICE, solve), carriesOver];

/** The plain method, with one mistake or none. */
export function solve(room: Rows, mistake?: Name): number {
  const rows = mistake === "skips-last-row" ? room.slice(0, -1) : room;
  const seats = rows.map((row) => (mistake === "skips-last-column" ? row.slice(0, -1) : row));
  const seatAt = (r: number, c: number) => (mistake === "wraps-round" ? seats.at(r)?.at(c) : seats[r]?.[c]);
  for (const [r, row] of seats.entries()) {
    for (const [c, seat] of [...row].entries()) {
      if (seat !== "P") continue;
      if (hasNeighbour((down, across) => seatAt(r + down, c + across), mistake)) return 0;
      if (mistake === "first-person-only") return 1;
    }
  }
  return 1;
}

/** `seatAt` counts from the person's own seat. */
function hasNeighbour(
  seatAt: (down: number, across: number) => string | undefined,
  mistake: Name | undefined,
): boolean {
  const isOpen = (down: number, across: number): boolean => mistake === "no-partitions" || seatAt(down, across) !== "X";
  for (const [down, across] of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]) {
    if (down !== 0 && mistake === "no-vertical") continue;
    const isPerson = (steps: number): boolean => seatAt(steps * down, steps * across) === "P";
    if (isPerson(1) && mistake !== "no-adjacent") return true;
    if (isPerson(2) && isOpen(down, across) && mistake !== "no-gap") return true;
    if (isPerson(3) && isOpen(down, across) && isOpen(2 * down, 2 * across) && mistake === "three-steps") return true;
  }
  for (const [down, across] of mistake === "no-diagonals"
    ? []
    : [
        [1, 1],
        [-1, -1],
        [1, -1],
        [-1, 1],
      ]) {
    if (seatAt(down, across) !== "P" || (down !== across && mistake === "one-diagonal")) continue;
    const ways = Number(isOpen(down, 0)) + Number(isOpen(0, across));
    if (ways >= (mistake === "one-partition" ? 2 : 1)) return true;
  }
  return false;
}
