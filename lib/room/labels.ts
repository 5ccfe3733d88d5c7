import type { Position } from "../puzzles/board.ts";
import { place } from "../words.ts";

/** What a sheet calls the parts of a board. */
export interface Labels {
  /** An aisle may have no label. */
  rows?: string[];
  cols?: string[];
  /** The rows and columns are a workbook's cell addresses, and stand in no cell. */
  areAddresses?: boolean;
  /** For a room in labels: by cell, the label of its seat or "", and what the sheet has there. */
  seats?: string[][];
  written?: string[][];
  landmarks?: Landmark[];
}

/** Such as the stage or a door. One that is outside the seats is at -1, or at the number of rows or columns. */
export interface Landmark {
  name: string;
  at: Position;
}

const isLetters = (label: string): boolean => /^[a-z]+$/i.test(label);

/** The seat's own label; or `C7` where one side is lettered and the other is not; or else as in "row 3, column 7". */
export function placeIn({ rows, cols, seats }: Labels, at: Position): string {
  const seat = seats?.[at[0]]?.[at[1]];
  if (seat) return seat;
  const row = rows ? rows[at[0]] : String(at[0] + 1);
  const col = cols ? cols[at[1]] : String(at[1] + 1);
  if (row === "" || col === "") return `unlabelled ${place(at)}`;
  // Among seats with labels of their own, `C7` would be taken for one of them.
  if (seats || isLetters(row) === isLetters(col)) return `row ${row}, column ${col}`;
  return isLetters(row) ? row + col : col + row;
}

/** As an item of a list, where its own comma would mislead. */
export function itemIn(labels: Labels, at: Position): string {
  const name = placeIn(labels, at);
  return name.includes(",") ? `(${name})` : name;
}

/** The place of a workbook's column, from 1 for A and 27 for AA. */
export const rankOfLetters = (letters: string): number =>
  [...letters].reduce((rank, letter) => 26 * rank + (letter.charCodeAt(0) & 31), 0);
