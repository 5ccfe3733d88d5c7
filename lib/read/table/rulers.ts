// Numbered or lettered rows and columns.

import { ambiguous, BoardError } from "../../errors.ts";
import { type Alphabet, Code } from "../../puzzles/alphabet.ts";
import type { Labels } from "../../puzzles/labels.ts";
import { count } from "../../words.ts";
import type { Line } from "./lines.ts";
import { NUMBER_LABEL } from "./style.ts";

/** The lines of a board, the fields of each that are left, and how many were dropped before those. */
export interface Grid {
  lines: Line[];
  rows: string[][];
  firstField: number;
  labels?: Labels;
}

const isNumber = (label: string): boolean => NUMBER_LABEL.test(label);

/** 1 for A, and 27 for AA. */
function rankOf(label = ""): number {
  if (!/^[a-z]{1,3}$/i.test(label)) return isNumber(label) ? Number.parseInt(label, 10) : Number.NaN;
  return [...label].reduce((rank, letter) => 26 * rank + (letter.charCodeAt(0) & 31), 0);
}

/** Rows of seats often skip I and O, which look like digits. */
const SKIPPED_RANKS = [rankOf("I"), rankOf("O")];

function follows(label: string, before: string): boolean {
  const step = rankOf(label) - rankOf(before);
  if (isNumber(label) !== isNumber(before)) return false;
  return step === 1 || (step === 2 && !isNumber(label) && SKIPPED_RANKS.includes(rankOf(before) + 1));
}

/** The labels, if they count up from 0, 1 or A, from either end. */
function asRuler(labels: string[]): string[] | undefined {
  const rising = rankOf(labels[0]) < rankOf(labels.at(-1)) ? labels : labels.toReversed();
  const counts = rankOf(rising[0]) <= 1 && rising.every((label, i) => i === 0 || follows(label, rising[i - 1]));
  return labels.length > 1 && counts ? labels : undefined;
}

const holdsSeat = (cells: string[]): boolean => cells.some((cell) => /^[^.x]/i.test(cell));

/** No number is a cell of a room, so its seats may be numbered in any order: odd and even, or from 101. */
const asSeatNumbers = (labels: string[]): string[] | undefined =>
  labels.every(isNumber) && new Set(labels).size > 2 ? labels : undefined;

/** The labels down one side. In a room, an aisle or a wall needs none. */
function sideRuler(rows: string[][], side: number, isRoom: boolean): string[] | undefined {
  const labels = rows.filter((row) => !isRoom || holdsSeat(row)).map((row) => (row.length > 1 && row.at(side)) || "");
  return isRoom ? (asRuler(labels.map(plain)) ?? asSeatNumbers(labels)) : asRuler(labels);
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
  const isRoom = !alphabet.symbols.labelled;
  if (last < 1) return undefined;
  const top = rulerIn(lines[0]) ?? (isRoom ? asSeatNumbers(lines[0].filled) : undefined);
  const lowest = last > 1 && lines[last].kind !== "number" ? rulerIn(lines[last]) : undefined;
  const bottom = !top || String(top) === String(lowest) ? lowest : undefined;
  const isPacked = top && lines[0].kind === "number";
  const rows = isPacked ? grid.rows.map((row) => /^(\d+)(\D+)$/.exec(row.join(" "))?.slice(1) ?? row) : grid.rows;
  const between = rows.slice(top ? 1 : 0, bottom ? -1 : undefined);
  const [left, right] = [0, -1].map((side) => sideRuler(between, side, isRoom));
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
  const standsAlone = (labels: string[] = []): boolean =>
    !faceOf && labels.some((label) => (isNumber(label) || alphabet.hasAisles) && isNoCell(label));
  const [above, below, before] = [top, bottom, left].map((labels) =>
    labels && (isSettled || standsAlone(labels)) ? 1 : 0,
  );
  const after =
    standsAlone(right) ||
    (isSettled && String(right) === String(left) && (top ?? bottom)?.length === between[0].length - 2)
      ? 1
      : 0;
  if (above + below + before + after === 0) return undefined;

  const inside = (row: string[]): string[] => row.slice(before, row.length - after);
  const body = rows.slice(above, rows.length - below);
  const cells = body.map(inside);
  const width = cells[0].length === 1 ? cells[0][0].length : cells[0].length;
  const ruler = (above ? top : undefined) ?? (below ? bottom : undefined);
  const fields = inside(rows[above ? 0 : last]);
  const skipsAisles = isRoom && fields.length === width && fitsSeats(fields, cells);
  if (ruler && ruler.length !== width && !skipsAisles) {
    const cause = `The ruler has ${count(ruler.length, "label")}, but the first row has ${count(width, "cell")}.`;
    return new BoardError("size-mismatch", `${cause} Correct the ruler or the row.`);
  }
  const labels = {
    rows: before ? body.map(([label]) => plain(label)) : undefined,
    cols: (ruler && skipsAisles ? fields : ruler)?.map(plain),
  };
  return { lines: lines.slice(above, lines.length - below), rows: cells, firstField: firstField + before, labels };
}

const fitsSeats = (labels: string[], rows: string[][]): boolean =>
  labels.every((label, col) => label !== "" || !holdsSeat(rows.map((row) => row[col] ?? "")));

const plain = (label: string): string => label.replace(/^row +|[.:)]$/gi, "");
