// Bytes to boards, in batches: a yield costs as much as a small board.

import { unreadable } from "../errors.ts";
import type { PuzzleName } from "../puzzles/index.ts";
import { type Entry, refusalOfAll } from "./entry.ts";
import { TextReader } from "./json-lines.ts";
import { Source } from "./source.ts";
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

const BATCH_ENTRIES = 64;

function* inBatches(groups: Iterable<Entry>[]): Generator<Entry[]> {
  const batch: Entry[] = [];
  for (const group of groups) for (const entry of group) if (batch.push(entry) === BATCH_ENTRIES) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

export function* batchesOf(input: string | Uint8Array, options: ReadOptions = {}): Generator<Entry[]> {
  try {
    const source = new Source(options);
    const reader = new TextReader(options);
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    for (const text of source.push(bytes)) yield* inBatches(reader.push(text, source.bytes));
    if (source.zip) throw unreadable("This is a workbook or another zip file. Use readStream or solveStream.");
    yield* inBatches(reader.end(source.end()));
  } catch (error) {
    yield [refusalOfAll(error)];
  }
}

/** Reads the boards of a whole input, in any form but a workbook. */
export const read = (input: string | Uint8Array, options?: ReadOptions): Entry[] =>
  [...batchesOf(input, options)].flat();

/** Reads the boards of a stream, in any form, a batch at a time. */
export async function* readStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<Entry[]> {
  try {
    const source = new Source(options);
    const reader = new TextReader(options);
    for await (const chunk of chunks) {
      for (const text of source.push(chunk)) yield* inBatches(reader.push(text, source.bytes));
    }
    const rest = source.end();
    yield* inBatches(source.zip ? await readWorkbook(source.zip, source.limit, options.puzzle) : reader.end(rest));
  } catch (error) {
    yield [refusalOfAll(error)];
  }
}
