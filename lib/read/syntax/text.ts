// Text as a sheet: rows of text, CSV and Markdown tables.

import { lineOf, masked } from "./csv.ts";
import { endOfLine, plainRowsAt } from "./plain.ts";
import type { Cursor, Line, PlainRows, PlainRule, Sheet } from "./sheet.ts";

const FENCE = /^\s*(?:```\w*|"""|\/\*+|\*\/)\s*$/;
const FRAME = /^(?=[-:\s]*[|+])(?=.*(?:--|:-|\|-\|))[-:|+\s]+$/;
/** Excel's hint at the separator. */
const SEPARATOR_HINT = /^\s*"?sep=(.)"?\s*$/;
const OPENS_QUOTED_CELL = /^(?:[^[]*[,;\t])?"/;
const MOST_LINES_IN_ROW = 20;

/** The text's lines end in `\n` alone, and the first has this number. */
export const sheetOfText =
  (text: string, firstLine: number): Sheet =>
  () =>
    new TextCursor(text, firstLine);

/** A fence comes as a blank line. */
class TextCursor implements Cursor {
  readonly #text: string;
  #from = 0;
  #number: number;
  #separator?: string;

  constructor(text: string, firstLine: number) {
    this.#text = text;
    this.#number = firstLine;
  }

  next(): Line | undefined {
    const offset = this.#from;
    if (offset >= this.#text.length) return undefined;
    const number = this.#number;
    const written = this.#takeRow();
    if (written === "" || FENCE.test(written)) return blank(number, offset);
    const hint = SEPARATOR_HINT.exec(written)?.[1];
    this.#separator = hint ?? this.#separator;
    if (hint) return blank(number, offset);
    const line = lineOf(written, number, this.#separator);
    if (FRAME.test(written) && this.#isAtBars(offset)) line.kind = "frame";
    line.offset = offset;
    return line;
  }

  takePlain(rule: PlainRule, first: Line | undefined, height: number | undefined): PlainRows | undefined {
    const found = plainRowsAt(this.#text, first?.offset ?? this.#from, rule.cells);
    if (!found || found.rows.length < 2 || found.rows.length !== (height ?? found.rows.length)) return undefined;
    const { rows, separator, end } = found;
    const after = this.#text.slice(end, endOfLine(this.#text, end));
    if (after !== "" && !rule.closer.test(after)) return undefined;
    const line = first?.number ?? this.#number;
    this.#from = end;
    this.#number = line + rows.length;
    return { line, separator, rows };
  }

  /** One line, or the several over which a quoted cell of CSV goes on. */
  #takeRow(): string {
    const text = this.#text;
    const first = text.slice(this.#from, endOfLine(text, this.#from));
    let row = first;
    let lines = 1;
    const isOpen = (): boolean => row.includes('"') && masked(row).includes('"');
    while (isOpen() && lines < MOST_LINES_IN_ROW && OPENS_QUOTED_CELL.test(first)) {
      row = text.slice(this.#from, endOfLine(text, this.#from + row.length + 1));
      lines++;
    }
    const goesOn = lines > 1 && !isOpen() && /[,;\t]/.test(masked(row));
    this.#from += (goesOn ? row : first).length + 1;
    this.#number += goesOn ? lines : 1;
    return goesOn ? row : first;
  }

  /** Whether the line that was just taken has bars, or stands beside one that has. */
  #isAtBars(offset: number): boolean {
    const before = this.#text.lastIndexOf("\n", offset - 2) + 1;
    return this.#text.slice(before, endOfLine(this.#text, this.#from)).includes("|");
  }
}

function blank(number: number, offset: number): Line {
  return { number, kind: "blank", raw: "", separator: "", cells: [], filled: [], offset };
}
