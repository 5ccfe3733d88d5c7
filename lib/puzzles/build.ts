import type { Board, Cell } from "./board.ts";

/** Rows from a function of the place: packed, or lists of cells when labels are numbers. */
export function buildBoard(rows: number, cols: number, packed: boolean, cell: (r: number, c: number) => Cell): Board {
  return Array.from({ length: rows }, (_, r) => {
    const row = new Array<Cell>(cols);
    for (let c = 0; c < cols; c++) row[c] = cell(r, c);
    return packed ? row.join("") : row;
  });
}
