// Text to lines and their fields. What a line is for is decided in sections.ts.

import { LIMITS } from "../../limits.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import type { Size } from "../../puzzles/board.ts";
import { type Style, styleOf } from "./style.ts";

export interface Line {
  number: number;
  /** An "empty row" is a spreadsheet's, with separators. "size" and "number" could be what they say, or rows. */
  kind: "blank" | "empty row" | "note" | "size" | "number" | "other";
  /** As it was written, less its note, which is what follows `//`. */
  raw: string;
  note?: string;
  /** Empty when the line is a single field. A space stands for any run of white space. */
  separator: string;
  fields: string[];
  /** The fields that are not empty. */
  filled: string[];
  /** Set when the line is an undamaged row, or an undamaged board on one line. */
  style?: Style;
  /** Set for the usual row, which has nothing but upper-case cells: no label, no margin, no padding. */
  packed?: string;
}

/** More than a spreadsheet has columns. */
export const MOST_FIELDS = 10 * LIMITS.side;
/** A row in brackets, as a debugging loop prints it. */
export const PRINTED = /^\s*\[([^[\]]*)\],?\s*$/;
const FENCE = /^\s*(?:```\w*|"""|\/\*+|\*\/)\s*$/;
/** The lines that frame a Markdown table or a drawn one, and Excel's hint at the separator. */
const FRAME = /^(?:(?=[-:\s]*[|+])(?=.*(?:--|:-|\|-\|))[-:|+\s]+|sep=.)$/;
const USUAL_ROW = /^(?:[A-Z.*]+|[A-Z.*](?:(?:,[A-Z.*]){1,2047}|(?: [A-Z.*]){1,2047}|(?:\t[A-Z.*]){1,2047}))$/;
const SIZE = /^(?:m ?= ?)?(\d+)(?: ?[x×] ?| (?:n ?= ?)?)(\d+)$/i;

/** A run of blank lines comes as one, a fence as a blank line, and a table's frame not at all. */
export function* linesOf(text: string, firstNumber: number, alphabet: Alphabet): Generator<Line> {
  let number = firstNumber;
  let lastKind = "blank";
  for (let from = 0; from < text.length; number++) {
    const end = text.indexOf("\n", from);
    const written = text.slice(from, end < 0 ? text.length : end);
    from += written.length + 1;
    const line = usualRow(written, number, alphabet) ?? lineOf(written, number, alphabet);
    if (!line) continue;
    if (line.kind !== "blank" || lastKind !== "blank") yield line;
    lastKind = line.kind;
  }
}

/** The line that `lineOf` would give, several times as fast. */
function usualRow(raw: string, number: number, alphabet: Alphabet): Line | undefined {
  if (raw === "") return { number, kind: "blank", raw, separator: "", fields: [], filled: [] };
  if (!USUAL_ROW.test(raw)) return undefined;
  const separator = raw[1] === "," || raw[1] === " " || raw[1] === "\t" ? raw[1] : "";
  const fields = separator ? raw.split(separator) : [raw];
  const packed = separator ? fields.join("") : raw;
  if (!alphabet.spells(packed)) return undefined;
  const labels = !alphabet.symbols.faceOf && /[A-Z]/.test(packed) ? "upper" : undefined;
  const style: Style = { layout: separator ? "cells" : "packed", separator, width: packed.length, labels };
  return { number, kind: "other", raw, separator, fields, filled: fields, style, packed };
}

function lineOf(text: string, number: number, alphabet: Alphabet): Line | undefined {
  if (FRAME.test(text) && !(alphabet.symbols.faceOf && !/--/.test(text))) return undefined;
  const written = FENCE.test(text) ? "" : text;
  const noteAt = written.search(/(?<!:)\/\//);
  const [raw, note] = noteAt < 0 ? [written] : [written.slice(0, noteAt), written.slice(noteAt + 2).trim()];
  const content = PRINTED.exec(raw)?.[1] ?? raw;
  const separator = separatorOf(content);
  const fields = split(content, separator).map(unquoted);
  const filled = fields.filter(Boolean);
  const style = styleOf(filled, fields.length, separator, alphabet);
  let kind: Line["kind"] = "other";
  if (filled.length === 0 && note !== undefined) kind = "note";
  else if (filled.length === 0) kind = separator ? "empty row" : "blank";
  else if (content === raw && sizeIn(filled)) kind = "size";
  else if (content === raw && filled.length === 1 && /^\d+$/.test(filled[0])) kind = "number";
  return { number, kind, raw, note, separator, fields, filled, style };
}

/** Tabs that stand beside spaced fields are indentation. */
function separatorOf(text: string): string {
  for (const separator of "|;,") if (text.includes(separator)) return separator;
  if (/\S[^\S\t]+\S/.test(text) && !/\S\t+\S|\t\t$/.test(text)) return " ";
  return text.includes("\t") ? "\t" : "";
}

function split(text: string, separator: string): string[] {
  if (separator === " ") return text.trim().split(/\s+/, MOST_FIELDS);
  const inner = separator === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
  return separator === "" ? [text] : inner.split(separator, MOST_FIELDS);
}

/** CSV doubles the quotes in a field, and Markdown puts a backslash before `*` and `#`. */
function unquoted(field: string): string {
  const text = field.trim();
  if (text.length < 2) return text;
  return (/^(?:".*"|'.*'|“.*”|`.*`)$/.test(text) ? text.slice(1, -1).trim() : text).replace(/\\(?=[*#])|"(?=")/g, "");
}

/** What the line says, without the empty fields around it. */
export const textOf = ({ raw, fields, filled, separator }: Line): string =>
  unquoted(filled.length === fields.length && separator !== "|" ? raw : filled.join(separator === "," ? ", " : " "));

/** The size that the fields could state, as `4 5` or `4x5`. */
export function sizeIn(filled: string[]): Required<Size> | undefined {
  const sides = filled.length <= 3 ? SIZE.exec(filled.join(" ")) : null;
  return sides ? { rows: Number(sides[1]), cols: Number(sides[2]) } : undefined;
}
