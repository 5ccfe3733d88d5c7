// What stands in a cell when its content was lost. It is never a cell of a board, nor a title.

import { fault, type ReadError } from "../../faults.ts";
import { MOST_CELLS_IN_LINE } from "../../syntax/csv.ts";
import { type Line, spotOn } from "../../syntax/sheet.ts";

const SPREADSHEET_ERROR = /^(?:#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3})$/;

export function deathOf(text: string): ReadError | undefined {
  if (SPREADSHEET_ERROR.test(text)) return fault("spreadsheetError", { text });
  return text.includes("\uFFFD") ? fault("undecoded") : undefined;
}

/** A workbook gives a formula as its text only where it has no value. */
const isUncalculated = (text: string, { sheet }: Line): boolean => sheet !== undefined && /^=[^=]/.test(text);

export const holdsFailedFormula = (line: Line): boolean =>
  line.filled.some((text) => SPREADSHEET_ERROR.test(text) || isUncalculated(text, line));

export function refuseDeadCells(lines: Line[]): void {
  for (const line of lines) {
    if (line.cells.length >= MOST_CELLS_IN_LINE) throw fault("manyColumns").placedAt(spotOn(line));
    for (const cell of /[#=:\uFFFD]/.test(line.raw) ? line.cells : []) {
      const { text } = cell;
      const death = isUncalculated(text, line) ? fault("uncalculated", { text }) : deathOf(text);
      if (death) throw death.placedAt(spotOn(line, cell));
    }
  }
}
