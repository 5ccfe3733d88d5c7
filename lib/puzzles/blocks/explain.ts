import { type Board, type Position, positionOf, shownCells } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import type { Columns } from "./columns.ts";
import { Replay } from "./replay.ts";
import { play, type Square } from "./solver.ts";

export interface Explanation {
  /** The blocks that vanish, in reading order, where they stood at the start of the round. */
  rounds: { cells: Position[] }[];
  /** The board at the end, with "." for an empty cell: packed rows, unless it was given as lists of numbers. */
  final: Board;
}

export function explain(columns: Columns, deadline?: number): Explained<number, Explanation> {
  const rounds: Explanation["rounds"] = [];
  const answer = play(columns, deadline, (squares) => rounds.push({ cells: blocksOf(squares, columns) }));
  const start = shownCells(columns.given);
  const end = new Replay(start, rounds).cellsAfter(rounds.length);
  const isPacked = columns.given.every((row) => typeof row === "string") || !/\d/.test(start.join());
  const final = end.map((row) => (isPacked ? row.join("") : row.map((cell) => Number(cell) || cell)));
  return { answer, explanation: { rounds, final } };
}

function blocksOf(squares: Square[], { rows, cols }: Columns): Position[] {
  const blocks = new Set<number>();
  for (const { col, level } of squares) {
    const lower = (rows - 1 - level) * cols + col;
    for (const at of [lower, lower + 1, lower - cols, lower - cols + 1]) blocks.add(at);
  }
  return Array.from(Int32Array.from(blocks).sort(), (at) => positionOf(at, cols));
}
