// Usual rows have nothing but upper-case cells: no label, no margin, no padding. One pass reads them.

import { LIMITS } from "../../limits.ts";
import { type Alphabet, Code } from "../../puzzles/alphabet.ts";
import type { Style } from "./style.ts";

enum Char {
  Newline = 0x0a,
  Star = 0x2a,
  Dot = 0x2e,
  A = 0x41,
  Z = 0x5a,
}

/** Usual rows that are alike and follow each other. */
export interface UsualRows {
  /** Their cells, without separators. */
  packed: string[];
  style: Style;
  /** Where the line after them starts. */
  end: number;
}

export function usualRowsAt(text: string, from: number, alphabet: Alphabet): UsualRows | undefined {
  const second = text[from + 1];
  const separator = second === "," || second === " " || second === "\t" ? second : "";
  const length = endOfLine(text, from) - from;
  const packed: string[] = [];
  let end = from;
  while (isEndOfLine(text, end + length) && packed.length < LIMITS.side) {
    const row = separator
      ? separatedCells(text, end, end + length, separator, alphabet)
      : packedCells(text, end, end + length, alphabet);
    if (!row) break;
    packed.push(row);
    end += length + 1;
  }
  if (packed.length === 0) return undefined;
  const labels = !alphabet.symbols.faceOf && packed.some(hasLetter) ? "upper" : undefined;
  return { packed, style: { layout: separator ? "cells" : "packed", separator, width: packed[0].length, labels }, end };
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

const isEndOfLine = (text: string, at: number): boolean =>
  at < text.length ? text.charCodeAt(at) === Char.Newline : at === text.length;

const hasLetter = (row: string): boolean => row.charCodeAt(0) >= Char.A || /[A-Z]/.test(row);

function packedCells(text: string, from: number, to: number, alphabet: Alphabet): string | undefined {
  for (let at = from; at < to; at++) if (!isCell(text.charCodeAt(at), alphabet)) return undefined;
  return text.slice(from, to);
}

function separatedCells(
  text: string,
  from: number,
  to: number,
  separator: string,
  alphabet: Alphabet,
): string | undefined {
  const width = (to - from + 1) / 2;
  if (!Number.isInteger(width) || width > LIMITS.side) return undefined;
  const cells = new Array<number>(width);
  for (let at = from, col = 0; at < to; at += 2, col++) {
    cells[col] = text.charCodeAt(at);
    if (!isCell(cells[col], alphabet) || (col > 0 && text[at - 1] !== separator)) return undefined;
  }
  return String.fromCharCode(...cells);
}

function isCell(char: number, alphabet: Alphabet): boolean {
  const isUsual = (char >= Char.A && char <= Char.Z) || char === Char.Dot || char === Char.Star;
  return isUsual && alphabet.codeOfChar(char) !== Code.Bad;
}
