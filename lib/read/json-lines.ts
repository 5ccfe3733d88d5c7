// Text, as it arrives. JSON Lines are read a line at a time, so that a broken one costs only its own record.
// Any other text is held until it ends.

import { tooLarge, unreadable } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Alphabet } from "../puzzles/alphabet.ts";
import { quote } from "../words.ts";
import { alphabetOf, readDocument, refuseFlattened, refuseNotText } from "./document.ts";
import { type Entry, refusal } from "./entry.ts";
import { parseJson } from "./json.ts";
import type { ReadOptions } from "./reader.ts";
import { titleAlone } from "./table/titles.ts";
import { entriesOf, type Facts, isRowOfCells } from "./values.ts";

/** The text is JSON Lines when one of these first lines holds boards, and so does any line before it. */
const HEAD_LINES = 100;
const BLANK = /^\s*(?:```\w*\s*)?$/;
const NOTE = /^\s*(?:\/\/|#+)(.*)/;
/** Unlike the first line of a document, it does not end where a value is to come. */
const BROKEN_OBJECT = /^\{.*[^[{(,:\s]\s*$/;
const WAY_OUT = "Write the boards as JSON Lines, one a line.";

export class TextReader {
  readonly #options: ReadOptions;
  readonly #alphabet: Alphabet;
  /** The lines so far, until the text turns out to be JSON Lines. */
  #head: string[] | undefined = [];
  /** The line so far, or all of a document after its head. Of a line past the limit, the rest is dropped. */
  #held = "";
  #number = 0;
  readonly #noFacts: Facts;
  #facts: Facts;
  #mayBeTitle = true;

  constructor(options: ReadOptions) {
    this.#options = options;
    this.#alphabet = alphabetOf(options.puzzle);
    this.#noFacts = { alphabet: this.#alphabet };
    this.#facts = this.#noFacts;
  }

  /** Gives the entries of each line that the text completes. `bytes` is the size of the input so far. */
  push(text: string, bytes: number): Iterable<Entry>[] {
    const found: Iterable<Entry>[] = [];
    let from = 0;
    for (let end = text.indexOf("\n"); end >= 0 && this.#head?.length !== HEAD_LINES; end = text.indexOf("\n", from)) {
      found.push(this.#endLine(text.slice(from, end)));
      from = end + 1;
    }
    if (this.#held.length <= LIMITS.documentBytes + "\r".length) this.#held += text.slice(from);
    const size = Math.max(bytes, this.#head?.length === HEAD_LINES ? (this.#options.size ?? 0) : 0);
    if (size <= LIMITS.documentBytes || this.#mayBeJsonLine(this.#held)) return found;
    refuseNotText(this.#document().slice(0, 999));
    throw tooLarge("The file is not JSON Lines and is", LIMITS.documentBytes, WAY_OUT);
  }

  end(rest: string): Iterable<Entry>[] {
    const found = this.push(rest, 0);
    if (this.#options.formEncoded && this.#number === 0) refuseFlattened(this.#held, this.#alphabet);
    const last = this.#head?.length === HEAD_LINES ? [] : this.#endLine("");
    return [...found, last, this.#head ? readDocument(this.#document(), 1, this.#alphabet) : []];
  }

  #document(): string {
    return [...(this.#head ?? []), this.#held].join("\n");
  }

  #mayBeJsonLine(text: string): boolean {
    return !this.#head || (this.#head.length === 0 && /^\s*[[{]/.test(text));
  }

  #endLine(rest: string): Iterable<Entry> {
    const text = this.#held + rest;
    const head = this.#head;
    this.#held = "";
    this.#number++;
    if (isTooLong(text) && this.#mayBeJsonLine(text)) {
      this.#head = undefined;
      return [refusal(tooLarge("The line is", LIMITS.documentBytes, WAY_OUT), this.#number)];
    }
    if (!head) return this.#readLine(text, this.#number);
    const before = head.findLast((line) => !BLANK.test(line) && !NOTE.test(line));
    head.push(text);
    if (!holdsBoards(text) || (before && !BROKEN_OBJECT.test(before) && !holdsBoards(before))) return [];
    this.#head = undefined;
    return head.flatMap((line, i) => [...this.#readLine(line, i + 1)]);
  }

  #readLine(text: string, number: number): Iterable<Entry> {
    const value = parseJson(text);
    const facts = this.#facts;
    const mayBeTitle = this.#mayBeTitle;
    this.#mayBeTitle = !value && BLANK.test(text);
    if (this.#mayBeTitle) return [];
    this.#facts = this.#noFacts;
    if (value) return entriesOf(value, number, facts);
    const name = NOTE.exec(text)?.[1].trim() ?? (mayBeTitle ? titleAlone(text, this.#alphabet) : undefined);
    if (name !== undefined) {
      this.#facts = { ...facts, name: facts.name ?? name };
      return [];
    }
    if (/[[{\0]/.test(text)) return readDocument(text, number, this.#alphabet);
    return [refusal(unreadable(`${quote(text.trim())} is not JSON. Give every line one whole JSON value.`), number)];
  }
}

function holdsBoards(line: string): boolean {
  const value = parseJson(line);
  return value !== undefined && !isRowOfCells(value);
}

/** A character is one to three bytes, so most lines need no counting. */
function isTooLong(line: string): boolean {
  if (3 * line.length <= LIMITS.documentBytes) return false;
  return new TextEncoder().encode(line).length - Number(line.endsWith("\r")) > LIMITS.documentBytes;
}
