// Numbered or lettered rows and columns.

import { ambiguous, BoardError } from "../../errors.ts";
import { type Alphabet, Code } from "../../puzzles/alphabet.ts";
import { count } from "../../words.ts";
import type { Line } from "./lines.ts";
import { NUMBER_LABEL } from "./style.ts";

/** The lines of a board, the fields of each that are left, and how many were dropped before those. */
export interface Grid {
  lines: Line[];
  rows: string[][];
  firstField: number;
}

const isNumber = (label: string): boolean => NUMBER_LABEL.test(label);

/** 1 for A, and 27 for AA. */
function rankOf(label = ""): number {
  if (!/^[a-z]{1,3}$/i.test(label)) return isNumber(label) ? Number.parseInt(label, 10) : Number.NaN;
  return [...label].reduce((rank, letter) => 26 * rank + (letter.charCodeAt(0) & 31), 0);
}

/** The labels, if they count up from 0, 1 or A, from either end. */
function asRuler(labels: string[]): string[] | undefined {
  const first = rankOf(labels[0]);
  const last = rankOf(labels.at(-1));
  const isNext = (label: string, i: number): boolean =>
    isNumber(label) === isNumber(labels[0]) && rankOf(label) === (first < last ? first + i : first - i);
  return labels.length > 1 && Math.min(first, last) <= 1 && labels.every(isNext) ? labels : undefined;
}

/** The labels of a line that could number or letter the columns. A word or a mark may stand in its corner. */
export function rulerIn({ kind, filled }: Line): string[] | undefined {
  if (kind === "number") return asRuler([...filled[0].slice(0, 11)]);
  return asRuler(/^(?:\d+|[a-z])$/i.test(filled[0]) ? filled : filled.slice(1));
}

/**
 * The grid inside its rulers, if it has any. Numbers beside letters are a ruler by themselves. Other labels need
 * rulers both ways, and something that settles it: a label that is no cell, or a stated height.
 */
export function insideRulers(grid: Grid, alphabet: Alphabet, height?: number): Grid | BoardError | undefined {
  const { lines, firstField } = grid;
  const last = lines.length - 1;
  const top = last > 0 ? rulerIn(lines[0]) : undefined;
  const lowest = last > 1 && lines[last].kind !== "number" ? rulerIn(lines[last]) : undefined;
  const bottom = !top || String(top) === String(lowest) ? lowest : undefined;
  const isPacked = top && lines[0].kind === "number";
  const rows = isPacked ? grid.rows.map((row) => /^(\d+)(\D+)$/.exec(row.join(" "))?.slice(1) ?? row) : grid.rows;
  const between = rows.slice(top ? 1 : 0, bottom ? -1 : undefined);
  const [left, right] = [0, -1].map((side) => asRuler(between.map((row) => (row.length > 1 && row.at(side)) || "")));
  if (!top && !bottom && !left && !right) return undefined;

  const inner = between.flatMap((row) => row.slice(left ? 1 : 0)).join("");
  const { faceOf } = alphabet.symbols;
  const isNoFace = (label: string): boolean => rows[0][0] === "" && !(isNumber(label) ? /[1-9]/ : /[a-z]/i).test(inner);
  const isNoCell = (label: string): boolean =>
    faceOf ? isNoFace(label) : alphabet.codeOf(label) === Code.Bad || (isNumber(label) ? /[a-z]/i : /\d/).test(inner);
  const bothWays = left && (top ?? bottom)?.concat(left);
  const isSettled = bothWays && (bothWays.some(isNoCell) || height === between.length);
  const isPandasHeading = top?.[0] === "0" && top.length > 2 && lines[0].separator === "," && !isNoCell("0");
  const mayBeLabels = bothWays
    ? !isSettled && ((isNumber(left[0]) && left.length > 2) || rows[0][0] === "")
    : isPandasHeading;
  if (mayBeLabels && height === undefined) {
    return ambiguous("The first row counts up, as labels do. Remove any labels, or add a size such as 4x5.");
  }
  const standsAlone = ([first = ""]: string[] = []): boolean => !faceOf && isNumber(first) && isNoCell(first);
  const [above, below, before] = [top, bottom, left].map((labels) =>
    labels && (isSettled || standsAlone(labels)) ? 1 : 0,
  );
  const after =
    standsAlone(right) ||
    (isSettled && String(right) === String(left) && (top ?? bottom)?.length === between[0].length - 2)
      ? 1
      : 0;
  if (above + below + before + after === 0) return undefined;

  const cells = rows.slice(above, rows.length - below).map((row) => row.slice(before, row.length - after));
  const width = cells[0].length === 1 ? cells[0][0].length : cells[0].length;
  const misfit = [above ? top : undefined, below ? bottom : undefined].find(
    (labels) => labels && labels.length !== width,
  );
  if (!misfit) return { lines: lines.slice(above, lines.length - below), rows: cells, firstField: firstField + before };
  const cause = `The ruler has ${count(misfit.length, "label")}, but the first row has ${count(width, "cell")}.`;
  return new BoardError("size-mismatch", `${cause} Correct the ruler or the row.`);
}
