// Lines to sections: each a heading and the rows under it. Every line has a role, and what has no other is a row.

import { LIMITS } from "../../limits.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import type { Size } from "../../puzzles/board.ts";
import type { Queue } from "../../queue.ts";
import { type Line, sizeIn } from "./lines.ts";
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
  /** Rulers too. `height` counts those past the limit as well, which are not kept. */
  rows: Line[];
  height: number;
}

/** More lines of words than this in one block, or two of one length, could be a board of something other than cells. */
const MOST_TITLES = 2;
/** Enough for titles, a size, a ruler, a damaged row and two good ones. */
const LINES_TO_LOOK_AT = 12;
const MOST_ROWS = LIMITS.side + 3;

/** `height` cuts rows that stand back to back into boards. What follows the last board is a section with no rows. */
export function* sectionsOf(lines: Queue<Line>, alphabet: Alphabet, height?: number): Generator<Section> {
  for (let style: Style = { layout: "packed", separator: "", width: 0 }; lines.peek(); ) {
    const section: Section = { titles: [], style, rows: [], height: 0 };
    readHeading(section, lines, alphabet);
    if (height) section.size = { rows: height };
    style = section.style;
    readRows(section, lines, alphabet, style.layout === "board" ? 1 : height);
    yield section;
  }
}

function readHeading(section: Section, lines: Queue<Line>, alphabet: Alphabet): void {
  for (let line = lines.peek(), block: Line[] = []; line; lines.take(), line = lines.peek()) {
    if (line.kind !== "blank") section.style = styleAhead(lines, alphabet) ?? section.style;
    const isMargin = line.kind === "empty row" && !section.size && lines.peek(1)?.style?.layout !== "cells";
    if (isMargin || isBreak(line, section.style, alphabet)) {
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

function readRows(section: Section, lines: Queue<Line>, alphabet: Alphabet, most = Number.POSITIVE_INFINITY): void {
  const { style, size, rows } = section;
  const isTitle = (line?: Line) => line && !agree(line.style, style) && titleIn(line, alphabet, style) !== undefined;
  for (let line = lines.peek(); line && section.height < most; lines.take(), line = lines.peek()) {
    const isComplete = section.height >= (size?.rows ?? 0);
    const isAboveTitle = line.kind === "empty row" && isTitle(lines.peek(1)) && !isAmongSeats(lines.peek(1), alphabet);
    const isGap = line.kind === "note" || isAboveTitle || isBreak(line, style, alphabet);
    if (isGap && isComplete) return;
    // Among separate numbers, two of them are a short row, unless a size says that the board is complete.
    const mayBeSize = !holdsNumbers(style) || (size && isComplete) || !line.style;
    const mayBeInBackRow = alphabet.hasAisles && style.layout === "cells" && !(size && isComplete) && !isMarked(line);
    if (
      section.height > 0 &&
      !isGap &&
      ((isTitle(line) && !mayBeInBackRow) || (mayBeSize && isSize(line, lines, style)))
    )
      return;
    if (!isGap && ++section.height <= MOST_ROWS) rows.push(line);
  }
}

/** The style of the next board: that of two undamaged lines in a row that agree, or else of its last one. */
function styleAhead(lines: Queue<Line>, alphabet: Alphabet): Style | undefined {
  const [styles, ofRows]: Style[][] = [[], []];
  for (let i = 0, line = lines.peek(); line && i < LINES_TO_LOOK_AT; line = lines.peek(++i)) {
    const isGap = line.kind === "blank" || (line.kind === "empty row" && !alphabet.symbols.keepsEmptyRows);
    if (isGap ? ofRows.length > 0 : line.kind === "size" && ofRows.some(({ labels }) => labels)) break;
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
function isSize(line: Line, lines: Queue<Line>, style: Style): boolean {
  if (line.kind !== "size" || (holdsNumbers(style) && agree(line.style, style))) return false;
  const isOverTwoRows = lines.peek(2)?.kind === "other" && lines.peek(2)?.separator === style.separator;
  return !(isOverTwoRows && /^(?:0,1|1,2)$/.test(line.filled.join()));
}
