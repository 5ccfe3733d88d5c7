// The reader as the library offers it.

import type { PuzzleName } from "./puzzles/index.ts";
import * as entry from "./read/entry.ts";
import type { ReadOptions } from "./read/options.ts";
import * as reader from "./read/reader.ts";

interface Lines {
  /** The line of the input, from 1, on which the board starts, or on which one of its rows stands. */
  lineOf(row?: number): number;
}

export type Question = entry.Question & Lines;
export type Refusal = entry.Refusal & Lines;
export type Entry = Question | Refusal;

/** The method is not enumerable, so the entry can still be cloned, sent to a thread or written as JSON. */
function withLines(found: entry.Entry): Entry {
  return Object.defineProperty(found, "lineOf", { value: (row?: number) => entry.lineOf(found, row) }) as Entry;
}

/** Reads the boards of a whole input, in any form but a workbook. */
export const read = <Name extends PuzzleName>(input: string | Uint8Array, options?: ReadOptions<Name>): Entry[] =>
  reader.read(input, options).map(withLines);

/** Reads the boards of a stream, in any form, a batch at a time. */
export async function* readStream<Name extends PuzzleName>(
  chunks: reader.Chunks,
  options?: ReadOptions<Name>,
): AsyncGenerator<Entry[]> {
  for await (const batch of reader.readStream(chunks, options)) yield batch.map(withLines);
}
