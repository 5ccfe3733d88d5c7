import { BoardError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { charactersOf, count, figure } from "../words.ts";

export type Cell = string | number | null;
/** Packed, one character a cell, or a list of cells. */
export type Row = string | readonly Cell[];
export type Board = readonly Row[];
/** `[row, col]`, from 0. */
export type Position = [number, number];

export const MOST_CELLS = LIMITS.side ** 2;

/** The place of the cell that is number `index` in reading order. */
export const positionOf = (index: number, cols: number): Position => [Math.floor(index / cols), index % cols];

/** Returns the width of a board that is a rectangle within the limits, and throws for any other. */
export function checkShape(board: Board, longestSide: number = LIMITS.side): number {
  if (!Array.isArray(board)) throw new BoardError("unreadable", 'A board is a list of rows, such as ["AB", "BA"].');
  if (board.length > longestSide) throw tooLong("rows", longestSide);
  let cols = 0;
  for (let r = 0; r < board.length; r++) {
    const row: unknown = board[r];
    if (typeof row !== "string" && !Array.isArray(row)) {
      throw new BoardError("unreadable", `Row ${r + 1} is not a row. Write it as text or as a list of cells.`, [r, 0]);
    }
    if (r === 0) cols = row.length;
    else if (row.length !== cols) throw ragged(board, r);
  }
  if (cols > longestSide) throw tooLong("columns", longestSide);
  if (cols === 0) throw new BoardError("no-board", "The board has no cells. Give it at least one row and one column.");
  return cols;
}

/** In UTF-16 code units, of which an emoji may take many. */
const LONGEST_ROW = 2 * LIMITS.side;

const isWide = (row: unknown): row is string =>
  typeof row === "string" && row.length <= LONGEST_ROW && /[^\0-\x7f]/.test(row);

/** The cells of a row, where a character outside ASCII is one cell however it is encoded. */
export const cellsIn = (row: Row): Row => (isWide(row) ? charactersOf(row) : row);

export function inWholeCharacters(board: Board): Board {
  return Array.isArray(board) && board.length <= LIMITS.side && board.some(isWide) ? board.map(cellsIn) : board;
}

const tooLong = (unit: "rows" | "columns", most: number): BoardError =>
  new BoardError(
    "too-large",
    `The board has more than ${figure(most)} ${unit}, which is the limit. Use a smaller board.`,
  );

/** Blames the first row when the next two agree against it. */
function ragged(board: Board, differing: number): BoardError {
  const [odd, usual] = differing === 1 && board[2]?.length === board[1].length ? [0, 1] : [differing, 0];
  const has = board[odd].length;
  const wanted = board[usual].length;
  const message = `Row ${odd + 1} has ${count(has, "cell")}, but row ${usual + 1} has ${figure(wanted)}.`;
  return new BoardError("ragged", `${message} Make every row the same length.`, [odd, Math.min(has, wanted)]);
}

/** Every cell as it is shown: upper case, with "." for an empty one. The board must be legal. */
export function shownCells(board: Board): string[][] {
  const shown = (cell: Cell): string => {
    const text = String(cell ?? "").trim();
    return text === "#" ? "*" : text.replace(/^0+|\.0+$/g, "").toUpperCase() || ".";
  };
  return board.map((row) => Array.from(row, shown));
}

/** By the most of its labels as they are shown, so that one slip does not change what kind of board it is. */
export function holdsNumbers(cells: string[][]): boolean {
  let lead = 0;
  for (const row of cells) for (const cell of row) lead += Number(/^\d/.test(cell)) - Number(/^[a-z]/i.test(cell));
  return lead > 0;
}
