// Lines to sections: each a heading and the rows under it. Every line has a role, and what has no other is a row.

import { LIMITS } from "../../limits.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import type { Size } from "../../puzzles/board.ts";
import { isGap, type Line, type Lines, sizeIn } from "./lines.ts";
import { rulerIn } from "./rulers.ts";
import { agree, type Style } from "./style.ts";
import { isMarked, titleIn } from "./titles.ts";

export interface Section {
  /** What parts it from the rows before it, if anything does. */
  opener?: Line;
  /** The last block of titles, of which the first gives the name. */
  titles: Line[];
  name?: string;
  size?: Size & { line?: number };
  style: Style;
  /** The number of the first row's line. */
  line: number;
  /** Rulers too. `height` counts those past the limit as well, which are not kept. */
  rows: Line[];
  height: number;
  /** A usual board has its cells here, and no lines in `rows`. */
  packed?: string[];
}

/** More lines of words than this in one block, or two of one length, could be a board of something other than cells. */
const MOST_TITLES = 2;
/** Enough for titles, a size, a ruler, a damaged row and two good ones. */
const LINES_TO_LOOK_AT = 12;
const MOST_ROWS = LIMITS.side + 3;

export const NO_STYLE: Style = { layout: "packed", separator: "", width: 0 };

/**
 * `style` is that of the section before, and `height` cuts rows that stand back to back into boards. What follows the
 * last board is a section with no rows.
 */
export function takeSection(lines: Lines, style: Style, alphabet: Alphabet, height?: number): Section {
  const usual = height ? undefined : lines.takeUsualBoard();
  if (usual) {
    const { opener, line, packed } = usual;
    return { opener, titles: [], style: usual.style, line, rows: [], height: packed.length, packed };
  }
  const section: Section = { titles: [], style, line: 0, rows: [], height: 0 };
  readHeading(section, lines, alphabet);
  if (height) section.size = { rows: height };
  section.line = lines.peek()?.number ?? 0;
  readRows(section, lines, alphabet, section.style.layout === "board" ? 1 : height);
  return section;
}

function readHeading(section: Section, lines: Lines, alphabet: Alphabet): void {
  for (let line = lines.peek(), block: Line[] = []; line; lines.take(), line = lines.peek()) {
    if (line.kind !== "blank") section.style = styleAhead(lines, alphabet) ?? section.style;
    const isMargin = line.kind === "empty row" && !section.size && lines.peek(1)?.style?.layout !== "cells";
    if (isMargin || partsBoards(line, lines, section.style, alphabet)) {
      if (!section.opener || line.kind === "blank") section.opener = line;
      block = [];
    } else if (!section.size && isSize(line, lines, section.style)) {
      section.size = { ...sizeIn(line.filled), line: line.number };
    } else {
      const title = titleIn(line, alphabet, section.style);
      const mayBeBoard = block.length === MOST_TITLES || block[0]?.raw.length === line.raw.length;
      if (title === undefined || mayBeInFrontRow(line, lines.peek(1), alphabet)) return;
      if (mayBeBoard && !isMarked(line) && !isMarked(block[0])) return;
      if (block.length === 0) Object.assign(section, { titles: block, name: title });
      if (block.length < MOST_TITLES) block.push(line);
    }
  }
}

/** In a sheet of seats, a word that is not at the left edge may be the name of someone who sits there. */
const isAmongSeats = (line: Line | undefined, { hasAisles }: Alphabet): boolean =>
  hasAisles && line?.fields[0] === "" && !isMarked(line);

const mayBeInFrontRow = (line: Line, next: Line | undefined, alphabet: Alphabet): boolean =>
  isAmongSeats(line, alphabet) && next?.style?.layout === "cells" && !rulerIn(next);

const isTitle = (line: Line, style: Style, alphabet: Alphabet): boolean =>
  !agree(line.style, style) && titleIn(line, alphabet, style) !== undefined;

/** A break, or an empty row above a title. A heading takes these too, or a section could end without taking a line. */
function partsBoards(line: Line, lines: Lines, style: Style, alphabet: Alphabet): boolean {
  if (isBreak(line, style, alphabet)) return true;
  const below = line.kind === "empty row" ? lines.peek(1) : undefined;
  return below !== undefined && isTitle(below, style, alphabet) && !isAmongSeats(below, alphabet);
}

function readRows(section: Section, lines: Lines, alphabet: Alphabet, most = Number.POSITIVE_INFINITY): void {
  const { style, size, rows } = section;
  for (let line = lines.peek(); line && section.height < most; lines.take(), line = lines.peek()) {
    const isComplete = section.height >= (size?.rows ?? 0);
    const isPause = line.kind === "note" || partsBoards(line, lines, style, alphabet);
    if (isPause && isComplete) return;
    // Among separate numbers, two of them are a short row, unless a size says that the board is complete.
    const mayBeSize = !holdsNumbers(style) || (size && isComplete) || !line.style;
    const mayBeInBackRow = alphabet.hasAisles && style.layout === "cells" && !(size && isComplete) && !isMarked(line);
    if (
      section.height > 0 &&
      !isPause &&
      ((isTitle(line, style, alphabet) && !mayBeInBackRow) || (mayBeSize && isSize(line, lines, style)))
    ) {
      return;
    }
    if (!isPause && ++section.height <= MOST_ROWS) rows.push(line);
  }
}

/** The style of the next board: that of two undamaged lines in a row that agree, or else of its last one. */
function styleAhead(lines: Lines, alphabet: Alphabet): Style | undefined {
  const [styles, ofRows]: Style[][] = [[], []];
  for (let i = 0, line = lines.peek(); line && i < LINES_TO_LOOK_AT; line = lines.peek(++i)) {
    if (isGap(line, alphabet) ? ofRows.length > 0 : line.kind === "size" && ofRows.some(({ labels }) => labels)) break;
    if (line.packed && line.style?.labels && agree(styles.at(-1), line.style)) return line.style;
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

/** A blank line, an empty row where it is no part of a board, or a line of dashes that is not as long as a row. */
function isBreak({ kind, raw, separator, packed }: Line, style: Style, { symbols }: Alphabet): boolean {
  if (kind === "empty row") return !symbols.keepsEmptyRows || style.layout !== "cells" || separator !== style.separator;
  const dashes = packed ? undefined : /^\s*([-=_~]{3,})\s*$/.exec(raw)?.[1];
  return kind === "blank" || (dashes !== undefined && (style.layout !== "packed" || dashes.length !== style.width));
}

const holdsNumbers = ({ layout, labels }: Style): boolean => layout === "cells" && (labels ?? "numbers") === "numbers";

/** Two numbers are no size where they could as well be a row of the board, or a ruler over two columns. */
function isSize(line: Line, lines: Lines, style: Style): boolean {
  if (line.kind !== "size" || (holdsNumbers(style) && agree(line.style, style))) return false;
  const isOverTwoRows = lines.peek(2)?.kind === "other" && lines.peek(2)?.separator === style.separator;
  return !(isOverTwoRows && /^(?:0,1|1,2)$/.test(line.filled.join()));
}
