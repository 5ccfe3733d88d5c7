import fs from "node:fs";
import { isAnswerFile, notBoards } from "../lib/judge/tests.ts";
import { MiB } from "../lib/limits.ts";
import { type Entry, refusal } from "../lib/read/entry.ts";
import { entriesOfPart, type Part, partsOfStream, read } from "../lib/read/reader.ts";
import { count } from "../lib/words.ts";
import { clearProgress, progressBar, UsageError, warn } from "./terminal.ts";

const CHUNK_BYTES = MiB / 4;
const SMALL_FILE_BYTES = 4 * MiB;

export const nameOf = (file: string): string => (file === "-" ? "stdin" : file);

/** The boards of a file, or of standard input for "-", a batch at a time. */
export async function* boardsIn(
  file: string,
  puzzle: string | undefined,
  progress?: Progress,
): AsyncGenerator<Entry[]> {
  for await (const part of partsIn(file, puzzle, progress)) yield entriesOfPart(part, puzzle);
}

export async function* partsIn(file: string, puzzle: string | undefined, progress?: Progress): AsyncGenerator<Part> {
  if (isTyped(file)) warn("Type or paste boards, then press Ctrl-D.");
  const size = sizeOf(file);
  if (isAnswerFile(file)) return yield [refusal(notBoards())];
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file === "-" ? process.stdin : chunksOf(file)) {
      yield chunk;
      progress?.onBytes(chunk.length);
    }
  }
  try {
    yield* partsOfStream(counted(), {
      puzzle,
      size,
      onPassedOver: ({ message }) => warn(`${nameOf(file)}: ${message}`),
    });
  } finally {
    clearProgress();
  }
}

export interface Progress {
  onBytes(bytes: number): void;
  onBoards(boards: number): void;
}

/** A large file's progress is in its bytes. A small one is slow only for its searches, so its boards are counted. */
export function progressOf(file: string, puzzle: string | undefined): Progress | undefined {
  if (isTyped(file) || !process.stderr.isTTY) return undefined;
  const size = sizeOf(file);
  if (size !== undefined && size > SMALL_FILE_BYTES) {
    const advance = progressBar(size, (bytes) => `${Math.round(bytes / MiB)} MiB`);
    return { onBytes: advance, onBoards: () => advance(0) };
  }
  const advance = progressBar(size && (() => boardCountOf(file, puzzle)), (boards) => count(boards, "board"));
  return { onBytes() {}, onBoards: advance };
}

/** A workbook cannot be counted in passing. */
function boardCountOf(file: string, puzzle: string | undefined): number | undefined {
  const { length } = read(fs.readFileSync(file), { puzzle });
  return length > 1 ? length : undefined;
}

const isTyped = (file: string): boolean => file === "-" && process.stdin.isTTY;

/** A pipe has none. */
function sizeOf(file: string): number | undefined {
  if (file === "-") return undefined;
  try {
    fs.accessSync(file, fs.constants.R_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`${file}: ${code === "ENOENT" ? "There is no such file." : `It cannot be read (${code}).`}`);
  }
  const stat = fs.statSync(file);
  if (stat.isDirectory()) throw new UsageError(`${file}: This is a folder. Name the files in it.`);
  return stat.isFile() ? stat.size : undefined;
}

/** Reads synchronously, as nothing else is waiting, and into one buffer: a chunk is good until the next. */
function* chunksOf(file: string): Generator<Uint8Array> {
  const fd = fs.openSync(file, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  try {
    for (let size = fs.readSync(fd, buffer); size > 0; size = fs.readSync(fd, buffer)) yield buffer.subarray(0, size);
  } finally {
    fs.closeSync(fd);
  }
}
