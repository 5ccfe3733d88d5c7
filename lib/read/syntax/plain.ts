// Plain rows have nothing but cells of one character: no label, no margin, no padding. One pass reads them.

import { LIMITS } from "../../limits.ts";

const NEWLINE = 0x0a;

/** The rows that are alike and follow each other from here on, and where the line after them starts. */
export function plainRowsAt(
  text: string,
  from: number,
  isCell: Uint8Array,
): { rows: string[]; separator: string; end: number } | undefined {
  const second = text[from + 1];
  const separator = second === "," || second === " " || second === "\t" ? second : "";
  const length = endOfLine(text, from) - from;
  const rows: string[] = [];
  let end = from;
  while (isEndOfLine(text, end + length) && rows.length < LIMITS.side) {
    const row = separator
      ? separatedCells(text, end, end + length, separator, isCell)
      : packedCells(text, end, end + length, isCell);
    if (!row) break;
    rows.push(row);
    end += length + 1;
  }
  return rows.length > 0 ? { rows, separator, end } : undefined;
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

const isEndOfLine = (text: string, at: number): boolean =>
  at < text.length ? text.charCodeAt(at) === NEWLINE : at === text.length;

function packedCells(text: string, from: number, to: number, isCell: Uint8Array): string | undefined {
  for (let at = from; at < to; at++) if (!isCell[text.charCodeAt(at)]) return undefined;
  return text.slice(from, to);
}

function separatedCells(
  text: string,
  from: number,
  to: number,
  separator: string,
  isCell: Uint8Array,
): string | undefined {
  const width = (to - from + 1) / 2;
  if (!Number.isInteger(width) || width > LIMITS.side) return undefined;
  const cells = new Array<number>(width);
  for (let at = from, col = 0; at < to; at += 2, col++) {
    cells[col] = text.charCodeAt(at);
    if (!isCell[cells[col]] || (col > 0 && text[at - 1] !== separator)) return undefined;
  }
  return String.fromCharCode(...cells);
}
