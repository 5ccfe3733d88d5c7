// One line of text, to its cells. Quoting is that of RFC 4180, and the separator is the line's own.

import { LIMITS } from "../../limits.ts";
import { type Cell, filledIn, kindOf, type Line } from "./sheet.ts";

/** More than a spreadsheet has columns. */
export const MOST_CELLS_IN_LINE = 10 * LIMITS.side;

const PRINTED = /^\s*\[[^[\]]*\],?\s*$/;
const QUOTED = /(?<=^|[\s,;|[])"[^"]*(?:""[^"]*){0,9999}"(?=$|[\s,;|\]])/g;
/** As in `A1 (left, front)`. */
const TAGS = /(?<=\w) ?\(\p{L}[^()\t]{0,80}\)/gu;
const IN_QUOTES = /^(?:"[\s\S]*"|'.*'|“.*”|`.*`)$/;
/** CSV doubles the quotes in a cell, and Markdown puts a backslash before `*` and `#`. */
const ESCAPE = /\\(?=[*#])|"(?=")/g;
const NEEDS_UNQUOTING = /["'“`\\]/;

/** The text with letters in place of quoted cells and tags, so that nothing in them is taken for a separator. */
export function masked(text: string): string {
  const mask = ({ length }: string): string => "x".repeat(length);
  const unquoted = text.includes('"') ? text.replace(QUOTED, mask) : text;
  return text.includes("(") ? unquoted.replace(TAGS, mask) : unquoted;
}

/** `stated` is the separator that the file names, if it names one. */
export function lineOf(text: string, number: number, stated?: string): Line {
  const whole = masked(text);
  const noteAt = whole.includes("//") ? whole.search(/(?<!:)\/\//) : -1;
  const raw = noteAt < 0 ? text : text.slice(0, noteAt);
  const note = noteAt < 0 ? undefined : text.slice(noteAt + "//".length).trim();
  const outer = whole.slice(0, raw.length);
  const isPrinted = PRINTED.test(outer);
  const from = isPrinted ? outer.indexOf("[") + 1 : 0;
  const content = isPrinted ? outer.slice(from, outer.lastIndexOf("]")) : outer;
  const separator = stated && content.includes(stated) ? stated : separatorOf(content);
  const cells = cellsOf(raw, content, from, separator);
  if (NEEDS_UNQUOTING.test(raw)) cells.forEach(unquote);
  const filled = filledIn(cells);
  const kind = isPrinted && filled.length > 0 ? "other" : kindOf(filled, separator, note);
  return { number, kind, raw, note, separator, cells, filled, isPrinted };
}

/**
 * The one that the line has most of, as the others are then part of a cell or slips. A comma before a space is part of
 * the words, if anything else parts the cells. A tab is indentation or padding unless it stands between cells.
 */
function separatorOf(text: string): string {
  const hasTabs = text.includes("\t") && /[^\s,;]\t+[^\s,;]|[^\s,;]\t\t$/.test(text);
  const found = [..."|\t;,"].filter((separator) => (separator === "\t" ? hasTabs : text.includes(separator)));
  if (found.length > 1) {
    const counts = found.map((separator) => text.replaceAll(", ", "").split(separator, MOST_CELLS_IN_LINE).length);
    return found[counts.indexOf(Math.max(...counts))];
  }
  if (found.length === 1) return found[0];
  if (/\S[^\S\t]+\S/.test(text)) return " ";
  return text.includes("\t") ? "\t" : "";
}

/** `content` is masked, and stands in `raw` from `offset` on. */
function cellsOf(raw: string, content: string, offset: number, separator: string): Cell[] {
  const cells: Cell[] = [];
  if (separator === " ") {
    for (const { 0: word, index } of content.matchAll(/\S+/g)) {
      if (cells.push(cellAt(raw, offset + index, offset + index + word.length)) === MOST_CELLS_IN_LINE) break;
    }
    return cells;
  }
  const [first, last] = separator === "|" ? insideBars(content) : [0, content.length];
  for (let from = first; from <= last && cells.length < MOST_CELLS_IN_LINE; ) {
    const next = separator === "" ? -1 : content.indexOf(separator, from);
    const to = next < 0 ? last : next;
    cells.push(cellAt(raw, offset + from, offset + to));
    from = to + 1;
  }
  return cells;
}

/** A Markdown row may have a bar at either end. */
function insideBars(text: string): [from: number, to: number] {
  const from = text.trimStart().startsWith("|") ? text.indexOf("|") + 1 : 0;
  return [from, text.trimEnd().endsWith("|") ? Math.max(from, text.lastIndexOf("|")) : text.length];
}

function cellAt(raw: string, start: number, end: number): Cell {
  const padded = raw.slice(start, end);
  const text = padded.trim();
  const from = text.length === padded.length ? start : start + padded.indexOf(text);
  return { text, from, to: from + text.length };
}

function unquote(cell: Cell): void {
  if (cell.text.length < 2) return;
  if (IN_QUOTES.test(cell.text)) {
    const { text, from, to } = cellAt(cell.text, 1, cell.text.length - 1);
    Object.assign(cell, { text, from: cell.from + from, to: cell.from + to });
  }
  const text = cell.text.replace(ESCAPE, "").replaceAll("\n", " ");
  if (text !== cell.text) Object.assign(cell, { text, written: cell.text });
}
