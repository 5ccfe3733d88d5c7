// Text, as it arrives. JSON Lines are passed on as they come, and any other text is held until it ends.

import { LIMITS } from "../limits.ts";
import { readBundle } from "./bundle.ts";
import { normalised, readDocument, refuseFlattened, refuseNotText } from "./document.ts";
import { type Entry, refusal } from "./entry.ts";
import { fault } from "./faults.ts";
import { BLANK, isRunByItself, JsonLines, NOTE, type Run, readRun, runAt } from "./json-lines.ts";
import type { ReadOptions } from "./options.ts";
import { JUDGES_LINE } from "./program/judge.ts";
import { HEADING, unbundled } from "./syntax/bundle.ts";
import { parseJson } from "./syntax/json.ts";
import { isRowOfCells } from "./values.ts";

/** The text is JSON Lines when one of these first lines holds boards, and so does any line before it. */
const HEAD_LINES = 100;
/** Unlike the first line of a document, it does not end where a value is to come. */
const BROKEN_OBJECT = /^\{.*[^[{(,:\s]\s*$/;

export type Found = Iterable<Entry> | Run;

export class TextReader {
  readonly #options: ReadOptions;
  /** The lines so far, until the text turns out to be JSON Lines. */
  #head: string[] | undefined = [];
  /** The line so far, or all of a document after its head. Of a line past the limit, the rest is dropped. */
  #held = "";
  readonly #firstLine: number;
  /** That of the last whole line. */
  #number: number;
  readonly #lines: JsonLines;

  /** `firstLine` is the number of the text's first line. */
  constructor(options: ReadOptions, firstLine = 1) {
    this.#firstLine = firstLine;
    this.#number = firstLine - 1;
    this.#options = options;
    this.#lines = new JsonLines(options.puzzle, true);
  }

  /** Gives the entries or the runs of the lines that the text completes. `bytes` is the size of the input so far. */
  push(text: string, bytes: number): Found[] {
    const found: Found[] = [];
    let from = 0;
    let hasLookedForRun = false;
    for (let end = text.indexOf("\n"); end >= 0 && this.#head?.length !== HEAD_LINES; end = text.indexOf("\n", from)) {
      found.push(this.#endLine(text.slice(from, end)));
      from = end + 1;
      if (hasLookedForRun || this.#head || !this.#lines.isSettled) continue;
      hasLookedForRun = true;
      const run = runAt(text, from, this.#number + 1);
      if (!run) continue;
      found.push(run);
      from += run.text.length + 1;
      this.#number += run.lines;
    }
    if (this.#held.length <= LIMITS.documentBytes + "\r".length) this.#held += text.slice(from);
    const size = Math.max(bytes, this.#head?.length === HEAD_LINES ? (this.#options.size ?? 0) : 0);
    if (size <= LIMITS.documentBytes || this.#mayBeJsonLine(this.#held)) return found;
    refuseNotText(this.#document().slice(0, 999));
    throw fault("largeDocument");
  }

  end(rest: string): Found[] {
    const found = this.push(rest, 0);
    if (this.#options.formEncoded && this.#number === 0) refuseFlattened(this.#held, this.#options.puzzle);
    const last = this.#head?.length === HEAD_LINES ? [] : this.#endLine("");
    return [...found, last, this.#head ? this.#readWhole(this.#document()) : []];
  }

  #readWhole(text: string): Iterable<Entry> {
    const files = unbundled(normalised(text), this.#firstLine);
    return files
      ? readBundle(files, this.#options, readText)
      : readDocument(text, this.#firstLine, this.#options.puzzle);
  }

  #document(): string {
    return [...(this.#head ?? []), this.#held].join("\n");
  }

  #mayBeJsonLine(text: string): boolean {
    return !this.#head || (this.#head.length === 0 && /^\s*[[{]/.test(text));
  }

  #endLine(rest: string): Found {
    const text = this.#held + rest;
    const head = this.#head;
    this.#held = "";
    this.#number++;
    if (isTooLong(text) && this.#mayBeJsonLine(text)) {
      this.#head = undefined;
      return [refusal(fault("largeLine"), { line: this.#number })];
    }
    if (!head && this.#lines.isSettled && isRunByItself(text)) return { text, line: this.#number, lines: 1 };
    if (!head) return this.#lines.read(text, this.#number);
    const before = head.findLast((line) => !BLANK.test(line) && !NOTE.test(line));
    head.push(text);
    if (!holdsBoards(text) || (before && !BROKEN_OBJECT.test(before) && !holdsBoards(before))) return [];
    if (head.some((line) => JUDGES_LINE.test(line) || HEADING.test(line))) return [];
    this.#head = undefined;
    return head.flatMap((line, i) => [...this.#lines.read(line, this.#firstLine + i)]);
  }
}

/** A whole text that is part of another. */
function readText(text: string, firstLine: number, options: ReadOptions): Entry[] {
  const found = new TextReader(options, firstLine).end(text);
  return found.flatMap((part) => (Symbol.iterator in part ? [...part] : readRun(part, options.puzzle)));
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
