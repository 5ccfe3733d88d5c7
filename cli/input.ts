import fs from "node:fs";
import { isAnswerFile, notBoards } from "../lib/judge/tests.ts";
import { MiB } from "../lib/limits.ts";
import { type Entry, refusal } from "../lib/read/entry.ts";
import { readStream } from "../lib/read/reader.ts";
import { clearProgress, progressBar, UsageError, warn } from "./terminal.ts";

const CHUNK_BYTES = MiB / 4;

export const nameOf = (file: string): string => (file === "-" ? "stdin" : file);

/** The boards of a file, or of standard input for "-", a batch at a time. */
export async function* boardsIn(file: string, puzzle: string | undefined): AsyncGenerator<Entry[]> {
  const isTyped = file === "-" && process.stdin.isTTY;
  if (isTyped) warn("Type or paste boards, then press Ctrl-D.");
  const size = file === "-" ? undefined : sizeOf(file);
  if (isAnswerFile(file)) return yield [refusal(notBoards(), 1)];
  const advance = progressBar(size, (bytes) => `${Math.round(bytes / MiB)} MiB`);
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file === "-" ? process.stdin : chunksOf(file)) {
      yield chunk;
      if (!isTyped) advance(chunk.length);
    }
  }
  try {
    yield* readStream(counted(), { puzzle, size });
  } finally {
    clearProgress();
  }
}

/** A pipe has none. */
function sizeOf(file: string): number | undefined {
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
