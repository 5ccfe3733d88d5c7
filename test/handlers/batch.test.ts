import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, it, onTestFinished } from "vitest";
import { execute } from "../../cli/local/machine.ts";
import { inParallel } from "../../lib/jobs/pool.ts";
import { addFailure, addFinished, emptyTally, writeReport } from "../../lib/jobs/report.ts";
import { FolderStore } from "../../lib/store/folder.ts";
import { getJson } from "../../lib/store/store.ts";
import { sample, scheduledEvent } from "../support/events.ts";
import { TEXT, temporaryFolder } from "../support/fixtures.ts";
import { listen } from "../support/net.ts";
import { deploy, isWrite, movableClock } from "../support/stack.ts";
import { MACHINE } from "../support/step-functions.ts";

const RUN = "20270102T030000Z";
const REPORT = `reports/${RUN}.json`;
const LATEST = "reports/latest.json";
/** With this much time, solving stops after 80 seconds. */
const TIMEOUT_MS = 100_000;
const LONG_KEY = `batch/blocks/${`${"k".repeat(99)}/`.repeat(9)}`.padEnd(1024, "k");

const files = (count) => Array.from({ length: count }, (_, i) => [`batch/blocks/${i}.txt`, TEXT]);

it("solves what is new or changed, and keeps unchanged trouble in the next report", async () => {
  const { bucket, start } = await deploy();
  const batch = start("batch");
  const troubled = [
    ["batch/blocks/bad", "AA\nA"],
    ["batch/blocks/wrong", '{"board":["AA"],"expected":2}'],
    [LONG_KEY, TEXT],
  ];
  await bucket.putAll([...files(4), ...troubled, ["batch/sichuan/", ""]]);
  await batch.invoke(sample("batch"));
  const first = await bucket.json(REPORT);
  expect(first).toMatchObject({
    files: { solved: 6, unchanged: 0, failed: 1, skipped: 0 },
    boards: { boards: 6, solved: 5, failed: 1, mismatched: 1 },
    problems: [
      { key: LONG_KEY, failure: expect.stringContaining("1024 bytes") },
      { key: "batch/blocks/bad", first: { error: { code: "ragged", line: 2 } } },
      { key: "batch/blocks/wrong", first: { mismatch: 'Expected "2", but the answer is "0".' } },
    ],
  });

  await bucket.putAll([
    ["batch/blocks/0.txt", "AA\nAA"],
    ["batch/blocks/1.txt", TEXT],
  ]);
  await bucket.remove("results/batch/blocks/2.txt.jsonl");
  await batch.invoke(scheduledEvent(3));
  expect(await bucket.json("reports/20270103T030000Z.json")).toEqual({
    ...first,
    run: "20270103T030000Z",
    files: { solved: 2, unchanged: 4, failed: 1, skipped: 0 },
  });
  expect([await bucket.answers("batch/blocks/0.txt"), await bucket.answers("batch/blocks/2.txt")]).toEqual([[4], [14]]);
});

it("is harmless when fired twice, at once or later", async () => {
  const { bucket, start, calls } = await deploy();
  await bucket.putAll(files(20));
  await Promise.all([start("batch").invoke(sample("batch")), start("batch").invoke(sample("batch"))]);
  expect([(await bucket.json(REPORT)).files, await bucket.keys("reports/")]).toEqual([
    { solved: 20, unchanged: 0, failed: 0, skipped: 0 },
    [REPORT, LATEST],
  ]);
  calls.length = 0;
  expect((await start("batch").invoke(sample("batch"))).files).toEqual({
    solved: 0,
    unchanged: 20,
    failed: 0,
    skipped: 0,
  });
  expect(calls.filter((call) => isWrite(call))).toEqual([]);
});

it("hands over when time runs short, once, and the lanes count the work that was done", async () => {
  const pass = movableClock();
  let delay = 300;
  const { bucket, startHere, started } = await deploy(() => pass(delay));
  await bucket.putAll(files(160));
  const batch = startHere("batch");
  for (let i = 0; i < 2; i++)
    expect(await batch.invoke(sample("batch"), TIMEOUT_MS)).toEqual({ run: RUN, handedOver: true });
  const input = JSON.stringify({ name: RUN, round: 0 });
  expect(started).toEqual([{ target: "AWSStepFunctions.StartExecution", stateMachineArn: MACHINE, name: RUN, input }]);
  expect(await bucket.keys("reports/")).toEqual([]);
  delay = 0;
  await execute(RUN, 3, batch.invoke);
  expect((await bucket.json(REPORT)).files).toEqual({ solved: 160, unchanged: 0, failed: 0, skipped: 0 });
  expect(await bucket.keys("state/map/")).toEqual([]);
});

it.each([[{}], [null], [{ Items: [] }], [{ step: "other" }], [sample("upload")]])(
  "refuses the event %j",
  async (event) => {
    const { start, calls } = await deploy();
    await expect(start("batch").invoke(event)).rejects.toThrow(/The event/);
    expect(calls).toEqual([]);
  },
);

it.each([
  [20_000, false],
  [20_001, true],
])("for a listing of %i files, hands over at once: %s", async (count, handsOver) => {
  const markers = Array.from({ length: count }, (_, i) => `<Contents><Key>batch/${i}/</Key><Size>0</Size></Contents>`);
  const s3 = await listen(({ method }, response) =>
    response
      .writeHead(method === "HEAD" ? 404 : 200)
      .end(method === "GET" ? `<ListBucketResult>${markers.join("")}</ListBucketResult>` : ""),
  );
  onTestFinished(s3.close);
  const { start, started } = await deploy(undefined, { AWS_ENDPOINT_URL: s3.url });
  expect(["handedOver" in (await start("batch").invoke(sample("batch"))), started.length]).toEqual([
    handsOver,
    Number(handsOver),
  ]);
});

it("skips system and temporary files, and counts them", async () => {
  const { bucket, start } = await deploy();
  const skipped = [".DS_Store", "._a.txt", "Thumbs.db", "Desktop.ini", "~$a.xlsx", ".~lock.a.csv#", ".a.txt.swp"];
  skipped.push("a.txt~", ".#a.txt", "#a.txt#", "a.txt.part", "a.crdownload", "a.TMP", "__MACOSX/a.txt");
  const solved = [".hidden.txt", "a.part.txt", "part", "#1.txt", "a~b.txt", "a.tmp/b.txt"];
  await bucket.putAll([...skipped, ...solved].map((name) => [`batch/blocks/${name}`, TEXT]));
  const { files } = await start("batch").invoke(sample("batch"));
  expect(files).toEqual({ solved: solved.length, unchanged: 0, failed: 0, skipped: skipped.length });
  expect(new Set(await bucket.keys("results/"))).toEqual(
    new Set(solved.map((name) => `results/batch/blocks/${name}.jsonl`)),
  );
});

it("keeps the newest run's first report as the latest, whatever order the runs end in", async () => {
  const { bucket, start } = await deploy();
  const batch = start("batch");
  await bucket.putAll([...files(1), [LATEST, "damaged"]]);
  // fauxqs ignores the condition that keeps a run's first report.
  for (const day of inject("s3").isMinio ? [3, 2, 3] : [3, 2]) await batch.invoke(scheduledEvent(day));
  expect(await bucket.text(LATEST)).toBe(await bucket.text("reports/20270103T030000Z.json"));
  await batch.invoke(scheduledEvent(4));
  expect((await bucket.json(LATEST)).run).toBe("20270104T030000Z");
});

it("leaves the latest report alone when a newer run ends between its look and its write", async () => {
  const store = new FolderStore(temporaryFolder());
  const job = { store, log: { info() {} } };
  const put = store.put.bind(store);
  store.put = async (key, body, options) => {
    if (key === LATEST && body.includes(RUN)) await writeReport(job, "20270103T030000Z", emptyTally());
    return put(key, body, options);
  };
  await writeReport(job, RUN, emptyTally());
  expect((await getJson(store, LATEST)).run).toBe("20270103T030000Z");
});

it("fails no file when four calls in five get SlowDown", async () => {
  const tries = new Map();
  const { bucket, start } = await deploy(({ key }) => {
    tries.set(key, (tries.get(key) ?? 0) + 1);
    return /^(?:results\/)?batch\//.test(key) && tries.get(key) % 5 > 0 ? 503 : undefined;
  });
  await bucket.putAll(files(20));
  expect((await start("batch").invoke(sample("batch"))).files).toMatchObject({ solved: 20, failed: 0 });
});

it("hands over, and blames no file, when SlowDown has used up the time", async () => {
  const pass = movableClock();
  const faults = [503];
  const { bucket, startHere, started } = await deploy(({ method, key }) => {
    if (method !== "GET" || !key.startsWith("batch/")) return undefined;
    pass(81_000);
    return faults.pop();
  });
  await bucket.putAll(files(1));
  await startHere("batch").invoke(sample("batch"), TIMEOUT_MS);
  expect([started.length, await bucket.keys("re")]).toEqual([1, []]);
});

it("lists 1,000 problems, failures first, and counts the rest", async () => {
  const { bucket } = await deploy();
  const tally = emptyTally();
  const outcome = { summary: { boards: 1, solved: 0, failed: 1, mismatched: 0 }, first: { index: 1 } };
  for (let i = 0; i < 2500; i++) addFinished(tally, `batch/${i}`, { status: "solved", outcome });
  addFailure(tally, "batch/z", new Error("broken"));
  await writeReport({ store: bucket.store, log: { info() {} } }, RUN, tally);
  const { problems, problemsLeftOut } = await bucket.json(REPORT);
  expect([problems.length, problems[0].key, problemsLeftOut]).toEqual([1000, "batch/z", 1501]);
});

it.each([
  [10, 64],
  [2 ** 19, 8],
  [2 ** 31, 2],
])("works on files of %i bytes %i at a time", async (size, width) => {
  let [running, most] = [0, 0];
  await inParallel(Array(100).fill({ size }), async () => {
    most = Math.max(most, ++running);
    await sleep(1);
    running--;
  });
  expect([most, running]).toEqual([width, 0]);
});
