import { Characters, Code } from "../puzzles/alphabet.ts";
import type { Board } from "../puzzles/board.ts";
import { readCells } from "../puzzles/cells.ts";

export const MARKS = new Characters({
  letters: "POX",
  looks: { P: "person", O: "table", X: "wall", ".": "floor" },
  description: "P (a person), O (an empty table), X (a partition), or . or nothing (floor)",
});

/** A room's cells in reading order, each `P`, `O`, `X` or `.`. */
export interface Floor {
  rows: number;
  cols: number;
  cells: string;
}

const DOT = ".".charCodeAt(0);
const BEFORE_A = "A".charCodeAt(0) - 1;

const decoder = new TextDecoder();

/** Takes any legal room, and throws for any other. */
export function floorOf(board: Board): Floor {
  const { rows, cols, codes } = readCells(board, MARKS);
  const chars = new Uint8Array(rows * cols);
  for (let at = 0; at < chars.length; at++) {
    chars[at] = codes[at] === Code.Empty ? DOT : codes[at] - Code.Letter + BEFORE_A;
  }
  return { rows, cols, cells: decoder.decode(chars) };
}

export const rowsOf = ({ rows, cols, cells }: Floor): string[] =>
  Array.from({ length: rows }, (_, r) => cells.slice(r * cols, (r + 1) * cols));

export function* peopleOn({ cells }: Floor): Generator<number> {
  for (let cell = cells.indexOf("P"); cell >= 0; cell = cells.indexOf("P", cell + 1)) yield cell;
}
