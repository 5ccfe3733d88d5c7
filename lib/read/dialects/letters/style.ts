// Rows whose cells are single letters or numbers, as those of tiles and of rooms in marks are.

import type { Characters } from "../../../puzzles/alphabet.ts";
import type { Line } from "../../syntax/sheet.ts";
import { isNumberLabel } from "../table/rulers.ts";
import type { Style } from "../table/style.ts";

export const CELLS = { upper: /^[A-Z.*#]+$/, lower: /^[a-z.*#]+$/, numbers: /^[\d.*#]+$/ };
export const NUMBER = /^-?\d+(?:\.\d+)?$/;
const CELL = /^(?:[a-z.*#]|-?\d+(?:\.\d+|[.:)])?)$/i;

/** Gives nothing for a line that is no undamaged row. Beside letters, a number is a ruler's label or a size. */
export function styleOfLetters(
  { filled, cells: { length }, separator }: Line,
  alphabet: Characters,
): Style | undefined {
  const lettered = filled.findLast((text) => /[a-z]/i.test(text));
  const cells = lettered ? filled.filter((text) => !isNumberLabel(text)) : filled;
  let labels: Style["labels"];
  if (lettered) labels = /[A-Z]/.test(lettered) ? "upper" : "lower";
  else if (cells.some((cell) => /\d/.test(cell))) labels = "numbers";
  if (length > 1 && cells.some((cell) => cell.length === 1 || (cells.length > 1 && NUMBER.test(cell)))) {
    return cells.every((cell) => CELL.test(cell)) ? { layout: "cells", separator, width: length, labels } : undefined;
  }
  const text = cells.join("").replace(/^\d+(?=\D*[a-z])/i, "");
  if (!CELLS[labels ?? "upper"].test(text) || !alphabet.spells(text)) return undefined;
  const isRagged = cells.some((row) => row.length !== cells[0].length);
  if (isRagged && (cells.length < 3 || labels === "lower")) return undefined;
  return { layout: cells.length > 1 ? "board" : "packed", separator, width: cells[0].length, labels };
}

/** Whether the line is a board in upper case, of whose rows one has a slip. */
export function isDamagedBoard({ filled }: Line, alphabet: Characters): boolean {
  const good = filled.filter((row) => row.length > 1 && CELLS.upper.test(row) && alphabet.spells(row));
  const isAsLong = (row: string): boolean => Math.abs(row.length - good[0].length) <= 1;
  return good.length > 0 && good.length === filled.length - 1 && filled.every(isAsLong);
}
