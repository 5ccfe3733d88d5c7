// Bytes to boards, in batches: a yield costs as much as a small board.

import type { PuzzleName } from "../puzzles/index.ts";
import { type Entry, refusal } from "./entry.ts";
import { fault } from "./faults.ts";
import { type Run, readRun } from "./json-lines.ts";
import type { ReadOptions } from "./options.ts";
import { Source } from "./syntax/source.ts";
import { worksheetsIn } from "./syntax/workbook.ts";
import { type Found, TextReader } from "./text-reader.ts";
import { readWorkbook } from "./workbook.ts";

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
  Array.isArray(part) ? part : readRun(part, puzzle);

function* partsOf(input: string | Uint8Array, options: ReadOptions): Generator<Part> {
  try {
    const source = new Source(options);
    const reader = new TextReader(options);
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    for (const text of source.push(bytes)) yield* inParts(reader.push(text, source.bytes));
    if (source.zip) throw fault("workbookNeedsStream");
    yield* inParts(reader.end(source.end()));
  } catch (error) {
    yield [refusal(error)];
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
    yield* inParts(
      source.zip ? [readWorkbook(await worksheetsIn(source.zip, source.limit), options)] : reader.end(rest),
    );
  } catch (error) {
    yield [refusal(error)];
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
