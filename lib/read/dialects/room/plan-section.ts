// Which lines belong to a room whose seats are separate cells: the seats, and the words above, between and below them.

import { LIMITS } from "../../../limits.ts";
import { isFilled, sizeIn, textOf } from "../../syntax/sheet.ts";
import type { Rows } from "../table/rows.ts";
import { keeperOf, type Section, takePlainRows } from "../table/sections.ts";
import { HASH } from "../table/titles.ts";
import { holdsSeats, isGap, linesAhead, nextLine, type PlanLine, statesSize } from "./plan-lines.ts";
import { areLabelled, countOf, isOfRoom, type Square } from "./squares.ts";

/** Its `rows` go from the first line that has seats or a ruler to the last. */
export interface Plan extends Section {
  rows: PlanLine[];
  above: PlanLine[];
  below: PlanLine[];
}

const MOST_LINES_ABOVE = 100;
/** The last rows tell how a room is written, and where its left edge is. */
const ROWS_TO_LOOK_AT = 20;

/** `partsAtEmptyRow`: an empty row is no aisle. `height` cuts rows that stand back to back into rooms. */
export function takePlan(section: Section, rows: Rows, partsAtEmptyRow: boolean, height?: number): Plan {
  const plan: Plan = { ...section, rows: [], above: [], below: [] };
  takeHeading(plan, rows);
  if (height) plan.size = { rows: height };
  if (plan.above.every(isTitleAtMost) && takePlainRows(plan, rows)) return plan;
  const keep = keeperOf(plan);
  for (let line = nextLine(rows); line && plan.height !== height; line = nextLine(rows)) {
    const isShort = plan.height < (plan.size?.rows ?? 0);
    const isRow = holdsSeats(line) && !statesSize(line, rows);
    const { own, goesOn } = isRow ? { own: [line], goesOn: true } : linesBetween(rows, plan, isShort, partsAtEmptyRow);
    for (const _ of own) rows.take();
    if (!goesOn) return { ...plan, below: own };
    if (plan.height === 0) plan.style = { layout: "cells", separator: line.separator, width: line.cells.length };
    // Until a stated size is reached, blank lines are only spacing.
    own.filter(({ kind, isBlank }) => kind !== "note" && !(isBlank && isShort)).forEach(keep);
  }
  return plan;
}

const isTitleAtMost = ({ squares }: PlanLine): boolean =>
  countOf(squares, "empty", "title") === squares.length && countOf(squares, "title") < 2;

/** The name is the first of the last block of titles. */
function takeHeading(plan: Plan, rows: Rows): void {
  let isNewBlock = true;
  for (let line = nextLine(rows); line; rows.take(), line = nextLine(rows)) {
    if (!plan.size && statesSize(line, rows)) {
      plan.size = { ...sizeIn(line.filled), line };
      continue;
    }
    if (holdsSeats(line)) return;
    if (isGap(line) && (!plan.opener || line.isBlank)) plan.opener = line;
    const name: string | undefined = isNewBlock ? titleOf(line) : undefined;
    if (name !== undefined) Object.assign(plan, { name, titles: [line] });
    isNewBlock = isGap(line) || (isNewBlock && name === undefined);
    if (plan.above.push(line) > MOST_LINES_ABOVE) plan.above.shift();
  }
}

function titleOf(line: PlanLine): string | undefined {
  const words = line.squares.filter(({ kind }) => kind === "title" || kind === "word");
  if (words.length === 0) return line.filled.length === 0 ? line.note : undefined;
  const isAllWords = words.length === line.squares.filter(isFilled).length;
  return (isAllWords ? textOf(line) : words.map(({ text }) => text).join(" ")).replace(HASH, "");
}

/** Of the lines up to the next seats: those that are this room's, and whether those seats are too. */
function linesBetween(
  rows: Rows,
  plan: Plan,
  isShort: boolean,
  partsAtEmptyRow: boolean,
): { own: PlanLine[]; goesOn: boolean } {
  const { lines, next } = linesUpToSeats(rows);
  const endsAt = (gap: number): { own: PlanLine[]; goesOn: boolean } => ({
    own: lines.slice(0, Math.max(0, gap)),
    goesOn: false,
  });
  if (!next) return endsAt(lines.length);
  const last = plan.rows.slice(-ROWS_TO_LOOK_AT);
  const heading = isShort ? -1 : headingIn(lines, last);
  if (heading >= 0) return endsAt(lines.slice(0, heading).findLastIndex(isGap));
  const isComplete = plan.size !== undefined && !isShort && lines.some(isGap);
  if (isComplete || !holdsSeats(next) || statesSize(next, rows)) return endsAt(lines.findLastIndex(isGap));

  // Labels show by themselves whether they go on; marks after a gap may be another room's.
  const mayPart = !isShort && !areLabelled(last.flatMap(({ squares }) => squares));
  const gap = mayPart
    ? lines.findLastIndex(({ kind, isBlank }) => isBlank || (kind === "empty row" && partsAtEmptyRow))
    : -1;
  return gap < 0 ? { own: lines, goesOn: true } : endsAt(gap);
}

/** Seats may be packed rows too, after a gap. */
function linesUpToSeats(rows: Rows): { lines: PlanLine[]; next?: PlanLine } {
  const lines: PlanLine[] = [];
  for (const line of linesAhead(rows, LIMITS.side)) {
    const isPacked = line.style?.labels !== undefined && line.style.layout !== "cells";
    if (holdsSeats(line) || (isPacked && lines.some(isGap))) return { lines, next: line };
    lines.push(line);
  }
  return { lines };
}

/** The last line that could head another room. Words that touch the seats above, and not those below, cannot. */
function headingIn(lines: PlanLine[], above: PlanLine[]): number {
  const edge = Math.min(...above.flatMap(({ squares }) => squares.find(isOfRoom)?.x ?? []));
  // Between separators, indentation moves no word out of the first column.
  const isSpaced = above.some(({ separator }) => separator === " ");
  const headsAt = ({ kind, x }: Square, column: number): boolean =>
    kind === "title" || (kind === "word" && (isSpaced ? x : Math.min(x, column)) <= edge);
  const isHeading = ({ kind, squares }: PlanLine): boolean => kind === "note" || squares.some(headsAt);
  const firstGap = lines.findIndex(isGap);
  return lines.findLastIndex((line, i) => i > firstGap && isHeading(line));
}
