// JSON Lines: each line is read by itself, so a broken one costs only its own record.

import { BoardError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { tooLong } from "../puzzles/board.ts";
import { clip, quote } from "../words.ts";
import { readDocument, refuseBinary } from "./document.ts";
import { type Entry, refusal } from "./entry.ts";
import { splitLine } from "./line.ts";
import { PACKAGING } from "./scan.ts";
import { startsStatement } from "./statement.ts";
import { isMarked, isProse, nameIn } from "./titles.ts";
import { entriesOf, type Facts, isRowOfCells } from "./values.ts";

const NOTHING: Entry[] = [];
const LONGEST_TITLE = 1000;
const NO_FACTS: Facts = {};

export class JsonLines {
  readonly #puzzle: unknown;
  #facts = NO_FACTS;
  #afterBlank = true;
  /** Lines that are flat lists of cells, gathered until their board ends. */
  #rows?: { text: string; start: number };

  constructor(puzzle: unknown) {
    this.#puzzle = puzzle;
  }

  /** `value` is the line as JSON, if it is JSON. */
  read(text: string, value: object | undefined, number: number): Iterable<Entry> {
    const isBlank = !value && (text.trim() === "" || PACKAGING.test(text));
    const afterBlank = this.#afterBlank;
    this.#afterBlank = isBlank;
    if (isRowOfCells(value) || (isBlank && this.#rows)) {
      this.#rows ??= { text: "", start: number };
      if (this.#rows.text.length <= LIMITS.documentBytes) this.#rows.text += `${text}\n`;
      return NOTHING;
    }
    if (isBlank) return NOTHING;
    if (this.#rows) return this.#afterRows(text, value, number, afterBlank);
    return value ? this.#readValue(value, number) : this.#readOther(text, number, afterBlank);
  }

  end(): Iterable<Entry> {
    if (!this.#rows) return NOTHING;
    const { text, start } = this.#rows;
    this.#rows = undefined;
    return text.length > LIMITS.documentBytes
      ? [refusal(tooLong("rows"), start)]
      : readDocument(text, start, this.#puzzle);
  }

  /** A broken line right under rows may be their last, so it is read with them. */
  *#afterRows(text: string, value: object | undefined, number: number, afterBlank: boolean): Generator<Entry> {
    if (this.#rows && !value && !afterBlank && text.trimStart().startsWith("[")) {
      this.#rows.text += `${text}\n`;
      return;
    }
    yield* this.end();
    this.#afterBlank = afterBlank;
    yield* this.read(text, value, number);
  }

  #readValue(value: object, number: number): Iterable<Entry> {
    const facts = this.#facts;
    this.#facts = NO_FACTS;
    return entriesOf(value, number, facts);
  }

  #readOther(text: string, number: number, afterBlank: boolean): Iterable<Entry> {
    if (startsStatement(text)) return readDocument(text, number, this.#puzzle);
    const line = splitLine(clip(text.trim(), LONGEST_TITLE), number);
    const binary = refuseBinary(text);
    if (!binary && (isMarked(line) || (afterBlank && !/["\]}]/.test(text) && (isProse(line) || number === 1)))) {
      this.#facts = { name: this.#facts.name ?? nameIn(line) };
      this.#afterBlank = true;
      return NOTHING;
    }
    const message = `${quote(line.text)} on line ${number} is not JSON. Give every line one whole JSON value.`;
    return [refusal(binary ?? new BoardError("unreadable", message), number)];
  }
}
