import { place } from "../words.ts";
import type { Position } from "./board.ts";

/** What a sheet calls its rows and columns. An aisle may have no label. */
export interface Labels {
  rows?: string[];
  cols?: string[];
  /** They are a workbook's cell addresses, and stand in no cell. */
  areAddresses?: boolean;
}

const isLetters = (label: string): boolean => /^[a-z]+$/i.test(label);

/** `C7` where one side is lettered and the other is not, and otherwise as in "row 3, column 7". */
export function placeIn({ rows, cols }: Labels, at: Position): string {
  const row = rows ? rows[at[0]] : String(at[0] + 1);
  const col = cols ? cols[at[1]] : String(at[1] + 1);
  if (row === "" || col === "") return `unlabelled ${place(at)}`;
  if (isLetters(row) === isLetters(col)) return `row ${row}, column ${col}`;
  return isLetters(row) ? row + col : col + row;
}

/** As an item of a list, where its own comma would mislead. */
export function itemIn(labels: Labels, at: Position): string {
  const name = placeIn(labels, at);
  return name.includes(",") ? `(${name})` : name;
}
