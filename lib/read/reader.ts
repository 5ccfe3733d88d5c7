// Bytes to boards, in batches: a yield costs as much as a small board.

import { unreadable } from "../errors.ts";
import type { PuzzleName } from "../puzzles/index.ts";
import { alphabetOf } from "./document.ts";
import { type Entry, refusalOfAll } from "./entry.ts";
import { type Run, readRun } from "./json-lines.ts";
import { Source } from "./source.ts";
import { type Found, TextReader } from "./text.ts";
import { readWorkbook } from "./workbook.ts";

export interface ReadOptions {
  /** The puzzle of boards that name none. It tells rows from titles. */
  puzzle?: PuzzleName;
  /** The input's length in bytes, when it is known, so that one past a limit is refused unread. */
  size?: number;
  /** The most bytes that the input may have or inflate to; `LIMITS.fileBytes` unless given. */
  mostBytes?: number;
  /** The input came as a form-encoded HTTP body, which may have lost its newlines. */
  formEncoded?: boolean;
}

/** A batch of boards, or lines that are still to be read. */
export type Part = Entry[] | Run;

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const BATCH_ENTRIES = 64;

function* inParts(found: Found[]): Generator<Part> {
  const batch: Entry[] = [];
  for (const group of found) {
    if (Symbol.iterator in group) {
      for (const entry of group) if (batch.push(entry) === BATCH_ENTRIES) yield batch.splice(0);
    } else {
      if (batch.length > 0) yield batch.splice(0);
      yield group;
    }
  }
  if (batch.length > 0) yield batch;
}

export const entriesOfPart = (part: Part, puzzle: PuzzleName | undefined): Entry[] =>
  Array.isArray(part) ? part : readRun(part, alphabetOf(puzzle));

function* partsOf(input: string | Uint8Array, options: ReadOptions): Generator<Part> {
  try {
    const source = new Source(options);
    const reader = new TextReader(options);
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    for (const text of source.push(bytes)) yield* inParts(reader.push(text, source.bytes));
    if (source.zip) throw unreadable("This is a workbook or another zip file. Use readStream or solveStream.");
    yield* inParts(reader.end(source.end()));
  } catch (error) {
    yield [refusalOfAll(error)];
  }
}

export async function* partsOfStream(chunks: Chunks, options: ReadOptions): AsyncGenerator<Part> {
  try {
    const source = new Source(options);
    const reader = new TextReader(options);
    for await (const chunk of chunks) {
      for (const text of source.push(chunk)) yield* inParts(reader.push(text, source.bytes));
    }
    const rest = source.end();
    yield* inParts(source.zip ? await readWorkbook(source.zip, source.limit, options.puzzle) : reader.end(rest));
  } catch (error) {
    yield [refusalOfAll(error)];
  }
}

export function* batchesOf(input: string | Uint8Array, options: ReadOptions = {}): Generator<Entry[]> {
  for (const part of partsOf(input, options)) yield entriesOfPart(part, options.puzzle);
}

/** Reads the boards of a whole input, in any form but a workbook. */
export const read = (input: string | Uint8Array, options?: ReadOptions): Entry[] =>
  [...batchesOf(input, options)].flat();

/** Reads the boards of a stream, in any form, a batch at a time. */
export async function* readStream(chunks: Chunks, options: ReadOptions = {}): AsyncGenerator<Entry[]> {
  for await (const part of partsOfStream(chunks, options)) yield entriesOfPart(part, options.puzzle);
}
