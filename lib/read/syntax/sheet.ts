// A sheet is lines of cells that know where they came from. Text, CSV, Markdown and workbooks all become one.

import { clip, printable } from "../../words.ts";
import type { Spot } from "../faults.ts";

export interface Cell {
  /** Trimmed, and without its quotes and escapes. */
  text: string;
  /** Its characters in its line. They are -1 where it stands in no text. */
  from: number;
  to: number;
  /** Those characters, where they hold an escape. */
  written?: string;
  /** In a workbook, such as `C4`. */
  address?: string;
  /** How many cells it is merged over. The others are empty. */
  merged?: { rows: number; cols: number };
}

export interface Line {
  number: number;
  /**
   * An "empty row" is a spreadsheet's, with separators, and a "frame" is a rule of a drawn table. A "size" is two
   * numbers and a "number" is one; they could be rows too.
   */
  kind: "blank" | "empty row" | "frame" | "note" | "size" | "number" | "other";
  /** As it was written, less its note, which is what follows `//`. */
  raw: string;
  note?: string;
  /** Empty when the line is a single cell. A space stands for any run of white space. */
  separator: string;
  cells: Cell[];
  /** The texts of the cells that are not empty. */
  filled: string[];
  /** It is a row in brackets, as a debugging loop prints it. */
  isPrinted?: boolean;
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** Where it starts in a text. */
  offset?: number;
}

/** Rows that are alike and follow each other, and have nothing but cells of one character. */
export interface PlainRows {
  line: number;
  separator: string;
  /** Their cells, without separators. */
  rows: string[];
}

/** What plain rows must be like to be taken. */
export interface PlainRule {
  /** By ASCII code, 1 for a cell. */
  cells: Uint8Array;
  /** Matches the line that may follow them. */
  closer: RegExp;
}

export interface Cursor {
  next(): Line | undefined;
  /** Takes two or more plain rows at once, and just `height` if it is given. They start at `first`, or else next. */
  takePlain?(rule: PlainRule, first: Line | undefined, height: number | undefined): PlainRows | undefined;
}

/** Each call starts again from the first line. */
export type Sheet = () => Cursor;

export const NO_CELL: Cell = { text: "", from: -1, to: -1 };

const SIZE = /^(?:m ?= ?)?(\d+)(?: ?[x×] ?| (?:n ?= ?)?)(\d+)$/i;

/** The size that the cells could state, as `4 5` or `4x5`. */
export function sizeIn(filled: string[]): { rows: number; cols: number } | undefined {
  const sides = filled.length <= 3 ? SIZE.exec(filled.join(" ")) : null;
  return sides ? { rows: Number(sides[1]), cols: Number(sides[2]) } : undefined;
}

export function kindOf(filled: string[], separator: string, note: string | undefined): Line["kind"] {
  if (filled.length === 0 && note !== undefined) return "note";
  if (filled.length === 0) return separator ? "empty row" : "blank";
  if (sizeIn(filled)) return "size";
  return filled.length === 1 && /^\d+$/.test(filled[0]) ? "number" : "other";
}

export function filledIn(cells: Cell[]): string[] {
  const filled: string[] = [];
  for (const { text } of cells) if (text !== "") filled.push(text);
  return filled;
}

export const isFilled = ({ text }: Cell): boolean => text !== "";

/** What the line says, without the empty cells around it. */
export function textOf({ raw, cells, filled, separator }: Line): string {
  const isWhole = filled.length > 1 && filled.length === cells.length && separator !== "|";
  return isWhole ? raw.trim() : filled.join(separator === "," ? ", " : " ");
}

const LONGEST_SHEET_NAME = 31;

export const addressOf = (sheet: string | undefined, cell: Cell | undefined): string | undefined =>
  sheet === undefined ? undefined : `${printable(clip(sheet, LONGEST_SHEET_NAME))}!${cell?.address ?? ""}`;

export const spotOn = ({ number, sheet, cells }: Line, cell = cells.find(isFilled) ?? cells[0]): Spot => ({
  line: number,
  address: addressOf(sheet, cell),
});
