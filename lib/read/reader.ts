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
const PIECE_BYTES = MiB;

const encoder = new TextEncoder();

const tooLarge = (message: string): BoardError => new BoardError("too-large", message);
const fileTooLarge = (): BoardError =>
  tooLarge(`The file is larger than ${LIMITS.fileBytes / GiB} GiB, which is the limit. Split it.`);
const heldTooLarge = (what: string): BoardError =>
  tooLarge(
    `${what} is larger than ${LIMITS.documentBytes / MiB} MiB, which is the limit. Write the boards as JSON Lines, one a line.`,
  );

/** Push chunks of any size, then end. Use up each result before the next call, and stop when `isDone`. */
export class Reader {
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
  #foundAny = false;

  constructor(options: ReadOptions = {}) {
    this.#options = options;
  }

  get isDone(): boolean {
    return this.#form === "done" || (this.#options.size ?? 0) > LIMITS.fileBytes;
  }

  *push(chunk: Uint8Array): Generator<Entry> {
    for (let at = 0; at < chunk.length && !this.isDone; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      this.#bytes += piece.length;
      if (this.#bytes > LIMITS.fileBytes) return yield this.#refuse(fileTooLarge(), this.#number + 1);

      const text = this.#decoder.decode(piece, true);
      let from = 0;
      for (let end = text.indexOf("\n"); end >= 0 && this.#form !== "document"; end = text.indexOf("\n", from)) {
        for (const entry of this.#endLine(text.slice(from, end))) {
          this.#foundAny = true;
          yield entry;
        }
        from = end + 1;
      }
      if (!this.#skipping) this.#held += text.slice(from);
      yield* this.#checkHeld();
    }
  }

  *end(): Generator<Entry> {
    if (this.#form === "done") return;
    if (this.isDone) return yield this.#refuse(fileTooLarge(), 1);
    for (const entries of this.#rest()) {
      for (const entry of entries) {
        this.#foundAny = true;
        yield entry;
      }
    }
    if (!this.#foundAny)
      yield refusal(
        new BoardError(
          "no-board",
          "There is no board in the input. Write one row a line, or give a JSON list of rows.",
        ),
        1,
      );
    this.#form = "done";
  }

  *#rest(): Generator<Iterable<Entry>> {
    this.#held += this.#decoder.decode(new Uint8Array(), false);
    const flattened = this.#options.formEncoded && this.#number === 0 && refuseFlattened(this.#held);
    if (flattened) return yield [refusal(flattened, 1)];
    if (this.#form !== "document") yield this.#endLine("");
    yield this.#lines ? this.#lines.end() : readDocument(this.#document(), 1, this.#options.puzzle);
  }

  #document(): string {
    return this.#head.map(({ text }) => `${text}\n`).join("") + this.#held;
  }

  #endLine(rest: string): Iterable<Entry> {
    const [text, skipped] = [this.#held + rest, this.#skipping];
    this.#held = "";
    this.#skipping = false;
    this.#number++;
    if (skipped) return [];
    if (!this.#lines) return this.#addToHead(text);
    if (isTooLong(text)) return [refusal(heldTooLarge("The line"), this.#number)];
    return this.#lines.read(text, parseJson(text), this.#number);
  }

  #addToHead(text: string): Iterable<Entry> {
    if (/^\s*[[{]/.test(text) && isTooLong(text))
      return this.#startLines(refusal(heldTooLarge("The line"), this.#number));
    const value = parseJson(text);
    const before = this.#head.findLast((line) => line.text.trim() !== "" && !/^\s*(?:#|\/\/)/.test(line.text));
    this.#head.push({ text, value });
    const holdsBoards = (json: object | undefined): boolean => json !== undefined && !isRowOfCells(json);
    if (holdsBoards(value) && (!before || holdsBoards(before.value))) return this.#startLines();
    if (this.#head.length === HEAD_LINES) this.#form = "document";
    return [];
  }

  *#startLines(last?: Entry): Generator<Entry> {
    const lines = new JsonLines(this.#options.puzzle);
    [this.#form, this.#lines] = ["lines", lines];
    for (const [i, { text, value }] of this.#head.splice(0).entries()) yield* lines.read(text, value, i + 1);
    if (last) yield last;
  }

  *#checkHeld(): Generator<Entry> {
    const isJsonLine = this.#form === "lines" || (this.#form === "unknown" && this.#head.length === 0);
    if (
      isJsonLine &&
      this.#held.length > LIMITS.documentBytes + 1 &&
      (this.#lines || /^\s*[[{]/.test(this.#held.slice(0, 99)))
    ) {
      const entry = refusal(heldTooLarge("The line"), this.#number + 1);
      [this.#held, this.#skipping, this.#foundAny] = ["", true, true];
      yield* this.#lines ? [entry] : this.#startLines(entry);
    } else if (!this.#lines) {
      const known = Math.max(this.#bytes, this.#form === "document" ? (this.#options.size ?? 0) : 0);
      if (known <= LIMITS.documentBytes) return;
      yield this.#refuse(
        refuseBinary(this.#document().slice(0, 999)) ?? heldTooLarge("The file is not JSON Lines and"),
        1,
      );
    }
  }

  #refuse(error: BoardError, line: number): Entry {
    [this.#form, this.#held, this.#head] = ["done", "", []];
    return refusal(error, line);
  }
}

/** A character is one to three bytes, so most lines need no counting. */
function isTooLong(line: string): boolean {
  if (3 * line.length <= LIMITS.documentBytes) return false;
  return encoder.encode(line).length - Number(line.endsWith("\r")) > LIMITS.documentBytes;
}

/** Reads the boards of a whole input, in any form. */
export function read(input: string | Uint8Array, options?: ReadOptions): Entry[] {
  const reader = new Reader(options);
  return [...reader.push(typeof input === "string" ? encoder.encode(input) : input), ...reader.end()];
}

/** The boards of a stream, a batch for each chunk. A batch is read as it is used, and must be used up before the next. */
export async function* readStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<Iterable<Entry>> {
  const reader = new Reader(options);
  for await (const chunk of reader.isDone ? [] : chunks) {
    yield reader.push(chunk);
    if (reader.isDone) break;
  }
  yield reader.end();
}
