import { rowsOf } from "../../room/floor.ts";
import { type Position, positionOf } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import type { Room } from "./room.ts";
import { budgetFor, planFor } from "./solver.ts";

export interface Explanation {
  /** The room as packed rows, with `P` on each seat of the plan. */
  plan: string[];
  /** Who must get up. */
  leave: Position[];
  /** The plan's seats that nobody holds yet. */
  free: Position[];
}

export function explain(room: Room, deadline?: number): Explained<number, Explanation> {
  const { result, plan } = planFor(room, budgetFor(room, deadline));
  const cells = [...room.cells];
  for (const seat of plan.seats) cells[seat] = plan.has(seat) ? "P" : "O";
  const changedTo = (cell: string): Position[] =>
    plan.seats
      .filter((seat) => cells[seat] === cell && room.cells[seat] !== cell)
      .map((seat) => positionOf(seat, room.cols));
  return {
    ...result,
    explanation: { plan: rowsOf({ ...room, cells: cells.join("") }), leave: changedTo("O"), free: changedTo("P") },
  };
}
