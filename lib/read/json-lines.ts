// JSON Lines are read a line at a time, so that a broken one costs only its own record.

import { LIMITS } from "../limits.ts";
import { dialectOf } from "./dialects/index.ts";
import { readDocument } from "./document.ts";
import { type Entry, refusal } from "./entry.ts";
import { fault } from "./faults.ts";
import type { Facts } from "./objects.ts";
import { parseJson } from "./syntax/json.ts";
import { entriesOf } from "./values.ts";

export const BLANK = /^\s*(?:```\w*\s*)?$/;
export const NOTE = /^\s*(?:\/\/|#+)(.*)/;
/** Enough work to be worth handing to another thread. */
const LONG_LINE = 2 ** 14;
const MOST_BRACKETS = 2 * LIMITS.side;

/** Whole lines that no other line bears on, and that bear on no other, so that any thread can read them. */
export interface Run {
  text: string;
  /** The number of its first line, and how many it has. */
  line: number;
  lines: number;
}

export class JsonLines {
  readonly #noFacts: Facts;
  #facts: Facts;
  #mayBeTitle: boolean;

  constructor(given: unknown, isAtStart: boolean) {
    this.#noFacts = { given };
    this.#facts = this.#noFacts;
    this.#mayBeTitle = isAtStart;
  }

  /** Whether the lines so far say nothing about the next. */
  get isSettled(): boolean {
    return this.#facts === this.#noFacts && !this.#mayBeTitle;
  }

  read(text: string, number: number): Iterable<Entry> {
    const value = parseJson(text);
    const facts = this.#facts;
    const mayBeTitle = this.#mayBeTitle;
    this.#mayBeTitle = !value && BLANK.test(text);
    if (this.#mayBeTitle) return [];
    this.#facts = this.#noFacts;
    if (value) return entriesOf(value, { source: { text, line: number, column: 0 }, path: [] }, facts);
    const name = NOTE.exec(text)?.[1].trim() ?? (mayBeTitle ? dialectOf(facts.given).titleAlone(text) : undefined);
    if (name !== undefined) {
      this.#facts = { ...facts, name: facts.name ?? name };
      return [];
    }
    if (/[[{\0]/.test(text)) return readDocument(text, number, facts.given);
    return [refusal(fault("notJson", { text: text.trim() }), { line: number })];
  }
}

/** Such a line is no note or title, whatever else is wrong with it. */
const opensValue = (text: string, at: number): boolean =>
  text[at] === "{" || text.startsWith('["', at) || text.startsWith("[[", at);

/** A run's boards are all held at once, so a line that may hold very many is none. */
export const isRunByItself = (line: string): boolean =>
  line.length > LONG_LINE && opensValue(line, 0) && line.split(/[[{]/, MOST_BRACKETS).length < MOST_BRACKETS;

/** The longest run that starts here, after settled lines. */
export function runAt(text: string, from: number, line: number): Run | undefined {
  const run = { end: from, lines: 0 };
  let start = from;
  for (let lines = 1, end = text.indexOf("\n", start); end >= 0; lines++, end = text.indexOf("\n", start)) {
    if (opensValue(text, start)) {
      run.end = end;
      run.lines = lines;
    }
    start = end + 1;
  }
  return run.lines > 0 ? { text: text.slice(from, run.end), line, lines: run.lines } : undefined;
}

export function readRun({ text, line }: Run, given: unknown): Entry[] {
  const reader = new JsonLines(given, false);
  const entries: Entry[] = [];
  let number = line;
  for (const written of text.split("\n")) for (const entry of reader.read(written, number++)) entries.push(entry);
  return entries;
}
