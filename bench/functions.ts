// The built bundles against MinIO on loopback. These are this machine's times, not Lambda's.

import assert from "node:assert";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { execute } from "../cli/local/machine.ts";
import type { Step } from "../lib/jobs/machine/steps.ts";
import { removeAll } from "../lib/jobs/pool.ts";
import { GiB, MiB } from "../lib/limits.ts";
import type { Random } from "../lib/puzzles/random.ts";
import { S3Store } from "../lib/store/s3.ts";
import { textOf } from "../lib/store/store.ts";
import { figure } from "../lib/words.ts";
import { apiEvent, scheduledEvent, uploadEvent } from "../test/support/events.ts";
import { bytesLoadedAtStart, RunningFunction } from "../test/support/functions.ts";
import { startMinio } from "../test/support/minio.ts";
import { startProxy } from "../test/support/proxy.ts";
import { awsEnvironment, Bucket, clientFor } from "../test/support/s3.ts";
import { stepFunctions } from "../test/support/step-functions.ts";
import { hall, heap, times } from "./boards.ts";
import { answersIn, answersTo, INPUTS } from "./inputs.ts";
import {
  best,
  type Figure,
  faster,
  type Measurement,
  median,
  medians,
  memoryBeside,
  tenfold,
  timeBeside,
} from "./measure.ts";
import { mixedLines } from "./workloads.ts";

const ADDED_MS = 20;
const COLD_STARTS = 41;
const LAMBDAS_NODE = 24;
const TURNS = 3;
const HARD_ROOMS = 40;
const CALLS_SAMPLED = 300;

interface Bench {
  bucket: Bucket;
  random: Random;
  folder: string;
  start(bundle: string, endpoint?: string): RunningFunction;
}

const onMinio = (name: string, measure: (bench: Bench) => Promise<Figure[]>): Measurement => ({
  name,
  needs: "minio",
  async run(random, folder) {
    const { endpoint, stop } = await startMinio();
    const running: RunningFunction[] = [];
    Object.assign(process.env, awsEnvironment(endpoint));
    try {
      const bucket = await Bucket.create(endpoint);
      const start = (bundle: string, url = endpoint): RunningFunction =>
        running[running.push(new RunningFunction(bundle, url, bucket.name)) - 1];
      return await measure({ bucket, random, folder, start });
    } finally {
      for (const each of running) each.kill();
      await stop();
    }
  },
});

/** Bundled the usual way, with none of our build's trimming. */
async function buildReference(folder: string): Promise<string> {
  const options = { bundle: true, minify: true, platform: "node", format: "esm" } as const;
  const outfile = `${folder}/index.js`;
  await build({ ...options, mainFields: ["module", "main"], entryPoints: ["bench/one-put.ts"], outfile });
  fs.writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  return folder;
}

const request = (random: Random, boards = 1): object =>
  apiEvent("POST /solve/blocks", times(boards, () => JSON.stringify(heap(random, 6, 6, 3))).join("\n"));

async function solved(api: RunningFunction, event: object): Promise<void> {
  assert.equal(((await api.invoke(event)) as { statusCode: number }).statusCode, 200);
}

export const FUNCTIONS: Measurement[] = [
  onMinio("api: cold", async ({ random, folder, start }) => {
    const reference = await buildReference(folder);
    async function cold(bundle: string): Promise<number> {
      const running = start(bundle);
      await running.invoke(request(random));
      running.kill();
      return running.usage.loadMs + running.usage.ms;
    }
    const ours: number[] = [];
    const theirs: number[] = [];
    while (ours.length < COLD_STARTS) {
      ours.push(await cold("dist/api"));
      theirs.push(await cold(reference));
    }
    const time = timeBeside(median(ours), median(theirs), "a bundle with one PutObject");
    return [
      process.version.startsWith(`v${LAMBDAS_NODE}.`)
        ? { ...time, atMost: 0.83 }
        : { ...time, atMost: 1.1, detail: `${time.detail}; Lambda has Node ${LAMBDAS_NODE}, where the target is 0.83` },
      ...["api", "upload", "batch"].map((name) => ({
        value: bytesLoadedAtStart(`dist/${name}`) / 1000,
        unit: ` KB loaded at the start of ${name}`,
        atMost: 600,
        failsAt: 600,
        detail: "",
      })),
    ];
  }),

  onMinio("api: warm", async ({ random, folder, start }) => {
    const api = start("dist/api");
    const reference = start(await buildReference(folder));
    const [ours, theirs] = await medians(
      1000,
      () => solved(api, request(random)),
      () => reference.invoke(request(random)),
    );
    return [timeBeside(ours, theirs, "one PutObject", 1.25)];
  }),

  onMinio("api: warm, 10,000 boards", async ({ random, start }) => {
    const api = start("dist/api");
    const [small, large] = [1000, 10_000].map((boards) => times(10, () => request(random, boards)));
    const [tenth, whole] = await best(
      10,
      () => solved(api, small.pop() as object),
      () => solved(api, large.pop() as object),
    );
    return [tenfold(tenth, whole)];
  }),

  ...INPUTS.map(({ name, puzzle, boards, make }) =>
    onMinio(`api, upload: ${name}, 1 and ${figure(boards)} boards`, async ({ bucket, random, start }) => {
      const api = start("dist/api");
      const upload = start("dist/upload");
      const figures: Figure[] = [];
      for (const count of [1, boards]) {
        const bytes = await make(random, count);
        const keys = times(TURNS, (turn) => `inbox/${puzzle}/${count}-${turn}`);
        const result = `results/${keys[0]}.jsonl`;
        for (const key of keys) await bucket.put(key, bytes);
        const [call, file, library] = await best(
          TURNS,
          () => solved(api, apiEvent(`POST /solve/${puzzle}`, bytes, { "content-type": "application/octet-stream" })),
          () => upload.invoke(uploadEvent(keys.splice(0, 1), bytes.length)),
          () => answersTo(bytes, puzzle),
          // A slow request that is repeated would get its stored result.
          () => removeAll(bucket.store, "results/api/"),
        );
        const stored = await bucket.store.get(result);
        assert.deepEqual(stored && answersIn(await textOf(stored)), await answersTo(bytes, puzzle));
        figures.push(
          timeBeside(call, library, "the library, by api"),
          timeBeside(file, library, "the library, by upload"),
        );
      }
      return figures;
    }),
  ),

  onMinio("upload: 1 GiB of JSON Lines", async ({ bucket, random, start }) => {
    const lines = mixedLines(random).join("");
    const usages = [];
    for (const size of [100 * MiB, GiB]) {
      const body = Buffer.alloc(size, lines);
      await bucket.put(`inbox/${size}`, body.subarray(0, body.lastIndexOf("\n")));
      const upload = start("dist/upload");
      await upload.invoke(uploadEvent(`inbox/${size}`, size));
      assert(((await bucket.store.head(`results/inbox/${size}.jsonl`))?.size ?? 0) > size / 4);
      usages.push(upload.usage);
    }
    const [small, large] = usages;
    const peak = { value: large.peakBytes / 1e6, unit: " MB at the peak", atMost: 256, failsAt: 256, detail: "" };
    return [peak, memoryBeside(small.peakBytes, large.peakBytes, 1.25), tenfold(small.ms, large.ms)];
  }),

  onMinio(`batch: ${HARD_ROOMS} hard rooms in one file, on two lanes`, async ({ bucket, random, start }) => {
    const rooms = times(HARD_ROOMS, () => JSON.stringify(hall(random, 30, 40))).join("\n");
    const { started, environment, close } = await stepFunctions();
    const upload = new RunningFunction("dist/upload", bucket.endpoint, bucket.name, environment);
    const lanes = times(2, () => start("dist/batch"));
    const invoke = <Output>(step: Step): Promise<Output> =>
      lanes["lane" in step ? step.lane : 0].invoke(step) as Promise<Output>;
    const keys = times(2 * TURNS, (i) => `inbox/seating/${i}.jsonl`);
    for (const key of keys) {
      await bucket.put(key, rooms);
      // With so little time, its own turn solves no room.
      await upload.invoke(uploadEvent(key), 1000);
    }
    upload.kill();
    close();
    const names = started.map(({ name }) => name);
    const on = (width: number) => (): Promise<void> => execute(names.pop() as string, width, invoke);
    const [one, two] = await best(TURNS, on(1), on(2));
    const results = await Promise.all(keys.map((key) => bucket.text(`results/${key}.jsonl`)));
    assert(results.every((result) => result && result === results[0]));
    return [faster(two, one, "one lane", 1.8)];
  }),

  onMinio(`batch: 10,000 files, ${ADDED_MS} ms added to each call`, async ({ random, bucket: first }) => {
    const proxy = await startProxy(first.endpoint, () => sleep(ADDED_MS, undefined));
    const usages = [];
    let bucket = first;
    for (const files of [1000, 10_000]) {
      bucket = await Bucket.create(first.endpoint);
      await bucket.putAll(times(files, (i) => [`batch/blocks/${i}.txt`, heap(random, 6, 6, 3).join("\n")]));
      proxy.calls.length = 0;
      const batch = new RunningFunction("dist/batch", proxy.url, bucket.name);
      const outcome = await batch.invoke(scheduledEvent(2)).finally(() => batch.kill());
      assert.equal((outcome as { files: { solved: number } }).files.solved, files);
      usages.push(batch.usage);
    }
    // All the calls one after another would take a quarter of an hour, so a random sample of them is timed.
    const calls = proxy.calls.filter(({ key }) => key !== "");
    const store = new S3Store(clientFor(proxy.url), bucket.name, AbortSignal.timeout(60_000));
    const [sampled] = await best(1, async () => {
      for (const { method, key } of times(CALLS_SAMPLED, () => random.pick(calls))) {
        await (method === "PUT" ? store.put(key, "{}", { contentType: "text/plain" }) : store.head(key));
      }
    });
    proxy.close();
    const [small, large] = usages;
    const serial = (sampled * calls.length) / CALLS_SAMPLED;
    return [
      faster(large.ms, serial, "its calls one by one", 10),
      tenfold(small.ms, large.ms),
      memoryBeside(small.peakBytes, large.peakBytes, 12),
    ];
  }),
];
