// A sheet's lines as a dialect sees them, with as much look-ahead as it wants.

import type { Cursor, Line, PlainRows, PlainRule, Sheet } from "../../syntax/sheet.ts";
import type { Row, Style } from "./style.ts";

export interface RowRules {
  styleOf(line: Line): Style | undefined;
  /** Whether a line that looks like a table's frame is one. */
  isFrame(line: Line): boolean;
  plain: PlainRule;
}

/** A run of blank lines comes as one, and a table's frame not at all. */
export class Rows {
  readonly #cursor: Cursor;
  readonly #rules: RowRules;
  /** The lines that have been looked at but not taken. */
  readonly #ahead: Row[] = [];
  #isAfterBlank = true;

  constructor(sheet: Sheet, rules: RowRules) {
    this.#cursor = sheet();
    this.#rules = rules;
  }

  peek(distance = 0): Row | undefined {
    while (this.#ahead.length <= distance && this.#readLine());
    return this.#ahead[distance];
  }

  take(): Row | undefined {
    this.peek();
    return this.#ahead.shift();
  }

  /** At most this many of the lines below one that has been looked at. */
  *below(row: Row, most: number): Generator<Row> {
    const start = this.#ahead.indexOf(row) + 1;
    for (let i = start, line = this.peek(i); line && i < start + most; line = this.peek(++i)) yield line;
  }

  takePlain(height?: number): PlainRows | undefined {
    const plain = this.#cursor.takePlain?.(this.#rules.plain, this.#ahead[0], height);
    if (!plain) return undefined;
    this.#ahead.length = 0;
    this.#isAfterBlank = false;
    return plain;
  }

  #readLine(): boolean {
    const line: Row | undefined = this.#cursor.next();
    if (!line) return false;
    if (line.kind === "frame" && this.#rules.isFrame(line)) return true;
    if (line.kind === "frame") line.kind = "other";
    if (line.kind !== "blank") line.style = this.#rules.styleOf(line);
    if (line.kind !== "blank" || !this.#isAfterBlank) this.#ahead.push(line);
    this.#isAfterBlank = line.kind === "blank";
    return true;
  }
}

/** Upper-case letters, `.` and `*`, as far as they are cells. A spreadsheet's empty row may end the rows, or not. */
export function plainRule(isCell: (char: string) => boolean, endsAtEmptyRow: boolean): PlainRule {
  const isPlain = (char: string): boolean => /[A-Z.*]/.test(char) && isCell(char);
  const cells = Uint8Array.from({ length: 128 }, (_, code) => Number(isPlain(String.fromCharCode(code))));
  return { cells, closer: endsAtEmptyRow ? /^[,\t]*$/ : /^$/ };
}
