// Text to lines and their fields. What a line is for is decided in sections.ts.

import { LIMITS } from "../../limits.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import type { Size } from "../../puzzles/board.ts";
import { type Style, styleOf } from "./style.ts";
import { endOfLine, usualRowsAt } from "./usual.ts";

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
  /** The cells of a usual row. */
  packed?: string;
}

export interface UsualBoard {
  opener: Line;
  /** The number of its first row's line. */
  line: number;
  packed: string[];
  style: Style;
}

/** More than a spreadsheet has columns. */
export const MOST_FIELDS = 10 * LIMITS.side;
/** A row in brackets, as a debugging loop prints it. */
export const PRINTED = /^\s*\[([^[\]]*)\],?\s*$/;
const FENCE = /^\s*(?:```\w*|"""|\/\*+|\*\/)\s*$/;
/** The lines that frame a Markdown table or a drawn one, and Excel's hint at the separator. */
const FRAME = /^(?:(?=[-:\s]*[|+])(?=.*(?:--|:-|\|-\|))[-:|+\s]+|sep=.)$/;
const QUOTING = /["'“`\\]/;
const SIZE = /^(?:m ?= ?)?(\d+)(?: ?[x×] ?| (?:n ?= ?)?)(\d+)$/i;

/** A run of blank lines comes as one, a fence as a blank line, and a table's frame not at all. */
export class Lines {
  readonly #text: string;
  readonly #alphabet: Alphabet;
  /** The lines that have been looked at but not taken, and where the one after them starts. */
  readonly #ahead: Line[] = [];
  #from = 0;
  #number: number;
  #isAfterBlank = true;

  constructor(text: string, firstNumber: number, alphabet: Alphabet) {
    this.#text = text;
    this.#number = firstNumber;
    this.#alphabet = alphabet;
  }

  peek(distance = 0): Line | undefined {
    while (this.#ahead.length <= distance && this.#from < this.#text.length) this.#readLine();
    return this.#ahead[distance];
  }

  take(): Line | undefined {
    this.peek();
    return this.#ahead.shift();
  }

  /** If a gap comes next, then two or more usual rows, and then a blank line, the same gap or the end, takes them. */
  takeUsualBoard(): UsualBoard | undefined {
    const opener = this.peek();
    if (!opener || !isGap(opener, this.#alphabet) || this.#ahead.length > 1) return undefined;
    const rows = usualRowsAt(this.#text, this.#from, this.#alphabet);
    if (!rows || rows.packed.length < 2) return undefined;
    const { packed, style, end } = rows;
    const after = this.#text.slice(end, endOfLine(this.#text, end));
    if (after !== "" && after !== opener.raw) return undefined;
    const line = this.#number;
    this.#ahead.pop();
    this.#from = end;
    this.#number += packed.length;
    this.#isAfterBlank = false;
    return { opener, line, packed, style };
  }

  #readLine(): void {
    const end = endOfLine(this.#text, this.#from);
    const written = this.#text.slice(this.#from, end);
    const number = this.#number++;
    this.#from = end + 1;
    const line = usualLine(written, number, this.#alphabet) ?? lineOf(written, number, this.#alphabet);
    if (!line) return;
    if (line.kind !== "blank" || !this.#isAfterBlank) this.#ahead.push(line);
    this.#isAfterBlank = line.kind === "blank";
  }
}

export const isGap = ({ kind }: Line, { symbols }: Alphabet): boolean =>
  kind === "blank" || (kind === "empty row" && !symbols.keepsEmptyRows);

export function* linesOf(text: string, firstNumber: number, alphabet: Alphabet): Generator<Line> {
  const lines = new Lines(text, firstNumber, alphabet);
  for (let line = lines.take(); line; line = lines.take()) yield line;
}

/** The line that `lineOf` would give, several times as fast. */
function usualLine(raw: string, number: number, alphabet: Alphabet): Line | undefined {
  if (raw === "") return { number, kind: "blank", raw, separator: "", fields: [], filled: [] };
  const row = usualRowsAt(raw, 0, alphabet);
  if (!row) return undefined;
  const { style } = row;
  const [packed] = row.packed;
  const fields = style.separator ? packed.split("") : [raw];
  return { number, kind: "other", raw, separator: style.separator, fields, filled: fields, style, packed };
}

function lineOf(text: string, number: number, alphabet: Alphabet): Line | undefined {
  if (FRAME.test(text) && !(alphabet.symbols.faceOf && !/--/.test(text))) return undefined;
  const written = FENCE.test(text) ? "" : text;
  const noteAt = written.search(/(?<!:)\/\//);
  const [raw, note] = noteAt < 0 ? [written] : [written.slice(0, noteAt), written.slice(noteAt + 2).trim()];
  const content = PRINTED.exec(raw)?.[1] ?? raw;
  const separator = separatorOf(content);
  const fields = split(content, separator).map(QUOTING.test(content) ? unquoted : trimmed);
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

const trimmed = (field: string): string => field.trim();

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
