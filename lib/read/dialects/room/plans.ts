// Which lines belong to a room whose seats are separate cells: the seats, and the words above, between and below them.

import { LIMITS } from "../../../limits.ts";
import { isFilled, sizeIn, textOf } from "../../syntax/sheet.ts";
import type { Rows } from "../table/rows.ts";
import { isSize, keeperOf, type Section } from "../table/sections.ts";
import type { Row } from "../table/style.ts";
import { HASH } from "../table/titles.ts";
import { countOf, isNumber, isOfRoom, type Square, squaresOf, startsLegend } from "./squares.ts";

export interface PlanLine extends Row {
  squares: Square[];
  isInLegend: boolean;
}

/** Its `rows` go from the first line that has seats or a ruler to the last. */
export interface Plan extends Section {
  rows: PlanLine[];
  above: PlanLine[];
  below: PlanLine[];
}

const LINES_TO_LOOK_AT = 60;
const MOST_WORDS_KEPT = 100;

/** The lines that come next, each with its squares. */
export function* linesAhead(rows: Rows, most: number): Generator<PlanLine> {
  let isUnderLegend = false;
  for (let i = 0, row = rows.peek(); row && i < most; row = rows.peek(++i)) {
    const line: Row & Partial<PlanLine> = row;
    line.isInLegend ??= line.filled.length > 0 && (isUnderLegend || startsLegend(line));
    line.squares ??= squaresOf(line, isUnderLegend);
    isUnderLegend = line.isInLegend;
    yield line as PlanLine;
  }
}

export const holdsSeats = ({ squares }: PlanLine): boolean => squares.some(isOfRoom);

const isGap = ({ kind }: Row): boolean => kind === "blank" || kind === "empty row";

/** Whether the next room is written in separate cells, and not in packed rows. */
export function isPlanAhead(rows: Rows): boolean {
  const found = { packed: 0, separate: 0, asides: 0 };
  for (const line of linesAhead(rows, LINES_TO_LOOK_AT)) {
    if ((isGap(line) && found.packed + found.separate > 0) || Math.abs(found.packed - found.separate) > 2) break;
    if (line.style?.labels && line.style.layout !== "cells") found.packed++;
    else if (holdsSeats(line) && line.kind !== "size") found.separate++;
    else found.asides += Number(line.kind === "size" && line.separator !== " ") + countOf(line.squares, "aside");
  }
  return found.separate > found.packed || (found.packed === 0 && found.asides > 0);
}

/** `partsAtEmptyRow`: an empty row is no aisle. `height` cuts rows that stand back to back into rooms. */
export function takePlan(section: Section, rows: Rows, partsAtEmptyRow: boolean, height?: number): Plan {
  const plan: Plan = { ...section, rows: [], above: [], below: [] };
  takeHeading(plan, rows);
  if (height) plan.size = { rows: height };
  const keep = keeperOf(plan);
  const marks = { seats: 0, labels: 0 };
  for (let [line] = linesAhead(rows, 1); line && plan.height !== height; [line] = linesAhead(rows, 1)) {
    if (holdsSeats(line) && !statesSize(line, rows)) {
      marks.seats += countOf(line.squares, "seat", "cross");
      marks.labels +=
        line.kind === "size" || plan.height > 0 || !line.squares.some(isNumber) ? countOf(line.squares, "label") : 0;
      if (plan.height === 0) plan.style = { layout: "cells", separator: line.separator, width: line.cells.length };
      keep(line);
      rows.take();
      continue;
    }
    const isInMarks = marks.seats >= marks.labels && marks.seats > 0;
    const parts = ({ kind }: Row): boolean =>
      isInMarks && (kind === "blank" || (kind === "empty row" && partsAtEmptyRow));
    const isShort = plan.height < (plan.size?.rows ?? 0);
    const { own, goesOn } = linesBetween(rows, plan, isShort ? () => false : parts);
    for (const each of own) {
      const isSpacing = each.kind === "note" || (each.kind === "blank" && isShort);
      if (!goesOn) plan.below.push(each);
      else if (!isSpacing) keep(each);
      rows.take();
    }
    if (!goesOn) break;
  }
  return plan;
}

/** The name is the first of the last block of titles. */
function takeHeading(plan: Plan, rows: Rows): void {
  let isNewBlock = true;
  for (let [line] = linesAhead(rows, 2); line; [line] = linesAhead(rows, 2)) {
    if (!plan.size && statesSize(line, rows)) plan.size = { ...sizeIn(line.filled), line };
    else if (holdsSeats(line)) return;
    else if (isGap(line)) {
      if (!plan.opener || line.kind === "blank") plan.opener = line;
      isNewBlock = true;
    } else if (isNewBlock && titleOf(line) !== undefined) {
      Object.assign(plan, { name: titleOf(line), titles: [line] });
      isNewBlock = false;
    }
    if (line.kind !== "size" && plan.above.push(line) > MOST_WORDS_KEPT) plan.above.shift();
    // The line below learns from this one whether it is in a legend.
    Array.from(linesAhead(rows, 2));
    rows.take();
  }
}

export function titleOf(line: PlanLine): string | undefined {
  const words = line.squares.filter(({ kind }) => kind === "title" || kind === "word");
  if (words.length === 0) return line.filled.length === 0 ? line.note : undefined;
  const isAllWords = words.length === line.squares.filter(isFilled).length;
  return (isAllWords ? textOf(line) : words.map(({ text }) => text).join(" ")).replace(HASH, "");
}

/** Two numbers are a size if they have an `x` between them, or if what follows is no row of numbered seats. */
function statesSize(line: PlanLine, rows: Rows): boolean {
  if (line.kind !== "size") return false;
  if (/[x×=]/i.test(line.raw)) return true;
  const below = [...rows.below(line, 4)].filter(({ filled }) => filled.length > 0).slice(0, 2);
  const isUnnumbered = (row: Row): boolean => {
    const squares = squaresOf(row).filter(isOfRoom);
    return squares.length === 0
      ? row.style !== undefined
      : squares.some((square) => square.kind !== "letter" && !isNumber(square)) &&
          2 * squares.filter(isNumber).length <= squares.length;
  };
  return below.some(isUnnumbered) && isSize(line, rows, { layout: "packed", separator: below[0].separator, width: 0 });
}

/** Of the lines up to the next seats: those that are this room's, and whether these seats are too. */
function linesBetween(rows: Rows, plan: Plan, parts: (line: Row) => boolean): { own: PlanLine[]; goesOn: boolean } {
  const lines: PlanLine[] = [];
  let next: PlanLine | undefined;
  for (const line of linesAhead(rows, LIMITS.side)) {
    const isPacked = line.style?.labels !== undefined && line.style.layout !== "cells" && line.style.width > 1;
    if (holdsSeats(line) || (isPacked && lines.some(isGap))) next = line;
    if (next) break;
    lines.push(line);
  }
  if (!next) return { own: lines, goesOn: false };
  const edge = Math.min(
    ...plan.rows.slice(-LINES_TO_LOOK_AT).map(({ squares }) => squares.find(isOfRoom)?.x ?? Number.POSITIVE_INFINITY),
  );
  const isHeading = ({ kind, squares }: PlanLine): boolean =>
    kind === "note" ||
    squares.some((square) => square.kind === "title" || (square.kind === "word" && square.x <= edge));
  const isShort = plan.height < (plan.size?.rows ?? 0);
  // Words that touch the seats above, and not those below, are this room's.
  const firstGap = lines.findIndex(isGap);
  const heading = isShort ? -1 : lines.findLastIndex((line, i) => i > firstGap && isHeading(line));
  if (heading >= 0)
    return { own: lines.slice(0, Math.max(0, lines.slice(0, heading).findLastIndex(isGap))), goesOn: false };
  const startsAnother = !holdsSeats(next) || statesSize(next, rows) || (plan.size && !isShort && lines.some(isGap));
  const gap = startsAnother ? Math.max(0, lines.findLastIndex(isGap)) : lines.findLastIndex(parts);
  return gap < 0 ? { own: lines, goesOn: true } : { own: lines.slice(0, gap), goesOn: false };
}
