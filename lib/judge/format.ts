import type { Board } from "../puzzles/board.ts";

/** A board as judges give it: `m n`, then a row a line. */
export function judgeInput(board: Board): string {
  const cols = board[0].length;
  // With a space between them, two numbers would look like the size.
  const separator = cols === 2 ? "\t" : " ";
  const rows = board.map((row) => (typeof row === "string" ? row : row.join(separator)));
  return `${board.length} ${cols}\n${rows.join("\n")}\n`;
}
