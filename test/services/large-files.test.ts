// The limits that take gigabytes to reach. The store only counts, so no disk is needed.

import { expect, it } from "vitest";
import { createUpload } from "../../lib/handlers/upload.ts";
import { solveAll } from "../../lib/index.ts";
import { uploadEvent } from "../support/events.ts";

const MiB = 2 ** 20;
const GiB = 2 ** 30;
const KEY = "inbox/blocks/large.jsonl";

async function upload(size, chunks, statedSize = size) {
  const seen = { gets: 0, bytes: 0, last: "" };
  const stat = { key: KEY, etag: "1", size: statedSize, metadata: {} };
  // Of a slice it keeps the size and the last line, and fills up the rest when it is read.
  const slices = new Map();
  const filled = ({ size, last }) => [Buffer.alloc(size - last.length - 1, " "), Buffer.from(`\n${last}`)];
  const store = {
    head: async (key) => (key === KEY ? stat : undefined),
    async get(key) {
      if (key === KEY) return ++seen.gets && { ...stat, body: chunks, close() {} };
      return slices.has(key) ? { body: filled(slices.get(key)), close() {} } : undefined;
    },
    async put(key, body) {
      if (typeof body === "string") return true;
      seen.bytes = 0;
      for await (const text of body) {
        seen.bytes += text.length;
        seen.last = text || seen.last;
      }
      const last = Buffer.from(seen.last.slice(seen.last.lastIndexOf("\n", seen.last.length - 2) + 1)).toString();
      if (key.startsWith("state/slices/")) slices.set(key, { size: seen.bytes, last });
      return true;
    },
    list: () => [],
  };
  await createUpload({ openStore: () => store, sink() {} })(uploadEvent(KEY, statedSize), {
    getRemainingTimeInMillis: () => 900_000,
  });
  return { ...seen, last: JSON.parse(seen.last.trimEnd().split("\n").at(-1)) };
}

it("reads 2 GiB, and refuses one byte more: unread when its size is known", async () => {
  const lines = Array(2048).fill(Buffer.from(`${'["AA"]'.padEnd(MiB - 1)}\n`));
  expect((await upload(2 * GiB, lines)).last).toMatchObject({ index: 2048, answer: 0 });
  const refused = { last: { error: { code: "too-large", message: expect.stringContaining("2 GiB") } } };
  expect(await upload(2 * GiB + 1, lines)).toMatchObject({ gets: 0, ...refused });
  expect(await upload(2 * GiB + 1, [...lines, Buffer.from("\n")], 0)).toMatchObject(refused);
});

it("writes 8 GiB of records, and puts one error in place of more", async () => {
  // Each record repeats a name of control characters, which take six bytes each.
  const line = (boards) =>
    Buffer.from(`${JSON.stringify({ name: "\x01".repeat(200), boards: Array(boards).fill(["AA"]) })}\n`);
  const [first] = solveAll(line(1), { puzzle: "blocks" });
  const withoutIndex = JSON.stringify(first).length;
  let [boards, bytes] = [0, 0];
  while (bytes + withoutIndex + String(boards + 1).length <= 8 * GiB) bytes += withoutIndex + String(++boards).length;
  const whole = Array(Math.floor(boards / 1000)).fill(line(1000));
  const run = (more) => upload(64 * MiB, [...whole, line((boards % 1000) + more)]);
  expect(await run(0)).toMatchObject({ bytes, last: { index: boards } });
  expect((await run(1)).last).toMatchObject({
    index: 1,
    error: { code: "too-large", message: expect.stringContaining("8 GiB") },
  });
});
