import type { Board, Position } from "../board.ts";
import { repack, solve } from "./solver.ts";

export interface Violation {
  people: [Position, Position];
  /** The empty tables that both touch, each of which would need a partition. None for people side by side. */
  via: Position[];
}

export interface Explanation {
  violations: Violation[];
}

/** The seats within two steps that come later in reading order, each with the cells between. */
const NEARBY: [offset: Position, between: Position[]][] = [
  [[0, 1], []],
  [[0, 2], [[0, 1]]],
  // biome-ignore format: one seat a line
  [[1, -1], [[0, -1], [1, 0]]],
  [[1, 0], []],
  // biome-ignore format: one seat a line
  [[1, 1], [[0, 1], [1, 0]]],
  [[2, 0], [[1, 0]]],
];

export function explain(board: Board): { answer: 0 | 1; explanation: Explanation } {
  const room = repack(board);
  const answer = solve(room);
  const violations: Violation[] = [];
  for (let r = 0; answer === 0 && r < room.length; r++) {
    for (let c = room[r].indexOf("P"); c >= 0; c = room[r].indexOf("P", c + 1)) {
      const from = ([down, across]: Position): Position => [r + down, c + across];
      for (const [offset, between] of NEARBY) {
        if (room[r + offset[0]]?.[c + offset[1]] !== "P") continue;
        const via = between.map(from).filter(([row, col]) => room[row][col] === "O");
        if (between.length === 0 || via.length > 0) violations.push({ people: [[r, c], from(offset)], via });
      }
    }
  }
  return { answer, explanation: { violations } };
}
