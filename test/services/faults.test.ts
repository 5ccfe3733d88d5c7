import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PutBucketNotificationConfigurationCommand } from "@aws-sdk/client-s3";
import { expect, it, onTestFinished } from "vitest";
import { Random } from "../../lib/puzzles/random.ts";
import { scheduledEvent, uploadEvent } from "../support/events.ts";
import { TEXT } from "../support/fixtures.ts";
import { RunningFunction } from "../support/functions.ts";
import { startMinio } from "../support/minio.ts";
import { listen, until } from "../support/net.ts";
import { Bucket } from "../support/s3.ts";
import { deliver, deploy, isWrite } from "../support/stack.ts";

const FAULTS = [500, 503, "reset", "lost reply", "stall", "stalled body", "cut-off body"];

/** File `i` holds boards of two equal rows, so each answer is twice its width. */
const widthsOf = (i) => [2 + (i % 97), 2 + (i % 13), 2];
const numbered = (prefix, count) =>
  Array.from({ length: count }, (_, i) => [
    `${prefix}/blocks/${i}.jsonl`,
    widthsOf(i)
      .map((width) => `${JSON.stringify(Array(2).fill("A".repeat(width)))}\n`)
      .join(""),
  ]);

async function expectAllRight(bucket, files) {
  for (const [i, [key]] of files.entries())
    expect(await bucket.answers(key), key).toEqual(widthsOf(i).map((width) => 2 * width));
}

function flaky() {
  const random = new Random(1, 0);
  const decide = () => {
    if (!random.chance(20)) return undefined;
    decide.injected++;
    return random.pick(FAULTS);
  };
  decide.injected = 0;
  return decide;
}

it.concurrent("ends 1,000 uploads right with a fault in a fifth of the calls", async ({ onTestFinished }) => {
  const decide = flaky();
  const { bucket, start, calls } = await deploy(decide, {}, onTestFinished);
  const files = numbered("inbox", 1000);
  await bucket.putAll(files);
  const events = [...files, ...files.filter((_, i) => i % 10 === 0)].map(([key]) => uploadEvent(key)).values();
  const functions = [start("upload"), start("upload")];
  await Promise.all(
    Array.from({ length: 80 }, async (_, i) => {
      for (const event of events) await deliver(functions[i % 2], event);
    }),
  );
  await expectAllRight(bucket, files);
  expect(decide.injected / calls.length).toBeCloseTo(0.2, 1);
});

it.concurrent("ends a scheduled run of 1,000 files right with the same faults", async ({ onTestFinished }) => {
  const { bucket, start } = await deploy(flaky(), {}, onTestFinished);
  const files = numbered("batch", 1000);
  await bucket.putAll(files);
  expect((await deliver(start("batch"), scheduledEvent(2))).files).toEqual({
    solved: 1000,
    unchanged: 0,
    failed: 0,
    skipped: 0,
  });
  await expectAllRight(bucket, files);
});

it("leaves the last of 20 racing overwrites' result, 50 times out of 50", async () => {
  const random = new Random(2, 0);
  const { bucket, start } = await deploy(() => sleep(random.below(random.chance(20) ? 120 : 10)));
  const functions = [start("upload"), start("upload")];
  for (let round = 0; round < 50; round++) {
    const key = `inbox/distancing/${round}.txt`;
    const deliveries = [];
    for (let i = 0; i < 20; i++) {
      await bucket.put(key, ((i + round) % 2 ? "PXP" : "POP") + "\n".repeat(round % 4 < 2 ? i + 1 : 1));
      deliveries.push(sleep(random.below(40)).then(() => deliver(functions[i % 2], uploadEvent(key))));
    }
    await Promise.all(deliveries);
    expect(await bucket.answers(key), key).toEqual([(19 + round) % 2]);
  }
});

it("solves 2,500 files, and in the next run exactly the 3 that changed", async () => {
  const { bucket, start, calls } = await deploy();
  const files = numbered("batch", 2500);
  await bucket.putAll(files);
  const batch = start("batch");
  expect((await batch.invoke(scheduledEvent(2))).files).toEqual({ solved: 2500, unchanged: 0, failed: 0, skipped: 0 });
  await expectAllRight(bucket, files);

  const changed = [1000, 2499, 7].map((i) => files[i][0]);
  for (const key of changed) await bucket.put(key, TEXT);
  calls.length = 0;
  expect((await batch.invoke(scheduledEvent(3))).files).toEqual({ solved: 3, unchanged: 2497, failed: 0, skipped: 0 });
  expect(
    calls
      .filter((call) => isWrite(call))
      .map(({ key }) => key)
      .sort(),
  ).toEqual(changed.map((key) => `results/${key}.jsonl`));
});

it("solves the file that comes after 60 oversized ones, and holds none of their connections", async () => {
  const { bucket, start, sockets } = await deploy();
  const oversized = Buffer.alloc(17 * 2 ** 20, "AB\n");
  const upload = start("upload");
  for (let i = 0; i < 60; i++) {
    await bucket.put("inbox/blocks/large.txt", oversized.fill(String(i).padStart(2), 0, 2));
    await upload.invoke(uploadEvent("inbox/blocks/large.txt", oversized.length));
    expect(await bucket.answers("inbox/blocks/large.txt")).toEqual(["too-large"]);
  }
  expect(await sockets()).toBeLessThan(10);
  await bucket.put("inbox/blocks/next.txt", TEXT);
  await upload.invoke(uploadEvent("inbox/blocks/next.txt"));
  expect(await bucket.answers("inbox/blocks/next.txt")).toEqual([14]);
});

it("solves an upload that MinIO's own notification announces", async () => {
  let upload;
  let invoked;
  const webhook = await listen(async (request, response) => {
    if (request.method === "POST") invoked = upload?.invoke(await json(request));
    response.end();
  });
  const minio = await startMinio({
    MINIO_NOTIFY_WEBHOOK_ENABLE_inbox: "on",
    MINIO_NOTIFY_WEBHOOK_ENDPOINT_inbox: webhook.url,
  });
  onTestFinished(() => Promise.all([upload?.kill(), webhook.close(), minio.stop()]));
  const bucket = await Bucket.create(minio.endpoint);
  upload = new RunningFunction("dist/upload", minio.endpoint, bucket.name);
  const queue = {
    QueueArn: "arn:minio:sqs::inbox:webhook",
    Events: ["s3:ObjectCreated:*"],
    Filter: { Key: { FilterRules: [{ Name: "prefix", Value: "inbox/" }] } },
  };
  await bucket.client.send(
    new PutBucketNotificationConfigurationCommand({
      Bucket: bucket.name,
      NotificationConfiguration: { QueueConfigurations: [queue] },
    }),
  );
  await bucket.put("inbox/blocks/레벨 3+1.txt", TEXT);
  expect(await until(() => bucket.answers("inbox/blocks/레벨 3+1.txt"))).toEqual([14]);
  await invoked;
});

it("slows down and finishes when S3 takes only 40 calls a second", async () => {
  let [second, taken, refused] = [0, 0, 0];
  const { bucket, start } = await deploy(() => {
    const now = Math.floor(Date.now() / 1000);
    if (now > second) [second, taken] = [now, 0];
    return ++taken > 40 && ++refused ? 503 : undefined;
  });
  const files = numbered("batch", 200);
  await bucket.putAll(files);
  expect((await start("batch").invoke(scheduledEvent(2))).files).toMatchObject({ solved: 200, failed: 0 });
  expect(refused).toBeGreaterThan(200);
  await expectAllRight(bucket, files);
});
