// One line of text or of a spreadsheet, split into fields, before anyone knows whether it is a row.

import { dsvFormat } from "d3-dsv";
import { LIMITS } from "../limits.ts";
import type { Size } from "./entry.ts";

export interface Line {
  number: number;
  /** Without the space around it. */
  text: string;
  /** "" when there is one field and nothing that could separate it from another. */
  separator: string;
  fields: string[];
  /** The fields that are not empty. */
  filled: string[];
}

const FORMATS = Object.fromEntries([...",;\t|"].map((separator) => [separator, dsvFormat(separator)]));
const QUOTED = /^['“”‘’](.*)['“”‘’]$/;

export const csvFields = (text: string, separator: string): string[] => FORMATS[separator].parseRows(text)[0] ?? [];

/** Tabs may also be indentation, so they separate only where nothing else does. */
export const separatorOf = (raw: string): string | undefined =>
  /[|,;]/.exec(raw.replace(/"[^"]*"/g, ""))?.[0] ?? /\t/.exec(raw)?.[0];

/** Far more than a row of the widest board has, however it is spaced. A longer line is not worth splitting. */
const MOST_SEPARATORS = 16 * LIMITS.side;

export function hasTooManyFields(raw: string): boolean {
  if (raw.length <= MOST_SEPARATORS) return false;
  const separators = /[,;|\t]|[^\S\t]+/g;
  for (let found = 0; separators.test(raw); ) if (++found > MOST_SEPARATORS) return true;
  return false;
}

/** Cells with one kind of separator between them, and nothing else. */
const PLAIN = /^[\w.*#]*(?:([ ,;\t])[\w.*#]*(?:\1[\w.*#]*)*)?$/;

/** Most lines need no unquoting and no trimming. A very long one would overflow the pattern's stack. */
export function splitPlainLine(raw: string, number: number): Line | undefined {
  const match = raw.length > MOST_SEPARATORS ? null : PLAIN.exec(raw);
  if (!match) return undefined;
  const [, separator] = match;
  if (!separator) return lineOf(number, raw, "", raw === "" ? [] : [raw]);
  const line = lineOf(number, raw.trim(), separator, raw.split(separator));
  return separator === " " && line.filled !== line.fields ? undefined : line;
}

export function splitLine(raw: string, number: number): Line {
  const text = raw.trim();
  const separator = separatorOf(raw) ?? "";
  const inner = separator === "\t" ? raw : separator === "|" ? text.replace(/^\||\|$/g, "") : text;
  const line = lineOf(
    number,
    text,
    separator,
    (separator ? csvFields(inner, separator) : text ? [text] : []).map(unquoted),
  );
  // One field may hold the whole row with spaces in it, perhaps after the row's number.
  const { filled } = line;
  const holdsRow = filled.length === 1 || (filled.length === 2 && isIndex(filled[0]));
  return holdsRow && /\s/.test(filled[filled.length - 1])
    ? lineOf(number, text, " ", filled.join(" ").split(/\s+/).map(unquoted))
    : line;
}

export const lineOf = (number: number, text: string, separator: string, fields: string[]): Line => ({
  number,
  text,
  separator,
  fields,
  filled: fields.includes("") ? fields.filter(Boolean) : fields,
});

function unquoted(field: string): string {
  if (field.length < 2) return field.trim();
  const text = field.trim();
  return /^"[^"]*"$/.test(text) ? text.slice(1, -1).trim() : text.replace(QUOTED, "$1");
}

export const isNumber = (field: string): boolean => /^\d+$/.test(field);

/** A number that counts a row or a board: `3`, `3.`, `3:` or `3)`. */
export const isIndex = (field: string): boolean => /^\d+[.:)]?$/.test(field);

export const hasLetters = (line: Line): boolean => line.filled.some((field) => /[a-z]/i.test(field));

/** A spreadsheet row of empty fields. */
export const isEmptyRow = (line: Line): boolean => line.filled.length === 0 && line.fields.length > 1;

/** The whole row stands in one field. A number between separators is a cell, not a row. */
export const isPackedRow = ({ filled, fields }: Line): boolean =>
  filled.length === 1 && (fields.length === 1 || (filled[0].length > 1 && !isNumber(filled[0])));

export const widthOf = (line: Line): number => (isPackedRow(line) ? line.filled[0] : line.fields).length;

/** Several packed rows, which make a whole board. */
export function isWholeBoard({ filled }: Line): boolean {
  if (filled.length < 2) return false;
  const rows = filled.filter((field) => field.length > 1 && /[a-z]|^\D+$/i.test(field)).length;
  return rows >= 2 && 2 * rows >= filled.length - 1;
}

/** Two positive numbers and nothing else, as in `4 5`, `4,5,,,` and `4x5`. */
export function sizeIn({ filled, fields, text, separator }: Line): Required<Size> | undefined {
  if (filled.length > 3 || separator === "[" || !/^[1-9]/.test(filled[0] ?? "")) return undefined;
  const sides = filled.length === 2 ? fields.slice(0, 2) : (/^(\d+) ?[x×] ?(\d+)[\s,;]*$/.exec(text)?.slice(1) ?? []);
  if (sides.length !== 2 || !sides.every((side) => /^[1-9]\d{0,8}$/.test(side))) return undefined;
  return { rows: Number(sides[0]), cols: Number(sides[1]) };
}
