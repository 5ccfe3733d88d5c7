// Lines to sections: each a heading and the rows under it. Every line has a role, and what has no other is a row.

import { LIMITS } from "../../../limits.ts";
import { MOST_CELLS } from "../../../puzzles/board.ts";
import type { Size } from "../../entry.ts";
import { type Line, type PlainRows, sizeIn } from "../../syntax/sheet.ts";
import type { Rows } from "./rows.ts";
import { agree, type Row, type Style } from "./style.ts";

export interface Section {
  /** What parts it from the rows before it, if anything does. */
  opener?: Row;
  /** The last block of titles, of which the first gives the name. */
  titles: Row[];
  name?: string;
  size?: Size & { line?: Row };
  style: Style;
  /** Rulers too. `height` counts those past the limit as well, which are not kept. */
  rows: Row[];
  height: number;
  /** A board of plain rows is here, and has no lines in `rows`. */
  plain?: PlainRows;
}

/** What a dialect says about the lines around its boards. */
export interface HeadingRules {
  /** Whether the line parts boards wherever it stands. */
  isGap(line: Line): boolean;
  /** The name that the line gives, if it is a title. `section` holds the rows above it, and `rows` has those below. */
  titleIn(line: Row, section: Section, rows: Rows): string | undefined;
  /** Whether a title cannot be anything else, however many stand together. */
  isSureTitle(line: Row): boolean;
}

/** More lines of words than this in one block, or two of one length, could be a board of something other than cells. */
const MOST_TITLES = 2;
const MOST_TITLES_KEPT = 20;
/** Enough for titles, a size, a ruler, a damaged row and two good ones. */
const LINES_TO_LOOK_AT = 12;
/** With room for rulers and margins. */
const MOST_ROWS = LIMITS.side + 3;
const MOST_CELLS_KEPT = 1.1 * MOST_CELLS;

export const DASHES = /^\s*([-=_~]{3,}|\+(?:-{3,}\+)+)\s*$/;

export const newSection = (style: Style): Section => ({ titles: [], style, rows: [], height: 0 });

/** One column of separate cells looks like packed rows, but for its stated size. */
export const isPacked = ({ style, size, rows }: Section): boolean =>
  style.layout === "packed" && size?.cols !== 1 && rows.some((row) => row.style);

/** If a gap and then plain rows come next, as in most large files, takes them without looking at each line. */
export function takePlainSection(rows: Rows, style: Style, rules: HeadingRules): Section {
  const section = newSection(style);
  const first = rows.peek();
  if (first && rules.isGap(first)) section.opener = rows.take();
  takePlainRows(section, rows);
  return section;
}

export function takePlainRows(section: Section, rows: Rows): boolean {
  const plain = rows.takePlain(section.size?.rows);
  if (!plain) return false;
  const { separator } = plain;
  section.style = { layout: separator ? "cells" : "packed", separator, width: plain.rows[0].length, labels: "upper" };
  section.plain = plain;
  section.height = plain.rows.length;
  return true;
}

/** `height` cuts rows that stand back to back into boards. What follows the last board is a section with no rows. */
export function fillSection(section: Section, rows: Rows, rules: HeadingRules, height?: number): Section {
  readHeading(section, rows, rules);
  if (height) section.size = { rows: height };
  if (!takePlainRows(section, rows)) readRows(section, rows, rules, section.style.layout === "board" ? 1 : height);
  return section;
}

function readHeading(section: Section, rows: Rows, rules: HeadingRules): void {
  for (let line = rows.peek(), block: Row[] = []; line; rows.take(), line = rows.peek()) {
    if (line.kind !== "blank") section.style = styleAhead(rows, rules) ?? section.style;
    const isMargin = line.kind === "empty row" && !section.size && rows.peek(1)?.style?.layout !== "cells";
    if (isMargin || partsBoards(line, section, rows, rules)) {
      if (!section.opener || line.kind === "blank") section.opener = line;
      block = [];
    } else if (!section.size && isSize(line, rows, section.style)) {
      section.size = { ...sizeIn(line.filled), line };
    } else {
      const title = rules.titleIn(line, section, rows);
      const mayBeBoard = block.length >= MOST_TITLES || block[0]?.raw.length === line.raw.length;
      if (title === undefined || (mayBeBoard && !rules.isSureTitle(line) && !rules.isSureTitle(block[0]))) return;
      if (block.length === 0) Object.assign(section, { titles: block, name: title });
      if (block.length < MOST_TITLES_KEPT) block.push(line);
    }
  }
}

/** A break, or an empty row above a title. A heading takes these too, or a section could end without taking a line. */
function partsBoards(line: Row, section: Section, rows: Rows, rules: HeadingRules): boolean {
  if (rules.isGap(line) || isBreak(line, section.style)) return true;
  const below = line.kind === "empty row" ? rows.peek(1) : undefined;
  return below !== undefined && rules.titleIn(below, section, rows) !== undefined;
}

function readRows(section: Section, rows: Rows, rules: HeadingRules, most = Number.POSITIVE_INFINITY): void {
  const { style, size } = section;
  const keep = keeperOf(section);
  for (let line = rows.peek(); line && section.height < most; rows.take(), line = rows.peek()) {
    const isComplete = section.height >= (size?.rows ?? 0);
    const isPause = line.kind === "note" || partsBoards(line, section, rows, rules);
    if (isPause && isComplete) return;
    if (isPause) continue;
    // Among separate numbers, two of them are a short row, unless a size says that the board is complete.
    const mayBeSize = !holdsNumbers(style) || (size && isComplete) || !line.style;
    const isTitle = !agree(line.style, style) && rules.titleIn(line, section, rows) !== undefined;
    if (section.height > 0 && (isTitle || (mayBeSize && isSize(line, rows, style)))) return;
    keep(line);
  }
}

/** Adds rows to a section, and past the limits only counts them. Empty rows past the limits do not count. */
export function keeperOf(section: Section): (line: Row) => void {
  let cells = 0;
  return (line) => {
    cells += line.cells.length;
    const fits = section.height < MOST_ROWS && cells <= MOST_CELLS_KEPT;
    if (fits) section.rows.push(line);
    if (fits || line.filled.length > 0) section.height++;
  };
}

/** The style of the next board: that of two undamaged lines in a row that agree, or else of its last one. */
function styleAhead(rows: Rows, rules: HeadingRules): Style | undefined {
  const styles: Style[] = [];
  const ofRows: Style[] = [];
  for (let i = 0, line = rows.peek(); line && i < LINES_TO_LOOK_AT; line = rows.peek(++i)) {
    if (rules.isGap(line) ? ofRows.length > 0 : line.kind === "size" && ofRows.some(({ labels }) => labels)) break;
    if (line.style?.labels === "upper" && agree(styles.at(-1), line.style)) return line.style;
    if (line.style) styles.push(line.style);
    if (line.style && line.kind === "other") ofRows.push(line.style);
  }
  const model = styles.find((style, i) => agree(styles[i - 1], style)) ?? ofRows.at(-1) ?? styles.at(-1);
  // In a sheet, a row with one number in it looks like a packed row with margins.
  const isSparse = model?.layout === "packed" && model.labels === "numbers";
  const style =
    styles.find((each) => isSparse && each.layout === "cells" && each.separator === model.separator) ?? model;
  return style && { ...style, labels: model?.labels ?? ofRows.findLast(({ labels }) => labels)?.labels };
}

/** An empty row that is not written as the board's rows are, or a line of dashes that is not as long as a row. */
function isBreak({ kind, raw, separator }: Row, style: Style): boolean {
  if (kind === "empty row") return style.layout !== "cells" || separator !== style.separator;
  const dashes = DASHES.exec(raw)?.[1];
  return dashes !== undefined && (style.layout !== "packed" || dashes.length !== style.width);
}

const holdsNumbers = ({ layout, labels }: Style): boolean => layout === "cells" && (labels ?? "numbers") === "numbers";

/** Two numbers are no size where they could as well be a row of the board, or a ruler over two columns. */
export function isSize(line: Row, rows: Rows, style: Style): boolean {
  if (line.kind !== "size" || (holdsNumbers(style) && agree(line.style, style))) return false;
  const [, second] = rows.below(line, 2);
  const isOverTwoRows = second?.kind === "other" && second.separator === style.separator;
  return !(isOverTwoRows && /^(?:0,1|1,2)$/.test(line.filled.join()));
}
