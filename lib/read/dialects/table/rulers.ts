// Numbered or lettered rows and columns. Each dialect says which of the edges that count are rulers.

import { type Labels, rankOfLetters } from "../../../room/labels.ts";
import { fault } from "../../faults.ts";
import type { Cell, Line } from "../../syntax/sheet.ts";
import { cropped, type Grid, textsOf } from "./grid.ts";

/** The labels along each side of a grid. */
export type Edges = Partial<Record<"top" | "bottom" | "left" | "right", string[]>>;

export const isNumberLabel = (label: string): boolean => /^\d+[.:)]?$/.test(label);

export const plainLabel = (label: string): string => label.replace(/^row +|[.:)]$/gi, "");

function rankOf(label = ""): number {
  if (isNumberLabel(label)) return Number.parseInt(label, 10);
  return /^[a-z]{1,3}$/i.test(label) ? rankOfLetters(label) : Number.NaN;
}

/** Rows of seats often skip I and O, which look like digits. */
const SKIPPED_RANKS = [rankOf("I"), rankOf("O")];

function follows(label: string, before: string): boolean {
  const step = rankOf(label) - rankOf(before);
  if (isNumberLabel(label) !== isNumberLabel(before)) return false;
  return step === 1 || (step === 2 && !isNumberLabel(label) && SKIPPED_RANKS.includes(rankOf(before) + 1));
}

/** The labels, if they count up from 0, 1 or A, from either end. */
export function counting(labels: string[]): string[] | undefined {
  const rising = rankOf(labels[0]) < rankOf(labels.at(-1)) ? labels : labels.toReversed();
  const counts = rankOf(rising[0]) <= 1 && rising.every((label, i) => i === 0 || follows(label, rising[i - 1]));
  return labels.length > 1 && counts ? labels : undefined;
}

/** A word or a mark may stand in a ruler's corner. */
export const withoutCorner = (labels: string[]): string[] =>
  /^(?:\d+|[a-z])$/i.test(labels[0]) ? labels : labels.slice(1);

/** The labels of a line that could number or letter the columns. Over packed rows they are one number. */
export function rulerIn({ kind, filled }: Line): string[] | undefined {
  return counting(kind === "number" ? [...filled[0].slice(0, 11)] : withoutCorner(filled));
}

/** The edges whose cells count. A lower ruler is there alone, or repeats the upper. */
export function countingEdges(grid: Grid): Edges {
  if (grid.length < 2) return {};
  const { line: last } = grid[grid.length - 1];
  const top = rulerIn(grid[0].line);
  const lowest = grid.length > 2 && last.kind !== "number" ? rulerIn(last) : undefined;
  const bottom = !top || String(top) === String(lowest) ? lowest : undefined;
  const between = grid.slice(top ? 1 : 0, bottom ? -1 : undefined);
  const side = (at: number): string[] | undefined =>
    counting(between.map(({ cells }) => (cells.length > 1 && cells.at(at)?.text) || ""));
  return { top, bottom, left: side(0), right: side(-1) };
}

export const edgesWhere = (edges: Edges, isRuler: (labels: string[]) => boolean): Edges =>
  Object.fromEntries(Object.entries(edges).filter(([, labels]) => labels && isRuler(labels)));

/** The labels of the rows and of the columns together, if there are both. */
export const bothWays = ({ top, bottom, left }: Edges): string[] | undefined => left && (top ?? bottom)?.concat(left);

/** All the edges of a grid that is ruled both ways. The right one must repeat the left, beyond the columns' labels. */
export function frameOf(edges: Edges, grid: Grid): Edges {
  const { top, bottom, left, right } = edges;
  const isRepeated = String(right) === String(left) && (top ?? bottom)?.length === grid[1].cells.length - 2;
  return { ...edges, right: isRepeated ? right : undefined };
}

/** Whether edges that could be cells look too much like rulers: ruled both ways, or headed `0,1,2` as by pandas. */
export function looksRuled(edges: Edges, [{ line, cells }]: Grid): boolean {
  const { top, left = [] } = edges;
  if (bothWays(edges)) return cells[0].text === "" || (isNumberLabel(left[0]) && left.length > 2);
  return top?.[0] === "0" && top.length > 2 && line.separator === ",";
}

/** The texts of the cells that no edge holds. */
export const innerText = (grid: Grid, { top, bottom, left }: Edges): string =>
  grid
    .slice(top ? 1 : 0, bottom ? -1 : undefined)
    .flatMap(({ cells }) => textsOf(cells).slice(left ? 1 : 0))
    .join("");

/** The grid inside these rulers, with their labels. Gives nothing if there are none. */
export function insideRulers(
  grid: Grid,
  { top, bottom, left, right }: Edges,
): { grid: Grid; labels: Labels } | undefined {
  if (!top && !bottom && !left && !right) return undefined;
  const inner = cropped(grid, top ? 1 : 0, grid.length - (bottom ? 1 : 0), left ? 1 : 0, right ? -1 : undefined);
  const { cells } = inner[0];
  const width = cells.length === 1 ? cells[0].text.length : cells.length;
  const ruler = top ?? bottom;
  if (ruler && ruler.length !== width) throw fault("wrongRuler", { labels: ruler.length, cells: width });
  return { grid: inner, labels: { rows: left?.map(plainLabel), cols: ruler?.map(plainLabel) } };
}

/** Under a packed ruler such as `01234`, a row's number may touch its cells, as in `0CCBDE`. */
export function withNumbersApart(grid: Grid): Grid {
  if (grid[0]?.line.kind !== "number" || !rulerIn(grid[0].line)) return grid;
  return grid.map(({ line, cells }) => ({ line, cells: cells.length === 1 ? numberApart(cells[0]) : cells }));
}

function numberApart(cell: Cell): Cell[] {
  const [, number, row] = /^(\d+)(\D+)$/.exec(cell.text) ?? [];
  if (!number) return [cell];
  const middle = cell.from + number.length;
  return [
    { ...cell, text: number, to: middle },
    { ...cell, text: row, from: middle },
  ];
}
