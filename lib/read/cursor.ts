// The place that has been reached in a document, and what the lines ahead of it are.

import type { Alphabet } from "../puzzles/alphabet.ts";
import type { Draft } from "./draft.ts";
import { hasLetters, isPackedRow, isWholeBoard, type Line, sizeIn, widthOf } from "./line.ts";
import { columnsNumbered } from "./rulers.ts";
import { type Item, scan } from "./scan.ts";
import { isRule, Judge, type Role } from "./titles.ts";

const LOOKAHEAD = 8;

export class Cursor {
  readonly judge: Judge;
  /** The rows that were read last, unless pasted code has come since. */
  previous?: Draft;
  readonly #alphabet: Alphabet;
  readonly #items: Iterator<Item>;
  readonly #ahead: (Item | undefined)[] = [];

  constructor(text: string, firstLine: number, alphabet: Alphabet) {
    this.judge = new Judge(alphabet);
    this.#alphabet = alphabet;
    this.#items = scan(text, firstLine);
  }

  peek(offset = 0): Item | undefined {
    while (this.#ahead.length <= offset) this.#ahead.push(this.#items.next().value);
    return this.#ahead[offset];
  }

  /** The item after this one, or after the blank line that follows it. */
  peekNext(): Item | undefined {
    return this.peek(this.peek(1)?.line?.fields.length === 0 ? 2 : 1);
  }

  /** Moves on, and gives the item that is then at hand. */
  skip(): Item | undefined {
    this.#ahead.shift();
    return this.peek();
  }

  /** Judges the line that is `offset` items ahead, against the best sample of the rows below it. */
  roleAt(offset: number, isFirst: boolean, draft?: Draft): Role {
    const line = this.peek(offset)?.line as Line;
    const below = this.peek(offset + 1)?.line;
    const isAlike = below && below.separator === line.separator && widthOf(below) === widthOf(line);
    if (this.judge.isSurelyRow(line, isAlike ? below : undefined)) return "row";
    if (isAlike && isPackedRow(line) && isPackedRow(below)) return this.judge.roleOf(line, below, isFirst);

    let nearest: Line | undefined;
    for (let ahead = offset + 1; ahead <= offset + LOOKAHEAD && this.peek(ahead); ahead++) {
      const candidate = this.peek(ahead)?.line;
      if (!candidate) return this.judge.roleOf(line, nearest, isFirst);
      if (this.#isAboveRows(candidate, this.peek(ahead + 1)?.line)) continue;
      const isTelling = /\w/.test(candidate.text) && this.judge.isPlainRow(candidate);
      if (isTelling) return this.judge.roleOf(line, candidate, isFirst);
      nearest ??= candidate;
    }
    if (nearest) return this.judge.roleOf(line, nearest, isFirst);
    return this.judge.roleOfLast(line, draft?.size ? undefined : this.previous?.lines.at(-1));
  }

  /** Whether a spreadsheet row of empty fields belongs to the board that this row is in. */
  keepsEmptyRows(row: Line, { size }: Draft): boolean {
    const { keepsEmptyRows, labelled } = this.#alphabet.symbols;
    const mayKeep = keepsEmptyRows || (labelled && size !== undefined);
    return mayKeep && /[,;\t|]/.test(row.separator) && !isPackedRow(row) && !isWholeBoard(row);
  }

  /** A blank line, a rule, a size or a ruler: none says what the rows look like. */
  #isAboveRows(line: Line, below: Line | undefined): boolean {
    if (line.filled.length === 0 || isRule(line) || (sizeIn(line) && below?.fields.length !== 2)) return true;
    return columnsNumbered(line) > 0 && below !== undefined && hasLetters(below);
  }
}
