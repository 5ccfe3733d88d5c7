import type { Random } from "../../puzzles/random.ts";
import { solve } from "../../solve.ts";
import { CORNERS, inCorner, rowsOf, withCell } from "../boards.ts";
import type { Design, Rows } from "../problem.ts";

const SIDE = 5;

/** Each goes in two opposite corners, and so along all four edges. */
const BREACHES: Record<string, Rows> = {
  "side by side": ["PP"],
  "one above the other": ["P", "P"],
  "a table between, in a row": ["POP"],
  "a table between, in a column": ["P", "O", "P"],
  "falling diagonal, open above": ["PO", "XP"],
  "rising diagonal, open above": ["OP", "PX"],
  "falling diagonal, open below": ["PX", "OP"],
  "rising diagonal, open below": ["XP", "PO"],
};

const OTHER_ROOMS: Record<string, Rows> = {
  "falling diagonal with no partition": ["OOOOO", "OPOOO", "OOPOO", "OOOOO", "OOOOO"],
  "rising diagonal with no partition": ["OOOOO", "OOOOO", "OOOPO", "OOPOO", "OOOOO"],
  "full of people": rowsOf(SIDE, SIDE, () => "P"),
};
const SAFE_ROOMS: Record<string, Rows> = {
  "only tables": rowsOf(SIDE, SIDE, () => "O"),
  "only partitions": rowsOf(SIDE, SIDE, () => "X"),
  "people and partitions in turn": rowsOf(SIDE, SIDE, (r, c) => "PX"[(r + c) % 2]),
  "a knight's move apart": rowsOf(SIDE, SIDE, (r, c) => ((r + 2 * c) % SIDE === 0 ? "P" : "O")),
  "a knight's move apart, the other way": rowsOf(SIDE, SIDE, (r, c) => ((2 * r + c) % SIDE === 1 ? "P" : "O")),
  "three steps apart, and two round the edges": ["POOPO", "OOOOO", "OOOOO", "POOPO", "OOOOO"],
  "in the corners and the middle": ["POOOP", "OOOOO", "OOPOO", "OOOOO", "POOOP"],
  "at the end of one row and the start of the next": ["OOOOO", "OOOOP", "POOOO", "OOOOO", "OOPOO"],
  "partitions in rows and columns, with a way round": ["PXPOO", "OOOOO", "OOOOP", "POOOX", "OOOOP"],
  "partitions on both diagonals, with a way round": ["PXOOO", "XPOOO", "OOOOO", "OOOXP", "OOOPX"],
};

/** Safe rooms stand between the others, so that every call of five has both. */
export function designs(random: Random): Design[] {
  const turn = random.below(2);
  const breaches = Object.entries(BREACHES).flatMap(([name, shape], i) =>
    [0, 2].map((opposite) => {
      const corner = CORNERS[(((i >> 1) + i + turn) % 2) + opposite];
      const room = inCorner(shape, corner, [SIDE, SIDE], ".");
      return { name: `${name}, ${corner}`, board: (i + opposite / 2) % 2 ? crowded(room, random) : bare(room, "O") };
    }),
  );
  const unsafe = [...breaches, ...Object.entries(OTHER_ROOMS).map(([name, board]) => ({ name, board }))];
  const safe = Object.entries(SAFE_ROOMS).map(([name, board]) => ({ name, board }));
  return safe.flatMap((room, i) => [...unsafe.slice(2 * i, 2 * i + 2), room]);
}

const bare = (room: Rows, seat: string): Rows => room.map((row) => row.replaceAll(".", seat));

/** Fills the dots with partitions and with people who are safe, so that the breach stays the only one. */
function crowded(room: Rows, random: Random): Rows {
  const pairsIn = (seats: Rows): number => solve("distancing", seats, { explain: true }).explanation.violations.length;
  let seats = bare(room, "X");
  for (const at of random.order(SIDE * SIDE)) {
    const r = Math.floor(at / SIDE);
    const c = at % SIDE;
    const seated = withCell(seats, r, c, "P");
    if (room[r][c] === "." && pairsIn(seated) === 1) seats = seated;
  }
  return seats;
}
