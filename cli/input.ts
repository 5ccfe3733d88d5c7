import { open } from "node:fs/promises";
import type { Readable } from "node:stream";
import { MiB } from "../lib/limits.ts";
import type { Entry } from "../lib/read/entry.ts";
import { readStream } from "../lib/read/reader.ts";
import { clearProgress, progressBar, UsageError, warn } from "./terminal.ts";

const CHUNK_BYTES = 2 ** 16;

export const nameOf = (file: string): string => (file === "-" ? "stdin" : file);

/** The boards of a file, or of standard input for "-", a batch at a time. */
export async function* boardsIn(file: string, puzzle: string | undefined): AsyncGenerator<Entry[]> {
  const { chunks, size } = await openInput(file);
  const advance = progressBar(size, (bytes) => `${Math.round(bytes / MiB)} MiB`);
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      advance(chunk.length);
    }
  }
  try {
    yield* readStream(counted(), { puzzle, size });
  } finally {
    chunks.destroy();
    clearProgress();
  }
}

async function openInput(file: string): Promise<{ chunks: Readable; size?: number }> {
  if (file === "-") {
    if (process.stdin.isTTY) warn("Type or paste boards, then press Ctrl-D.");
    return { chunks: process.stdin };
  }
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`${file}: ${error.code === "ENOENT" ? "There is no such file." : error.message}`);
  });
  const stat = await handle.stat();
  if (stat.isDirectory()) {
    await handle.close();
    throw new UsageError(`${file}: This is a folder. Name the files in it.`);
  }
  return {
    chunks: handle.createReadStream({ highWaterMark: CHUNK_BYTES }),
    size: stat.isFile() ? stat.size : undefined,
  };
}
