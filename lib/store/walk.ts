import { isUtf8 } from "node:buffer";
import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";

export interface Found {
  /** Bytes that are not UTF-8 are shown as `\xNN`. */
  key: string;
  file: Buffer;
  /** Why the file can have no result, if it cannot. */
  fault?: string;
}

const NOT_UTF8 =
  "Its name or a folder's is not UTF-8, as a key must be. Rename it, or unpack it with `unzip -O cp949`.";

/** The files below a folder, whose own key is `prefix`, in S3's order. Names are read as bytes, and links are not followed. */
export async function* filesBelow(folder: Buffer, prefix: string): AsyncGenerator<Found> {
  let entries: Dirent<Buffer>[];
  try {
    entries = await readdir(folder, { withFileTypes: true, encoding: "buffer" });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") yield { key: prefix, file: folder, fault: `The folder cannot be read (${code}).` };
    return;
  }
  const named = entries.map((entry) => {
    const key = prefix + shown(entry.name) + (entry.isDirectory() ? "/" : "");
    return { entry, key, bytes: Buffer.from(key) };
  });
  for (const { entry, key } of named.sort((a, b) => Buffer.compare(a.bytes, b.bytes))) {
    const file = Buffer.concat([folder, Buffer.from(path.sep), entry.name]);
    if (entry.isDirectory()) yield* filesBelow(file, key);
    else if (entry.isFile()) yield { key, file, fault: isUtf8(file) ? undefined : NOT_UTF8 };
  }
}

const shown = (name: Buffer): string =>
  isUtf8(name)
    ? name.toString()
    : name.toString("latin1").replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
