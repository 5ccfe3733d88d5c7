import { LIMITS } from "../limits.ts";
import type { Store } from "../store/store.ts";

const MOST_FILES = 64;
/** A file weighs at most what may be held of it at once. Parsed, that can take 30 times the space. */
const MOST_BYTES = 2 * LIMITS.documentBytes;
/** A smaller file weighs more than its size, because one explanation can be 90 times as long as its board. */
const SWELL = 8;

/** Visits files side by side, bounded by count and by bytes. `visit` must not reject. Ends after every visit has. */
export async function inParallel<File extends { size: number }>(
  files: AsyncIterable<File> | Iterable<File>,
  visit: (file: File) => Promise<void>,
): Promise<void> {
  let free = MOST_BYTES;
  let wake = (): void => {};
  const until = async (bytes: number): Promise<void> => {
    while (free < bytes) await new Promise<void>((resolve) => (wake = resolve));
  };
  try {
    for await (const file of files) {
      const weight = Math.min(Math.max(SWELL * file.size, MOST_BYTES / MOST_FILES), LIMITS.documentBytes);
      await until(weight);
      free -= weight;
      void visit(file).finally(() => {
        free += weight;
        wake();
      });
    }
  } finally {
    await until(MOST_BYTES);
  }
}

/** For small items, `width` at a time. It too ends after every visit has, and then throws the first error. */
export async function forEach<Item>(
  items: Item[],
  visit: (item: Item) => Promise<unknown>,
  width = MOST_FILES,
): Promise<void> {
  const left = items.values();
  const visits = Array.from({ length: width }, async () => {
    for (const item of left) await visit(item);
  });
  await Promise.allSettled(visits);
  await Promise.all(visits);
}

export async function removeAll(store: Store, prefix: string): Promise<void> {
  const keys: string[] = [];
  for await (const { key } of store.list(prefix)) keys.push(key);
  await forEach(keys, (key) => store.remove(key));
}
