// The lines of a room's sheet, each with its squares.

import { MARKS } from "../../../room/floor.ts";
import { isDamagedBoard } from "../letters/style.ts";
import type { Rows } from "../table/rows.ts";
import { DASHES, isSize } from "../table/sections.ts";
import { NO_STYLE, type Row } from "../table/style.ts";
import { countOf, isNumber, isOfRoom, type Square, squaresOf, startsLegend } from "./squares.ts";

export interface PlanLine extends Row {
  squares: Square[];
  isInLegend: boolean;
  /** A line of dashes counts as blank too. */
  isBlank: boolean;
}

const LINES_TO_LOOK_AT = 60;

/** The lines that come next. Each learns from the one before it whether it is in a legend, and keeps its squares. */
export function* linesAhead(rows: Rows, most: number): Generator<PlanLine> {
  let isUnderLegend = false;
  for (let i = 0, row = rows.peek(); row && i < most; row = rows.peek(++i)) {
    const line: Row & Partial<PlanLine> = row;
    line.isInLegend ??= line.filled.length > 0 && (isUnderLegend || startsLegend(line));
    line.isBlank ??= line.kind === "blank" || DASHES.test(line.raw);
    line.squares ??= line.isBlank ? [] : squaresOf(line, isUnderLegend);
    isUnderLegend = line.isInLegend;
    yield line as PlanLine;
  }
}

/** The next line. The one after it is looked at too, while this one can still tell it of a legend. */
export const nextLine = (rows: Rows): PlanLine | undefined => [...linesAhead(rows, 2)][0];

export const holdsSeats = ({ squares }: PlanLine): boolean => squares.some(isOfRoom);

export const isGap = ({ kind, isBlank }: PlanLine): boolean => isBlank || kind === "empty row";

/** Whether the next room is written in separate cells, and not in packed rows. */
export function isPlanAhead(rows: Rows): boolean {
  const found = { packed: 0, separate: 0, asides: 0 };
  for (const line of linesAhead(rows, LINES_TO_LOOK_AT)) {
    if ((isGap(line) && found.packed + found.separate > 0) || Math.abs(found.packed - found.separate) > 1) break;
    if ((line.style?.labels && line.style.layout !== "cells") || isDamagedBoard(line, MARKS)) found.packed++;
    else if (holdsSeats(line) && line.kind !== "size") found.separate++;
    else found.asides += Number(line.kind === "size" && line.separator !== " ") + countOf(line.squares, "aside");
  }
  return found.separate > found.packed || (found.packed === 0 && found.asides > 0);
}

/** Two numbers are a size if they have an `x` between them, or if what follows is no row of numbered seats. */
export function statesSize(line: PlanLine, rows: Rows): boolean {
  if (line.kind !== "size") return false;
  if (/[x×=]/i.test(line.raw)) return true;
  const below = [...rows.below(line, 4)].filter(({ filled }) => filled.length > 0).slice(0, 2);
  return below.some(isUnnumbered) && isSize(line, rows, { ...NO_STYLE, separator: below[0].separator });
}

function isUnnumbered(row: Row): boolean {
  const squares = squaresOf(row).filter((square) => isOfRoom(square) && square.kind !== "letter");
  if (squares.length === 0) return row.style !== undefined;
  return 2 * squares.filter(isNumber).length <= squares.length;
}
