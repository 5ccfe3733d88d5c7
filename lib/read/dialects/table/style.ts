// How a board is written, as one of its undamaged rows shows it.

import type { Line } from "../../syntax/sheet.ts";

export interface Style {
  /** What a line holds: a packed row, a row of separate cells, or a whole board of packed rows. */
  layout: "packed" | "cells" | "board";
  separator: string;
  /** The cells in a row. */
  width: number;
  /** Unknown while there are only empty cells and walls, and where any word is a face. */
  labels?: "upper" | "lower" | "numbers";
}

export interface Row extends Line {
  /** Set when the line is an undamaged row, or an undamaged board on one line. */
  style?: Style;
}

export const NO_STYLE: Style = { layout: "packed", separator: "", width: 0 };

export const agree = (a: Style | undefined, b: Style | undefined): boolean =>
  a?.layout === b?.layout && a?.separator === b?.separator && a?.width === b?.width;
