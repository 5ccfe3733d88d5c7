// The slices of one version of a source that are in the store. A slice's key says which boards it has.

import { createHash } from "node:crypto";
import { tooLarge } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { JSON_LINES, type Listed, type Store, textOf } from "../../store/store.ts";
import { VERSION } from "../../version.ts";
import { removeAll } from "../pool.ts";
import type { Version } from "../source.ts";
import { SLICE_BYTES, type Slice, type Span } from "./slice.ts";

type Stored = Span & Pick<Listed, "key" | "size">;

const MOST_READS_AT_ONCE = 32;

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

/** A source's own key may leave no room for more. Its first part stays, for the roles. */
const folderOfSource = (key: string): string => `state/slices/${key.split("/")[0]}/${hashOf(key)}/`;

const folderOf = ({ key, etag }: Version): string => `${folderOfSource(key)}${hashOf(`${VERSION} ${etag}`)}/`;

/** Without an ETag, those of every version. */
export const removeSlices = (store: Store, key: string, etag?: string): Promise<void> =>
  removeAll(store, etag === undefined ? folderOfSource(key) : folderOf({ key, etag }));

export class Kept {
  readonly #store: Store;
  readonly #folder: string;
  /** In order. They may overlap, as when a lane that was given up for dead still stores its slice. */
  #slices: Stored[] = [];
  #gap: Span = { from: 0, to: 0 };

  private constructor(store: Store, folder: string) {
    this.#store = store;
    this.#folder = folder;
  }

  static async of(store: Store, version: Version): Promise<Kept> {
    const kept = new Kept(store, folderOf(version));
    await kept.refresh();
    return kept;
  }

  /** Learns what other lanes have stored. */
  async refresh(): Promise<void> {
    const slices: Stored[] = [];
    for await (const { key, size } of this.#store.list(this.#folder)) {
      const [from, to] = key.slice(this.#folder.length).split("-").map(Number);
      slices.push({ from, to, key, size });
    }
    this.#take(slices);
  }

  async add({ from, to, text }: Omit<Slice, "endedBy">): Promise<void> {
    if (from === to) return;
    const key = `${this.#folder}${from}-${to}`;
    await this.#store.put(key, text, { contentType: JSON_LINES });
    const size = text.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0);
    this.#take([...this.#slices, { from, to, key, size }]);
  }

  /** How many boards have their record. */
  get done(): number {
    return this.#slices.reduce((sum, { from, to }, i) => sum + to - Math.max(from, this.#slices[i - 1]?.to ?? 0), 0);
  }

  /** The result will be one error, so no more work is needed. */
  get isTooLarge(): boolean {
    return this.#slices.reduce((sum, { size }) => sum + size, 0) > LIMITS.recordBytes;
  }

  /** Boards must be asked for in their order. */
  has(board: number): boolean {
    if (board >= this.#gap.to) this.#gap = this.#gapFrom(board);
    return board < this.#gap.from;
  }

  /** The text of all the records, in order and each once. */
  async *text(): AsyncGenerator<string> {
    if (this.isTooLarge) {
      throw tooLarge("The file's records are", LIMITS.recordBytes, "Split the file, or ask for fewer explanations.");
    }
    let next = 0;
    for (const group of groupsOf(this.#slices)) {
      const texts = await Promise.all(group.map(({ key }) => this.#textAt(key)));
      for (const [i, { from, to }] of group.entries()) {
        if (from > next) throw new Error("A slice is missing.");
        yield from === next ? texts[i] : withoutLines(texts[i], next - from);
        next = to;
      }
    }
  }

  async #textAt(key: string): Promise<string> {
    const slice = await this.#store.get(key);
    if (!slice) throw new Error("A slice has been removed.");
    return textOf(slice);
  }

  /** Leaves out those that lie within another. */
  #take(slices: Stored[]): void {
    this.#slices = [];
    for (const slice of slices.sort((a, b) => a.from - b.from || b.to - a.to)) {
      if (slice.to > (this.#slices.at(-1)?.to ?? 0)) this.#slices.push(slice);
    }
  }

  #gapFrom(board: number): Span {
    let from = board;
    for (const slice of this.#slices) {
      if (slice.from > from) return { from, to: slice.from };
      from = Math.max(from, slice.to);
    }
    return { from, to: Number.POSITIVE_INFINITY };
  }
}

const withoutLines = (text: string, count: number): string => text.split("\n").slice(count).join("\n");

/** Small slices are read side by side. */
function* groupsOf(slices: Stored[]): Generator<Stored[]> {
  let group: Stored[] = [];
  let bytes = 0;
  for (const slice of slices) {
    bytes += slice.size;
    if (group.push(slice) < MOST_READS_AT_ONCE && bytes < SLICE_BYTES) continue;
    yield group;
    group = [];
    bytes = 0;
  }
  yield group;
}
