// How a board is written, as one of its undamaged rows shows it.

import type { Alphabet } from "../../puzzles/alphabet.ts";
import { styleOfFaces } from "./faces.ts";

export interface Style {
  /** What a line holds: a packed row, a row of separate cells, or a whole board of packed rows. */
  layout: "packed" | "cells" | "board";
  separator: string;
  /** The cells in a row. */
  width: number;
  /** Unknown while there are only empty cells and walls. */
  labels?: keyof typeof CELLS;
}

export const CELLS = { upper: /^[A-Z.*#]+$/, lower: /^[a-z.*#]+$/, numbers: /^[\d.*#]+$/ };
export const NUMBER = /^-?\d+(?:\.\d+)?$/;
/** Beside letters, a number is a ruler's label or the board's size. */
export const NUMBER_LABEL = /^\d+[.:)]?$/;
const CELL = /^(?:[a-z.*#]|-?\d+(?:\.\d+|[.:)])?)$/i;

/** Gives nothing for fields that are no undamaged row. */
export function styleOf(filled: string[], fields: number, separator: string, alphabet: Alphabet): Style | undefined {
  if (alphabet.symbols.faceOf) return styleOfFaces(filled, fields, separator);
  const lettered = filled.findLast((field) => /[a-z]/i.test(field));
  const cells = lettered ? filled.filter((field) => !NUMBER_LABEL.test(field)) : filled;
  let labels: Style["labels"] = cells.some((cell) => /\d/.test(cell)) ? "numbers" : undefined;
  if (lettered) labels = /[A-Z]/.test(lettered) ? "upper" : "lower";
  if (fields > 1 && cells.some((cell) => cell.length === 1 || (cells.length > 1 && NUMBER.test(cell)))) {
    return cells.every((cell) => CELL.test(cell)) ? { layout: "cells", separator, width: fields, labels } : undefined;
  }
  const text = cells.join("").replace(/^\d+(?=\D*[a-z])/i, "");
  if (!CELLS[labels ?? "upper"].test(text) || !alphabet.spells(text)) return undefined;
  const isRagged = cells.some((row) => row.length !== cells[0].length);
  if (isRagged && (cells.length < 3 || labels === "lower")) return undefined;
  return { layout: cells.length > 1 ? "board" : "packed", separator, width: cells[0].length, labels };
}

export const agree = (a: Style | undefined, b: Style | undefined): boolean =>
  a?.layout === b?.layout && a?.separator === b?.separator && a?.width === b?.width;
