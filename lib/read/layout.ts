// Where the boards of a document begin and end. Each is a heading (titles, then perhaps a size line),
// followed by a pasted statement, a line of packed rows, or rows one under another.

import { BoardError } from "../errors.ts";
import type { Alphabet } from "../puzzles/alphabet.ts";
import { quote } from "../words.ts";
import { type Draft, doubt, entryOf, MOST_LINES } from "./draft.ts";
import { type Entry, refusal } from "./entry.ts";
import {
  hasLetters,
  isEmptyRow,
  isIndex,
  isNumber,
  isPackedRow,
  isWholeBoard,
  type Line,
  lineOf,
  sizeIn,
} from "./line.ts";
import { columnsNumbered } from "./rulers.ts";
import { type Item, Items } from "./scan.ts";
import type { Statement } from "./statement.ts";
import { isMarked, isProse, isRule, Judge, nameIn, type Role, widthOf } from "./titles.ts";
import { entriesOf } from "./values.ts";

const LOOKAHEAD = 8;

const isBlank = (item: Item | undefined): boolean => item?.line?.filled.length === 0;

/** Rows that have been read, and wait to see whether their neighbour is the rest of them. */
interface Held {
  entry: Entry;
  height: number;
  width: number;
  isSealed: boolean;
}

export class Layout {
  readonly #items: Items;
  readonly #alphabet: Alphabet;
  readonly #judge: Judge;
  #previous?: Draft;

  constructor(text: string, firstLine: number, alphabet: Alphabet) {
    this.#items = new Items(text, firstLine);
    this.#alphabet = alphabet;
    this.#judge = new Judge(alphabet);
  }

  *entries(): Generator<Entry> {
    let held: Held | undefined;
    while (this.#items.peek()) {
      const draft: Draft = { start: 0, lines: [] };
      const hasHeading = this.#readHeading(draft);
      const statement = draft.error ? undefined : this.#takeStatement(draft);
      const rows = statement ? undefined : this.#readBoard(draft);
      if (held && rows && !hasHeading && mayBeOneBoard(held, rows)) {
        held = {
          ...rows,
          entry: held.entry.error?.code === "ambiguous" ? held.entry : strayBlank(draft.start, held.entry),
        };
        continue;
      }
      if (held) yield held.entry;
      held = rows;
      if (statement) yield* entriesOfStatement(statement, draft);
    }
    if (held) yield held.entry;
  }

  /** Tells whether there was a title or a size line. Empty rows that may be the board's first stay in the draft. */
  #readHeading(draft: Draft): boolean {
    const follows = !isBlank(this.#items.peek()) && this.#previous?.size !== undefined;
    let titles = 0;
    for (let item = this.#items.peek(); item; this.#items.skip(), item = this.#items.peek()) {
      const { line } = item;
      if (item.statement || !line) break;
      if (line.filled.length === 0) {
        if (!isEmptyRow(line)) draft.lines = [];
        else if (draft.lines.length < MOST_LINES) draft.lines.push(line);
        continue;
      }
      if (!draft.size && this.#isSizeLine(line, follows)) {
        [draft.size, draft.start, draft.lines] = [sizeIn(line), line.number, []];
        continue;
      }
      const role = titles > 0 && isRule(line) ? "title" : this.#roleOf(0, titles === 0, draft);
      if (role === "unclear") {
        doubt(
          draft,
          line.number,
          `${quote(line.text)} on line ${line.number} is as wide as the board, so it may be a title or a row. Start a title with "# ", or write the row like the others.`,
        );
      }
      if (role !== "title") break;
      titles++;
      draft.name ??= nameIn(line);
      draft.lines = [];
    }
    const first = this.#items.peek()?.line;
    if (!first || !this.#keepsEmptyRows(first, draft)) draft.lines = [];
    draft.start ||= draft.lines[0]?.number ?? first?.number ?? 0;
    return titles > 0 || draft.size !== undefined;
  }

  /** Two numbers are a row instead when they are as wide as the numbers below, or when they number two columns. */
  #isSizeLine(line: Line, followsSizedBoard: boolean): boolean {
    if (!sizeIn(line)) return false;
    if (line.separator === "=" || !isNumber(line.filled[0]) || followsSizedBoard) return true;
    const next = this.#items.peek(this.#items.peek(1)?.line?.fields.length === 0 ? 2 : 1);
    if (!next?.line || next.statement) return next !== undefined;
    if (hasLetters(next.line)) return columnsNumbered(line) === 0 || next.line.filled.length === 1;
    return next.line.fields.length !== line.fields.length;
  }

  /** Judges the line that is `offset` items ahead, against the best sample of the rows below it. */
  #roleOf(offset: number, isFirst: boolean, draft?: Draft): Role {
    const line = this.#items.peek(offset)?.line as Line;
    const below = this.#items.peek(offset + 1)?.line;
    if (below && isPackedRow(line) && isPackedRow(below) && widthOf(line) === widthOf(below)) {
      return this.#judge.roleBesideItsLike(line, below, isFirst);
    }
    let nearest: Line | undefined;
    for (let ahead = offset + 1; ahead <= offset + LOOKAHEAD; ahead++) {
      const item = this.#items.peek(ahead);
      if (!item) break;
      if (!item.line) return this.#judge.roleOf(line, nearest, isFirst);
      const isHeading = sizeIn(item.line) && this.#items.peek(ahead + 1)?.line?.fields.length !== 2;
      if (
        isBlank(item) ||
        isRule(item.line) ||
        isHeading ||
        (columnsNumbered(item.line) > 0 && this.#isAboveLetters(ahead))
      )
        continue;
      if (/\w/.test(item.line.text) && this.#judge.isPlainRow(item.line))
        return this.#judge.roleOf(line, item.line, isFirst);
      nearest ??= item.line;
    }
    if (nearest) return this.#judge.roleOf(line, nearest, isFirst);
    return this.#judge.roleOfLast(line, draft?.size ? undefined : this.#previous?.lines.at(-1));
  }

  #isAboveLetters(offset: number): boolean {
    const below = this.#items.peek(offset + 1)?.line;
    return below !== undefined && hasLetters(below);
  }

  /** A flat list of cells is a board of one column when it stands alone and holds only strings, and otherwise a row. */
  #takeStatement(draft: Draft): Statement | undefined {
    const item = this.#items.peek();
    if (!item?.statement) return undefined;
    if (item.line) {
      const next = this.#items.peek(isBlank(this.#items.peek(1)) ? 2 : 1);
      const hasCompany = next?.line?.separator === "[" || this.#previous?.lines[0]?.separator === "[";
      if (hasCompany || (draft.size?.rows === 1 && draft.size.cols === item.line.fields.length)) return undefined;
    }
    this.#items.skip();
    this.#previous = undefined;
    return item.statement;
  }

  #readBoard(draft: Draft): Held | undefined {
    const first = this.#items.peek();
    if (!first && !draft.size) return undefined;
    const below = this.#items.peek(1)?.line;
    const standsAlone =
      !below || below.filled.length === 0 || isWholeBoard(below) || !this.#judge.isPlainRow(below) || sizeIn(below);
    const isOneLine = first?.line !== undefined && !first.statement && isWholeBoard(first.line) && Boolean(standsAlone);
    const hasGaps = isOneLine ? this.#readOneLine(draft, first.line as Line) : this.#readRows(draft);
    this.#previous = draft;
    const entry = entryOf(draft, this.#alphabet);
    const rows = entry.error ? draft.lines.map(widthOf) : entry.board.map((row) => row.length);
    return {
      entry,
      height: rows.length,
      width: isOneLine ? 0 : rows[0],
      isSealed: draft.size !== undefined && !hasGaps,
    };
  }

  /** `CCBDE AAADE …`, perhaps after its size or a name, and before its answer. */
  #readOneLine(draft: Draft, line: Line): false {
    const { number, filled } = line;
    this.#items.skip();
    const rows = filled.slice(0, MOST_LINES + 4).map((field) => lineOf(number, field, "", [field]));
    const lead = filled.findIndex((field) => !isIndex(field));
    const size = sizeIn(lineOf(number, "", " ", filled.slice(Math.max(0, lead - 2), lead)));
    draft.size = size ?? draft.size;
    draft.lines = rows.slice(lead);
    if (isNumber(filled[filled.length - 1])) draft.expected = Number(draft.lines.pop()?.text);
    const role = this.#judge.roleOf(draft.lines[0], draft.lines[1], false);
    if (role !== "row" && isProse(draft.lines[0])) {
      doubt(
        draft,
        number,
        `${quote(draft.lines[0].text)} on line ${number} may be a title or a row. Put a title on a line of its own.`,
      );
    }
    return false;
  }

  /** Tells whether blank lines were skipped on the way to the stated size. */
  #readRows(draft: Draft): boolean {
    let hasGaps = false;
    for (let item = this.#items.peek(); item; this.#items.skip(), item = this.#items.peek()) {
      const { line, statement } = item;
      const last = draft.lines.at(-1);
      const isShort = draft.size !== undefined && draft.lines.length < draft.size.rows;
      if (!line) {
        if (draft.size && !isShort) break;
        if (statement?.error) draft.error ??= { error: statement.error, line: statement.number };
        doubt(
          draft,
          statement?.number ?? 0,
          `Line ${statement?.number} is code in the middle of rows. Put a blank line between boards.`,
        );
      } else if (
        line.filled.length === 0 &&
        !(isEmptyRow(line) && this.#keepsEmptyRows(draft.lines[0] ?? line, draft) && (isShort || !draft.size))
      ) {
        if (!isShort || !this.#rowFollows(draft)) break;
        hasGaps = true;
      } else if (last && line.filled.length > 0 && this.#startsAnother(line, last, draft, isShort)) {
        if (isEmptyRow(last) && !draft.size) draft.lines.pop();
        break;
      } else if (draft.lines.length <= MOST_LINES) draft.lines.push(line);
    }
    return hasGaps;
  }

  #rowFollows({ size }: Draft): boolean {
    const next = this.#items.peek(1)?.line;
    return (
      next !== undefined &&
      (next.filled.length === 0 || widthOf(next) === size?.cols || this.#roleOf(1, false) !== "title")
    );
  }

  #startsAnother(line: Line, last: Line, draft: Draft, isShort: boolean): boolean {
    if (line.separator === "" && line.text.length === last.text.length && !draft.size && !isEmptyRow(last))
      return false;
    const isFull = draft.size !== undefined && !isShort;
    if (sizeIn(line)) {
      if (line.separator === "=" || isFull || hasLetters(last)) return true;
      return line.fields.length !== last.fields.length && (draft.size !== undefined || draft.lines.some(hasLetters));
    }
    if (isRule(line)) return widthOf(line) !== widthOf(last);
    if (isFull || isEmptyRow(last)) return this.#roleOf(0, false) === "title";
    if (widthOf(line) !== widthOf(last) && (isProse(line) || (isMarked(line) && isPackedRow(last))) && !isProse(last)) {
      doubt(
        draft,
        line.number,
        `${quote(line.text)} on line ${line.number} stands among rows. If it is a title, put a blank line above it; if not, remove it.`,
      );
    }
    return false;
  }

  #keepsEmptyRows(row: Line, draft: Draft): boolean {
    const { keepsEmptyRows, labelled } = this.#alphabet.symbols;
    const isSheet = /[,;\t|]/.test(row.separator) && !isPackedRow(row) && !isWholeBoard(row);
    return isSheet && (keepsEmptyRows || (labelled && draft.size !== undefined));
  }
}

const mayBeOneBoard = (above: Held, below: Held): boolean =>
  !above.isSealed &&
  above.width > 0 &&
  above.width === below.width &&
  (above.height !== below.height || below.height === 1);

function strayBlank(line: number, above: Entry): Entry {
  const cause = `The rows from line ${line} may be a new board, or the rest of the one above after a stray blank line.`;
  const error = new BoardError(
    "ambiguous",
    `${cause} Remove the blank line, or give each board a title or an m n line.`,
  );
  return refusal(error, line, above.name);
}

function* entriesOfStatement({ values, facts, error, number }: Statement, { name, size }: Draft): Generator<Entry> {
  if (error) yield refusal(error, number, name);
  for (const { value, line } of values) yield* entriesOf(value, line, { name, ...size, ...facts });
}
