// Bytes to boards. JSON Lines are read as they arrive; any other form is held until it ends.

import { BoardError } from "../errors.ts";
import { GiB, LIMITS, MiB } from "../limits.ts";
import type { PuzzleName } from "../puzzles/index.ts";
import { Decoder } from "./decoder.ts";
import { readDocument, refuseBinary, refuseFlattened } from "./document.ts";
import { type Entry, refusal } from "./entry.ts";
import { parseJson } from "./json.ts";
import { JsonLines } from "./json-lines.ts";
import { isRowOfCells } from "./values.ts";

export interface ReadOptions {
  /** The puzzle of boards that name none. It tells rows from titles. */
  puzzle?: PuzzleName;
  /** The input's length in bytes, when it is known, so that one past a limit is refused unread. */
  size?: number;
  /** The input came as a form-encoded HTTP body, which may have lost its newlines. */
  formEncoded?: boolean;
}

/** The input is JSON Lines when its first line is a JSON value, or two in a row are among this many. */
const HEAD_LINES = 100;
/** Larger strings leave the young generation of the heap. */
const PIECE_BYTES = 2 ** 16;
const BATCH_ENTRIES = 64;

const encoder = new TextEncoder();

const fileTooLarge = (): BoardError =>
  new BoardError("too-large", `The file is larger than ${LIMITS.fileBytes / GiB} GiB, which is the limit. Split it.`);

function heldTooLarge(what: string): BoardError {
  const cause = `${what} is larger than ${LIMITS.documentBytes / MiB} MiB, which is the limit.`;
  return new BoardError("too-large", `${cause} Write the boards as JSON Lines, one a line.`);
}

/**
 * Push chunks of any size until `isDone`, then end. Entries come in batches, because a yield costs as much as a
 * small board.
 */
class Reader {
  readonly #options: ReadOptions;
  readonly #decoder = new Decoder();
  #form: "unknown" | "document" | "lines" | "done" = "unknown";
  #lines?: JsonLines;
  #head: { text: string; value?: object }[] = [];
  /** The line so far, or all of a document after its head. */
  #held = "";
  /** Whether the rest of this line is being dropped. */
  #skipping = false;
  #number = 0;
  #bytes = 0;
  #batch: Entry[] = [];
  #foundAny = false;

  constructor(options: ReadOptions = {}) {
    this.#options = options;
    if ((options.size ?? 0) > LIMITS.fileBytes) this.#refuse(fileTooLarge(), 1);
  }

  get isDone(): boolean {
    return this.#form === "done";
  }

  *push(chunk: Uint8Array): Generator<Entry[]> {
    for (let at = 0; at < chunk.length && !this.isDone; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      this.#bytes += piece.length;
      if (this.#bytes > LIMITS.fileBytes) return this.#refuse(fileTooLarge(), this.#number + 1);

      const text = this.#decoder.decode(piece, true);
      let from = 0;
      for (let end = text.indexOf("\n"); end >= 0 && this.#form !== "document"; end = text.indexOf("\n", from)) {
        const entries = this.#endLine(text.slice(from, end));
        if (!Array.isArray(entries) || entries.length !== 1) yield* this.#gather(entries);
        else if (this.#batch.push(entries[0]) >= BATCH_ENTRIES) yield this.#takeBatch();
        from = end + 1;
      }
      if (!this.#skipping) this.#held += text.slice(from);
      yield* this.#gather(this.#checkHeld());
      if (this.#batch.length > 0) yield this.#takeBatch();
    }
  }

  *end(): Generator<Entry[]> {
    if (!this.isDone) {
      this.#held += this.#decoder.decode(new Uint8Array(), false);
      const flattened = this.#options.formEncoded && this.#number === 0 && refuseFlattened(this.#held);
      if (flattened) this.#refuse(flattened, 1);
    }
    if (!this.isDone && this.#form !== "document") yield* this.#gather(this.#endLine(""));
    if (!this.isDone)
      yield* this.#gather(this.#lines?.end() ?? readDocument(this.#document(), 1, this.#options.puzzle));
    if (!this.#foundAny && this.#batch.length === 0) {
      this.#refuse(
        new BoardError(
          "no-board",
          "There is no board in the input. Write one row a line, or give a JSON list of rows.",
        ),
        1,
      );
    }
    yield this.#takeBatch();
  }

  *#gather(entries: Iterable<Entry>): Generator<Entry[]> {
    for (const entry of entries) if (this.#batch.push(entry) >= BATCH_ENTRIES) yield this.#takeBatch();
  }

  #takeBatch(): Entry[] {
    const batch = this.#batch;
    this.#batch = [];
    this.#foundAny = true;
    return batch;
  }

  #document(): string {
    return this.#head.map(({ text }) => `${text}\n`).join("") + this.#held;
  }

  #endLine(rest: string): Iterable<Entry> {
    this.#number++;
    if (this.#skipping) {
      this.#skipping = false;
      return [];
    }
    let text = rest;
    if (this.#held.length > 0) [text, this.#held] = [this.#held + rest, ""];
    if (isTooLong(text) && this.#mayBeJsonLine(text)) return this.#refuseLine(this.#number);
    return this.#lines ? this.#lines.read(text, parseJson(text), this.#number) : this.#addToHead(text);
  }

  #addToHead(text: string): Iterable<Entry> {
    const value = parseJson(text);
    const before = this.#head.findLast((line) => line.text.trim() !== "" && !/^\s*(?:#|\/\/)/.test(line.text));
    this.#head.push({ text, value });
    if (holdsBoards(value) && (!before || holdsBoards(before.value))) return this.#startLines();
    if (this.#head.length === HEAD_LINES) this.#form = "document";
    return [];
  }

  *#startLines(): Generator<Entry> {
    const lines = new JsonLines(this.#options.puzzle);
    [this.#form, this.#lines] = ["lines", lines];
    for (const [i, { text, value }] of this.#head.splice(0).entries()) yield* lines.read(text, value, i + 1);
  }

  #mayBeJsonLine(text: string): boolean {
    return this.#form === "lines" || (this.#form === "unknown" && this.#head.length === 0 && /^\s*[[{]/.test(text));
  }

  *#refuseLine(number: number): Generator<Entry> {
    if (!this.#lines) yield* this.#startLines();
    yield refusal(heldTooLarge("The line"), number);
  }

  #checkHeld(): Iterable<Entry> {
    if (this.#held.length > LIMITS.documentBytes + "\r".length && this.#mayBeJsonLine(this.#held)) {
      [this.#held, this.#skipping] = ["", true];
      return this.#refuseLine(this.#number + 1);
    }
    const known = Math.max(this.#bytes, this.#form === "document" ? (this.#options.size ?? 0) : 0);
    if (!this.#lines && known > LIMITS.documentBytes) {
      this.#refuse(refuseBinary(this.#document().slice(0, 999)) ?? heldTooLarge("The file is not JSON Lines and"), 1);
    }
    return [];
  }

  #refuse(error: BoardError, line: number): void {
    [this.#form, this.#held, this.#head] = ["done", "", []];
    this.#batch.push(refusal(error, line));
  }
}

const holdsBoards = (value: object | undefined): boolean => value !== undefined && !isRowOfCells(value);

/** A character is one to three bytes, so most lines need no counting. */
function isTooLong(line: string): boolean {
  if (3 * line.length <= LIMITS.documentBytes) return false;
  return encoder.encode(line).length - Number(line.endsWith("\r")) > LIMITS.documentBytes;
}

export function* batchesOf(input: string | Uint8Array, options?: ReadOptions): Generator<Entry[]> {
  const reader = new Reader(options);
  yield* reader.push(typeof input === "string" ? encoder.encode(input) : input);
  yield* reader.end();
}

/** Reads the boards of a whole input, in any form. */
export const read = (input: string | Uint8Array, options?: ReadOptions): Entry[] =>
  [...batchesOf(input, options)].flat();

/** Reads the boards of a stream, a batch at a time. */
export async function* readStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<Entry[]> {
  const reader = new Reader(options);
  for await (const chunk of reader.isDone ? [] : chunks) {
    yield* reader.push(chunk);
    if (reader.isDone) break;
  }
  yield* reader.end();
}
