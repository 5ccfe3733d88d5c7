import { EMPTY, labelOf } from "../alphabet.ts";
import { type Board, type Cell, type Position, positionOf, shownCells } from "../board.ts";
import { buildBoard } from "../build.ts";
import { cells, readColumns, strideOf } from "./columns.ts";
import { heights, type Square, solve } from "./solver.ts";

export interface Explanation {
  /** The blocks that vanish, in reading order, where they stood at the start of the round. */
  rounds: { cells: Position[] }[];
  /** The board at the end, with "." for an empty cell: packed rows, unless it was given as lists of numbers. */
  final: Board;
}

export function explain(board: Board, deadline?: number): { answer: number; explanation: Explanation } {
  readColumns(board);
  const [rows, cols] = [board.length, board[0].length];
  const shown = shownCells(board);
  const rounds: Explanation["rounds"] = [];
  const answer = solve(shown, deadline, (squares) => rounds.push({ cells: blocksOf(squares, rows, cols) }));
  const packed = board.every((row) => typeof row === "string") || !shown.some((row) => /\d/.test(row.join("")));
  return { answer, explanation: { rounds, final: snapshot(rows, cols, packed) } };
}

/** The board as it stands at the start of a round, from 0. The board must be legal. */
export function boardBefore(board: Board, round: number): Board {
  let [played, before] = [0, board];
  solve(shownCells(board), undefined, () => {
    if (played++ === round) before = snapshot(board.length, board[0].length, false);
  });
  return before;
}

function blocksOf(squares: Square[], rows: number, cols: number): Position[] {
  const blocks = new Set<number>();
  for (const { col, level } of squares) {
    const lower = (rows - 1 - level) * cols + col;
    for (const at of [lower, lower + 1, lower - cols, lower - cols + 1]) blocks.add(at);
  }
  return Array.from(Int32Array.from(blocks).sort(), (at) => positionOf(at, cols));
}

/** The solver's columns as rows. They hold codes, not characters, because the board came as lists of cells. */
function snapshot(rows: number, cols: number, packed: boolean): Board {
  return buildBoard(rows, cols, packed, (r, c): Cell => {
    const level = rows - 1 - r;
    const code = level < heights[c] ? cells[c * strideOf(rows) + level] : EMPTY;
    return code === EMPTY ? "." : labelOf(code);
  });
}
