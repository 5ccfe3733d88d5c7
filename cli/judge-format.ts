import type { Board } from "../lib/puzzles/board.ts";

/** A board as judges give it: `m n`, then a row a line. */
export const judgeInput = (board: Board): string =>
  `${board.length} ${board[0].length}\n${board.map((row) => (typeof row === "string" ? row : row.join(" "))).join("\n")}\n`;
