// A folder as the bucket: a key is a path below it.
//
// An object is written under `.work/` and renamed into place, so it appears whole or not at all. Its metadata
// follows in a file of its own that names the content's stamp: after a kill between the two, the object
// has no metadata, and counts as stale.

import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import { open } from "node:fs/promises";
import path from "node:path";
import { LIMITS, MiB } from "../limits.ts";
import {
  type Body,
  checkKeyLength,
  compareKeys,
  type Listed,
  type Opened,
  type PutOptions,
  type Stat,
  type Store,
  UnusableKey,
} from "./store.ts";
import { filesBelow } from "./walk.ts";

const WORK = ".work";
const ABANDONED_MS = 24 * 3600 * 1000;

export class FolderStore implements Store {
  readonly root: string;

  constructor(folder: string) {
    for (const part of ["drafts", "metadata"]) fs.mkdirSync(path.join(folder, WORK, part), { recursive: true });
    this.root = fs.realpathSync(folder);
    for (const name of fs.readdirSync(this.#draftPath(""))) {
      const age = Date.now() - (fs.statSync(this.#draftPath(name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (age > ABANDONED_MS) fs.rmSync(this.#draftPath(name), { force: true });
    }
  }

  async head(key: string): Promise<Stat | undefined> {
    return this.#stat(key);
  }

  async get(key: string): Promise<Opened | undefined> {
    const file = this.#existing(key);
    if (!file) return undefined;
    const { etag, stamp, size, content } = identify(file);
    const stream = content ? undefined : fs.createReadStream(file, { highWaterMark: MiB / 4 });
    const stat = { key, etag, size, metadata: this.#metadata(key, stamp) };
    return { ...stat, body: stream?.on("error", () => {}) ?? [content as Buffer], close: () => stream?.destroy() };
  }

  async put(key: string, body: Body, options: PutOptions): Promise<boolean> {
    const file = this.#pathOf(key);
    const draft = this.#draftPath(randomUUID());
    try {
      const handle = await open(draft, "wx");
      try {
        await handle.writeFile(body as string);
      } finally {
        await handle.close();
      }
      // Nothing is awaited from here on, so no other write of this thread comes between the check and the rename.
      if (options.replaces !== undefined && (this.#stat(key)?.etag ?? null) !== options.replaces) return false;
      const { stamp } = identify(draft);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.renameSync(draft, file);
      if (options.metadata) {
        fs.writeFileSync(draft, JSON.stringify({ etag: stamp, metadata: options.metadata }));
        fs.renameSync(draft, this.#metadataPath(key));
      } else fs.rmSync(this.#metadataPath(key), { force: true });
      return true;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  /** The folders that it leaves empty go too, as in a bucket. */
  async remove(key: string): Promise<void> {
    const file = this.#pathOf(key);
    for (const each of [file, this.#metadataPath(key)]) fs.rmSync(each, { force: true });
    try {
      for (let folder = path.dirname(file); folder !== this.root; folder = path.dirname(folder)) fs.rmdirSync(folder);
    } catch {
      // This one holds more.
    }
  }

  async *list(prefix: string, after = ""): AsyncGenerator<Listed> {
    const folder = prefix.slice(0, prefix.lastIndexOf("/") + 1);
    for await (const { key, file, fault } of filesBelow(Buffer.from(this.#pathOf(folder.slice(0, -1))), folder)) {
      if (!key.startsWith(prefix) || compareKeys(key, after) <= 0) continue;
      yield fault ? { key, etag: "", size: 0, fault } : listed(key, file);
    }
  }

  #stat(key: string): Stat | undefined {
    const file = this.#existing(key);
    if (!file) return undefined;
    const { etag, stamp, size } = identify(file);
    return { key, etag, size, metadata: this.#metadata(key, stamp) };
  }

  #metadata(key: string, stamp: string): Record<string, string> {
    if (!fs.existsSync(this.#metadataPath(key))) return {};
    const stored = JSON.parse(fs.readFileSync(this.#metadataPath(key), "utf8") || "{}");
    return stored.etag === stamp ? stored.metadata : {};
  }

  #existing(key: string): string | undefined {
    const file = this.#pathOf(key);
    return fs.existsSync(file) && fs.statSync(file).isFile() ? file : undefined;
  }

  /** Refuses a key that would lead outside the folder, by its own parts or through a link. */
  #pathOf(key: string): string {
    checkKeyLength(key);
    const parts = key.split("/");
    const isOdd = (part: string): boolean =>
      /^\.{0,2}$|\0/.test(part) || part.includes(path.sep) || Buffer.byteLength(part) > 255;
    if (parts[0] === WORK || parts.some(isOdd)) {
      throw new UnusableKey("A folder cannot hold this key. Give the file a shorter or plainer name.");
    }
    const file = path.join(this.root, ...parts);
    let nearest = file;
    while (nearest !== this.root && !fs.existsSync(nearest)) nearest = path.dirname(nearest);
    if (!(fs.realpathSync.native(nearest) + path.sep).startsWith(this.root + path.sep)) {
      throw new UnusableKey("The key leads outside the folder through a link. Copy the file in instead.");
    }
    return file;
  }

  #draftPath(name: string): string {
    return path.join(this.root, WORK, "drafts", name);
  }

  #metadataPath(key: string): string {
    return path.join(this.root, WORK, "metadata", `${createHash("sha256").update(key).digest("hex")}.json`);
  }
}

/**
 * A small file is known by its content. A large one is known by its inode and times, so that it need not be read.
 * Only the change time shows an overwrite by `cp -p`; but a rename moves it too, so the stamp leaves it out.
 */
function identify(file: fs.PathLike): { etag: string; stamp: string; size: number; content?: Buffer } {
  const { size, ino, mtimeNs, ctimeNs } = fs.statSync(file, { bigint: true });
  if (size > LIMITS.documentBytes) {
    const stamp = `${ino}-${size}-${mtimeNs}`;
    return { etag: `${stamp}-${ctimeNs}`, stamp, size: Number(size) };
  }
  const content = fs.readFileSync(file);
  const etag = createHash("sha1").update(content).digest("hex");
  return { etag, stamp: etag, size: content.length, content };
}

/**
 * The content is read only for whoever asks for the ETag. A file that cannot be read is still listed, so that its
 * failure is reported by whoever opens it.
 */
const listed = (key: string, file: Buffer): Listed => ({
  key,
  size: orElse(() => fs.statSync(file).size, 0),
  get etag() {
    return orElse(() => identify(file).etag, "unreadable");
  },
});

function orElse<Value>(find: () => Value, fallback: Value): Value {
  try {
    return find();
  } catch {
    return fallback;
  }
}
