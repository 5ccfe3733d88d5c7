// The cells of a board, on their way from its lines: less margins, merged cells and rulers.

import type { Labels } from "../../../room/labels.ts";
import type { Question, Size } from "../../entry.ts";
import { fault } from "../../faults.ts";
import { type Cell, isFilled, type Line, type PlainRows, spotOn, textOf } from "../../syntax/sheet.ts";
import type { Style } from "./style.ts";

export interface GridRow<C extends Cell = Cell> {
  line: Line;
  cells: C[];
}

export type Grid<C extends Cell = Cell> = GridRow<C>[];

/** A row of the `packed` style that a slip has split stays whole, so that the error counts and quotes it as it stands. */
export function gridOf(lines: Line[], packed?: Style): Grid {
  const whole = (line: Line): Cell[] => [{ ...line.cells[0], text: textOf(line), written: undefined }];
  const isSplit = (line: Line): boolean =>
    packed !== undefined && line.separator !== packed.separator && line.filled.length > 1;
  return lines.map((line) => ({ line, cells: isSplit(line) ? whole(line) : line.cells }));
}

export const textsOf = (cells: Cell[]): string[] => cells.map(({ text }) => text);

/** From the first row and column up to, and not with, the last. */
export const cropped = <C extends Cell>(
  grid: Grid<C>,
  top: number,
  bottom: number,
  left: number,
  right?: number,
): Grid<C> => grid.slice(top, bottom).map(({ line, cells }) => ({ line, cells: cells.slice(left, right) }));

/** Drops the empty columns and rows around the cells, as far as the size leaves room. */
export function withoutMargins<C extends Cell>(
  grid: Grid<C>,
  { rows: height = 0, cols: width = 0 }: Size = {},
): Grid<C> {
  const filled = grid.filter(({ cells }) => cells.some(isFilled));
  if (filled.length === 0) return grid;
  const right = Math.max(width, ...filled.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const left = Math.min(right - width, ...filled.map(({ cells }) => cells.findIndex(isFilled)));
  const bottom = Math.max(height, grid.lastIndexOf(filled[filled.length - 1]) + 1);
  const top = Math.min(bottom - height, grid.indexOf(filled[0]));
  return cropped(grid, top, bottom, left, right);
}

/**
 * A merged cell that `fills` stands in each cell of its range. Of the others, rows and columns that only continue
 * them are dropped, and one that still covers several cells is refused.
 */
export function unmerged<C extends Cell>(grid: Grid<C>, fills: (cell: C) => boolean): Grid<C> {
  const ranges = grid.flatMap(({ cells }, r) =>
    cells.flatMap((cell, c) => (cell.merged ? { r, c, cell, ...cell.merged } : [])),
  );
  if (ranges.length === 0) return grid;
  const single = ranges.filter(({ cell }) => !fills(cell));
  const continues = (start: number, length: number, at: number): boolean => at > start && at < start + length;
  const keepsRow = grid.map(
    ({ cells }, at) => cells.some(isFilled) || !single.some(({ r, rows }) => continues(r, rows, at)),
  );
  const keepsCol = grid[0].cells.map(
    (_, at) => grid.some(({ cells }) => cells[at]?.text) || !single.some(({ c, cols }) => continues(c, cols, at)),
  );
  const isWide = (keeps: boolean[], start: number, length: number): boolean =>
    keeps.slice(start + 1, start + length).includes(true);
  const wide = single.find(({ r, c, rows, cols }) => isWide(keepsRow, r, rows) || isWide(keepsCol, c, cols));
  if (wide) throw fault("merged", { text: wide.cell.text }).placedAt(spotOn(grid[wide.r].line, wide.cell));

  const whole = cropped(grid, 0, grid.length, 0);
  for (const { r, c, rows, cols, cell } of ranges.filter((range) => fills(range.cell))) {
    for (const { cells } of whole.slice(r, r + rows)) {
      for (let at = c; at < Math.min(c + cols, cells.length); at++) {
        cells[at] = { ...cell, address: cells[at].address };
      }
    }
  }
  return whole
    .filter((_, r) => keepsRow[r])
    .map(({ line, cells }) => ({ line, cells: cells.filter((_, c) => keepsCol[c]) }));
}

export function questionOf(grid: Grid, isPacked: boolean, name: string | undefined, labels?: Labels): Question {
  const rows = grid.map(({ line, cells }) => ({ line: line.number, cells: isPacked ? cells.filter(isFilled) : cells }));
  const board = rows.map(({ cells }) => (isPacked ? textsOf(cells).join(" ") : textsOf(cells)));
  return { board, name, labels, places: { kind: "table", sheet: grid[0].line.sheet, rows, isPacked } };
}

export function plainQuestion({ rows, line, separator }: PlainRows, name?: string): Question {
  return { board: rows, name, places: { kind: "plain", line, step: 1 + separator.length } };
}
