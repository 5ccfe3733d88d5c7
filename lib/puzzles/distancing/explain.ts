import type { Position } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import { type Room, repack, solve } from "./solver.ts";

export interface Violation {
  people: [Position, Position];
  /** The empty tables that both touch, each of which would need a partition. None for people side by side. */
  via: Position[];
}

export interface Explanation {
  violations: Violation[];
}

/** The seats within two steps that come later in reading order. */
const NEARBY = [
  { down: 0, across: 1 },
  { down: 0, across: 2 },
  { down: 1, across: -1 },
  { down: 1, across: 0 },
  { down: 1, across: 1 },
  { down: 2, across: 0 },
];

export function explain(checked: Room): Explained<0 | 1, Explanation> {
  const room = repack(checked.given);
  const { answer } = solve(checked);
  const violations: Violation[] = [];
  for (let r = 0; answer === 0 && r < room.length; r++) {
    for (let c = room[r].indexOf("P"); c >= 0; c = room[r].indexOf("P", c + 1)) {
      for (const { down, across } of NEARBY) {
        if (r + down >= room.length || room[r + down].charAt(c + across) !== "P") continue;
        const via = tablesBetween(room, r, c, down, across);
        if (via.length > 0 || down + Math.abs(across) === 1)
          violations.push({
            people: [
              [r, c],
              [r + down, c + across],
            ],
            via,
          });
      }
    }
  }
  return { answer, explanation: { violations } };
}

/** One cell lies between two people in a line, and two between people on a diagonal. */
function tablesBetween(room: string[], r: number, c: number, down: number, across: number): Position[] {
  const table = (row: number, col: number): Position[] => (room[row][col] === "O" ? [[row, col]] : []);
  if (down === 1 && across !== 0) return table(r, c + across).concat(table(r + 1, c));
  return table(r + (down >> 1), c + (across >> 1));
}
