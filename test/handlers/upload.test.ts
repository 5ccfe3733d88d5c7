import { expect, inject, it } from "vitest";
import { VERSION } from "../../lib/version.ts";
import { sample, uploadEvent } from "../support/events.ts";
import { LINE, ROWS, TEXT } from "../support/fixtures.ts";
import { until } from "../support/net.ts";
import { deploy, isWrite, movableClock } from "../support/stack.ts";

const { isMinio } = inject("s3");
const KEY = "inbox/blocks/level 3.txt";
const RESULT = `results/${KEY}.jsonl`;
/** Its records take three parts. */
const MANY = '["AA"]\n'.repeat(200_000);

const keyOf = (bytes) => `inbox/blocks/${`${"k".repeat(99)}/`.repeat(9)}`.padEnd(bytes, "k");

it("stores the result with its source's ETag, skips a duplicate event, and leaves the file alone", async () => {
  const { bucket, start, calls } = await deploy();
  await bucket.put(KEY, TEXT);
  const upload = start("upload");
  for (let i = 0; i < 2; i++) await upload.invoke(sample("upload"));
  expect(await bucket.answers(KEY)).toEqual([14]);
  expect((await bucket.store.head(RESULT)).metadata).toEqual({
    "source-etag": (await bucket.store.head(KEY)).etag,
    "solver-version": VERSION,
  });
  expect(calls.filter(({ method }) => method !== "GET" && method !== "HEAD").map(({ key }) => key)).toEqual([RESULT]);
});

it("solves again what another version solved", async () => {
  const { bucket, start } = await deploy();
  await bucket.put(KEY, TEXT);
  const metadata = { "source-etag": (await bucket.store.head(KEY)).etag, "solver-version": "0.0.0" };
  await bucket.store.put(RESULT, '{"answer":0}\n', { contentType: "text/plain", metadata });
  await start("upload").invoke(uploadEvent(KEY));
  expect(await bucket.answers(KEY)).toEqual([14]);
});

it("solves keys with spaces, +, %, Korean and dots, up to the longest that has a result key", async () => {
  const { bucket, start } = await deploy();
  const keys = [
    ...["a b+c.txt", "100%25 %.txt", "한글 폴더/판.txt", "..x/y.."].map((name) => `inbox/BLOCKS/${name}`),
    keyOf(1010),
  ];
  for (const key of keys) await bucket.put(key, TEXT);
  await start("upload").invoke(uploadEvent(keys));
  for (const key of keys) expect(await bucket.answers(key), key).toEqual([14]);
});

it("passes a .. in a key to S3 as it is", async () => {
  const { start, calls } = await deploy(() => 403);
  await expect(start("upload").invoke(uploadEvent("inbox/blocks/../../x"))).rejects.toThrow();
  expect(calls[0].key).toBe("results/inbox/blocks/../../x.jsonl");
});

it("solves the other records of an event before it fails for one", async () => {
  const { bucket, start } = await deploy(({ key }) => (key.endsWith("denied") ? 403 : undefined));
  for (const key of [KEY, keyOf(1024)]) await bucket.put(key, TEXT);
  const failure = start("upload").invoke(uploadEvent([keyOf(1024), "inbox/blocks/denied", KEY]));
  await expect(failure).rejects.toThrow(/longer than 1024 bytes.*denied/);
  expect(await bucket.answers(KEY)).toEqual([14]);
});

it("passes over folder markers, test events, other prefixes and deleted files, whose results stay", async () => {
  const { bucket, start } = await deploy();
  const upload = start("upload");
  await bucket.put(KEY, TEXT);
  await upload.invoke(uploadEvent(KEY));
  await bucket.remove(KEY);
  await bucket.put("inbox/sichuan/", "");
  await upload.invoke({ Service: "Amazon S3", Event: "s3:TestEvent" });
  await upload.invoke(uploadEvent([KEY, "inbox/sichuan/", "inbox/blocks/never", RESULT]));
  expect(await bucket.keys("results/")).toEqual([RESULT]);
});

it("points from an answer file to check, and does not solve it", async () => {
  const { bucket, start } = await deploy();
  await bucket.put("inbox/sichuan/1.ans", "AA\n");
  await start("upload").invoke(uploadEvent("inbox/sichuan/1.ans"));
  expect(await bucket.answers("inbox/sichuan/1.ans")).toEqual(["no-board"]);
});

it("takes the rules from the folder, for a pack of 1,000 levels", async () => {
  const { bucket, start } = await deploy();
  const key = "inbox/shisen,outside=no/pack.txt";
  await bucket.put(key, "Level 1\nABAB\n\nLevel 2\nABBA\n\n".repeat(500));
  await start("upload").invoke(uploadEvent(key));
  expect(await bucket.answers(key)).toEqual(Array(500).fill(["IMPOSSIBLE", "SOLVABLE"]).flat());
});

it("skips a system file, and counts it", async () => {
  const { bucket, start } = await deploy();
  await bucket.put("inbox/blocks/.DS_Store", "\0");
  const upload = start("upload");
  await upload.invoke(uploadEvent("inbox/blocks/.DS_Store"));
  expect(await bucket.keys("results/")).toEqual([]);
  expect(await until(() => upload.logs.find((entry) => entry._aws))).toMatchObject({ FilesSkipped: 1 });
});

it("stores an error record for a bad file, and returns normally", async () => {
  const { bucket, start } = await deploy();
  const files = [
    ["inbox/blocks/empty", ""],
    ["inbox/loose.txt", TEXT],
    ["inbox/chess/a", TEXT],
  ];
  await bucket.putAll(files);
  await start("upload").invoke(uploadEvent(files.map(([key]) => key)));
  expect(await Promise.all(files.map(([key]) => bucket.answers(key)))).toEqual([
    ["no-board"],
    ["unknown-puzzle"],
    ["unknown-puzzle"],
  ]);
});

it.each([
  ["other records", "AA\nAA", [4]],
  ["the same records as before", "AB\nAB", [0]],
])("does not leave a late result in place of a newer one with %s", async (_, newest, answers) => {
  let hold;
  const { bucket, start, calls } = await deploy((call) => (isWrite(call) ? hold?.() : undefined));
  const upload = start("upload");
  const replace = (text) => bucket.put(KEY, text).then(() => upload.invoke(uploadEvent(KEY)));
  await replace("BA\nBA");
  hold = () => {
    hold = undefined;
    return replace(newest).then(() => undefined);
  };
  await replace(TEXT);
  expect(await bucket.answers(KEY)).toEqual(answers);
  expect((await bucket.store.head(RESULT)).metadata["source-etag"]).toBe((await bucket.store.head(KEY)).etag);
  expect(calls.filter((call) => isWrite(call)).length).toBeGreaterThanOrEqual(3);
});

it("streams a large result in parts", async () => {
  const { bucket, start, calls } = await deploy();
  await bucket.put(KEY, MANY);
  await start("upload").invoke(uploadEvent(KEY));
  const records = await bucket.records(KEY);
  expect([records.length, records.at(-1).index, calls.filter((call) => isWrite(call)).length]).toEqual([
    200_000, 200_000, 3,
  ]);
  expect(await bucket.keys("")).toEqual([KEY, RESULT]);
});

it("aborts the upload, and stores nothing, when a part keeps failing", async () => {
  const { bucket, start, calls } = await deploy(({ query }) => (query.get("partNumber") === "2" ? 403 : undefined));
  await bucket.put(KEY, MANY);
  await expect(start("upload").invoke(uploadEvent(KEY))).rejects.toThrow();
  const count = (method) => calls.filter((call) => call.method === method).length;
  expect([await bucket.keys("results/"), count("DELETE")]).toEqual([[], count("POST")]);
  if (isMinio) expect(await bucket.openUploads()).toBe(0);
});

it("leaves no partial result when it is killed in the middle of a file, and its retry completes", async () => {
  let doomed;
  const { bucket, startBuilt: start } = await deploy(
    ({ query }) => void (query.get("partNumber") === "2" && doomed?.kill()),
  );
  await bucket.put(KEY, MANY);
  doomed = start("upload");
  await expect(doomed.invoke(uploadEvent(KEY))).rejects.toThrow("ended");
  expect(await bucket.keys("results/")).toEqual([]);
  await start("upload").invoke(uploadEvent(KEY));
  expect(await bucket.records(KEY)).toHaveLength(200_000);
  expect(await bucket.keys("state/")).toEqual([]);
});

// A stall takes five seconds to show, and so is left to the run on MinIO.
it.each(["cut-off body", ...(isMinio ? ["stalled body"] : [])])(
  "never takes a %s for the whole file",
  async (fault) => {
    const faults = [fault];
    const { bucket, start } = await deploy(({ method, key }) =>
      method === "GET" && key === KEY ? faults.pop() : undefined,
    );
    await bucket.put(KEY, LINE.repeat(1000));
    await start("upload").invoke(uploadEvent(KEY));
    expect(await bucket.answers(KEY)).toEqual(Array(1000).fill(14));
  },
);

it("writes nothing when S3 has used up the time, and throws for a retry", async () => {
  const pass = movableClock();
  let delay = 81_000;
  const { bucket, startHere: start } = await deploy(({ method }) => (method === "GET" ? pass(delay) : undefined));
  await bucket.put(KEY, TEXT);
  const upload = start("upload");
  await expect(upload.invoke(uploadEvent(KEY), 100_000)).rejects.toThrow(/Time ran out/);
  expect(await bucket.keys("")).toEqual([KEY]);
  delay = 0;
  await upload.invoke(uploadEvent(KEY));
  expect(await bucket.answers(KEY)).toEqual([14]);
});

it("logs JSON with the request id and embedded metrics, and no board", async () => {
  const { bucket, start } = await deploy();
  await bucket.put(KEY, `${LINE}{"board":["SECRET","?"]}\n{"board":["AA"],"expected":1}\n`);
  const upload = start("upload");
  await upload.invoke(uploadEvent(KEY));
  const metrics = await until(() => upload.logs.find((entry) => entry._aws));
  expect(metrics).toMatchObject({
    BoardsSolved: 2,
    BoardsFailed: 1,
    BoardsMismatched: 1,
    _aws: { Timestamp: expect.any(Number) },
  });
  const [{ Dimensions, Metrics }] = metrics._aws.CloudWatchMetrics;
  for (const name of [...Dimensions.flat(), ...Metrics.map(({ Name }) => Name)]) expect(metrics).toHaveProperty(name);
  expect(upload.logs.map(({ requestId }) => requestId)).toEqual(["request-1", "request-1"]);
  expect(JSON.stringify(upload.logs)).not.toMatch(new RegExp(`SECRET|${ROWS[0]}`));
});
