// One sheet of a workbook: the cells that can be seen, each with its address.

import { lineOf } from "./csv.ts";
import { type Cell, filledIn, kindOf, type Line, type Sheet } from "./sheet.ts";

export interface Worksheet {
  name: string;
  /** The numbers of its rows and the letters of its columns, from the first that has a value to the last. */
  rows: string[];
  columns: string[];
  /** A row's cells, one for each column, and the line that messages give for it. */
  rowAt(index: number): { line: number; cells: Cell[] };
}

export const sheetOf =
  (worksheet: Worksheet): Sheet =>
  () => {
    let index = 0;
    return { next: () => (index < worksheet.rows.length ? lineAt(worksheet, index++) : undefined) };
  };

function lineAt({ name, rowAt }: Worksheet, index: number): Line {
  const { line, cells } = rowAt(index);
  return { ...(cells.length === 1 ? lineInCell(cells[0], line) : lineOfCells(cells, line)), sheet: name };
}

/** A sheet of one column holds lines of text, as when a spreadsheet opens CSV with another separator. */
function lineInCell(whole: Cell, number: number): Line {
  const line = lineOf(whole.text, number);
  const shifted = (at: number): number => (whole.from < 0 || whole.written ? -1 : whole.from + at);
  const part = (cell: Cell): Cell => ({ ...whole, ...cell, from: shifted(cell.from), to: shifted(cell.to) });
  return { ...line, cells: line.cells.map(part) };
}

function lineOfCells(all: Cell[], number: number): Line {
  const noteAt = all.findIndex(({ text }) => text.startsWith("//"));
  const note = noteAt < 0 ? undefined : filledIn(all.slice(noteAt)).join(" ").slice("//".length).trim();
  const cells = noteAt < 0 ? all : all.map((cell, i) => (i < noteAt ? cell : { ...cell, text: "" }));
  const filled = filledIn(cells);
  const raw = cells.map(({ text }) => text).join("\t");
  return { number, kind: kindOf(filled, "\t", note), raw, note, separator: "\t", cells, filled };
}
