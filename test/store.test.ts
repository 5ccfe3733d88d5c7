import fs from "node:fs";
import path from "node:path";
import { describe, expect, inject, it } from "vitest";
import { FolderStore } from "../lib/store/folder.ts";
import { textOf } from "../lib/store/store.ts";
import { temporaryFolder, write } from "./support/fixtures.ts";
import { Bucket } from "./support/s3.ts";

const { endpoint, isMinio } = inject("s3");
const PLAIN = { contentType: "text/plain" };
const MEGABYTE = `${"한".repeat(333_333)}\n`;

async function* pieces(count, failure) {
  for (let i = 0; i < count; i++) yield MEGABYTE;
  if (failure) throw failure;
}

async function listing(store, prefix) {
  const found = [];
  for await (const item of store.list(prefix)) found.push(item);
  return found.sort((a, b) => (a.key < b.key ? -1 : 1));
}

describe.each([
  ["the folder store", async () => new FolderStore(temporaryFolder()), true],
  // fauxqs ignores conditions; the same suite runs on MinIO in CI.
  ["the S3 store", async () => (await Bucket.create(endpoint)).store, isMinio],
])("%s", (_, create, hasConditions) => {
  it("has nothing at a missing key", async () => {
    const store = await create();
    expect([await store.head("a/b"), await store.get("a/b"), await listing(store, "a/")]).toEqual([
      undefined,
      undefined,
      [],
    ]);
  });

  it.each(["a/plain.txt", "a/level 3+1%20.txt", "a/한글/판.txt", "a/..b..", "a/x&y=<z>'?#"])(
    "gives back %s with its metadata",
    async (key) => {
      const store = await create();
      expect(await store.put(key, "판\n", { ...PLAIN, metadata: { "source-etag": "abc" } })).toBe(true);
      const stat = await store.head(key);
      expect(stat).toEqual({
        key,
        size: 4,
        etag: expect.stringMatching(/^[\w-]+$/),
        metadata: { "source-etag": "abc" },
      });
      const object = await store.get(key);
      expect([object.etag, object.metadata, await textOf(object)]).toEqual([stat.etag, stat.metadata, "판\n"]);
      expect(await listing(store, "a/")).toEqual([{ key, size: 4, etag: stat.etag }]);
    },
  );

  it("changes the ETag with the content, and only then", async () => {
    const store = await create();
    const etags = [];
    for (const body of ["one", "two", "one"])
      etags.push((await store.put("a/k", body, PLAIN)) && (await store.head("a/k")).etag);
    expect([etags[0] === etags[1], etags[0] === etags[2]]).toEqual([false, true]);
  });

  it.each([0, 1, 6, 18])("stores a stream of %i MB whole", async (count) => {
    const store = await create();
    await store.put("a/k", pieces(count), { ...PLAIN, metadata: { mark: "1" } });
    const object = await store.get("a/k");
    expect([object.metadata, (await textOf(object)) === MEGABYTE.repeat(count)]).toEqual([{ mark: "1" }, true]);
  });

  it.each([1, 12])("keeps the old object when a stream fails after %i MB", async (count) => {
    const store = await create();
    await store.put("a/k", "old", PLAIN);
    await expect(store.put("a/k", pieces(count, new Error("broken")), PLAIN)).rejects.toThrow("broken");
    expect(await textOf(await store.get("a/k"))).toBe("old");
  });

  it("lists more than a page, and only under the prefix", async () => {
    const store = await create();
    const keys = Array.from({ length: 1010 }, (_, i) => `a/${i % 7}/${i}`).sort();
    for (let i = 0; i < keys.length; i += 50)
      await Promise.all(keys.slice(i, i + 50).map((key) => store.put(key, "x", PLAIN)));
    await store.put("ab/other", "x", PLAIN);
    expect((await listing(store, "a/")).map(({ key }) => key)).toEqual(keys);
  });

  it("refuses a key of more than 1,024 bytes", async () => {
    await expect((await create()).put(`a${"/한글".repeat(147)}`, "x", PLAIN)).rejects.toThrow(/1024 bytes/);
  });

  it.runIf(hasConditions)("writes only where its condition holds, for a stream too", async () => {
    const store = await create();
    const put = (body, replaces) => store.put("a/k", body, { ...PLAIN, replaces });
    expect([await put("one", null), await put("two", null), await put(pieces(12), null)]).toEqual([true, false, false]);
    const { etag } = await store.head("a/k");
    expect([await put("three", etag), await put("four", etag), await put(pieces(12), etag)]).toEqual([
      true,
      false,
      false,
    ]);
    expect(await textOf(await store.get("a/k"))).toBe("three");
  });

  it.runIf(hasConditions)("lets one of twenty racing writers win", async () => {
    const store = await create();
    const won = await Promise.all(
      Array.from({ length: 20 }, (_, i) => store.put("a/k", `${i}`, { ...PLAIN, replaces: null })),
    );
    expect([won.filter(Boolean).length, await textOf(await store.get("a/k"))]).toEqual([1, `${won.indexOf(true)}`]);
  });
});

describe("the folder store alone", () => {
  it.each(["../out", "a/../../out", "/out", "a//b", "a/\0", ".work/x", "link/out", "link/secret"])(
    "lets %j lead nowhere",
    async (key) => {
      const outside = temporaryFolder();
      write(outside, "secret", "s");
      const store = new FolderStore(path.join(outside, "bucket"));
      fs.symlinkSync(outside, path.join(store.root, "link"));
      for (const call of [store.put(key, "x", PLAIN), store.get(key)])
        await expect(call).rejects.toMatchObject({ name: "UnusableKey" });
      expect(fs.readdirSync(outside).sort()).toEqual(["bucket", "secret"]);
    },
  );

  it("forgets the metadata of an object that was replaced behind its back", async () => {
    const store = new FolderStore(temporaryFolder());
    await store.put("a/k", "one", { ...PLAIN, metadata: { mark: "1" } });
    write(store.root, "a/k", "two");
    expect((await store.head("a/k")).metadata).toEqual({});
  });
});
