// The packaged state machine in an emulator, with the built functions against MinIO, while everything goes wrong.

import { createRequire } from "node:module";
import path from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { generate } from "../../lib/index.ts";
import { Random } from "../../lib/puzzles/random.ts";
import { gridsolve } from "../support/cli.ts";
import { apiEvent, scheduledEvent, uploadEvent } from "../support/events.ts";
import { TEXT } from "../support/fixtures.ts";
import { BATCH_ARN, definitionOf, resourcesIn } from "../support/packaged.ts";
import { deliver, deploy } from "../support/stack.ts";

const checks = path.resolve(process.env.GRIDSOLVE_TOOLS ?? ".tools", "checks", "package.json");
const { StateMachine } = createRequire(checks)("aws-local-stepfunctions");

const TIMEOUT_MS = 4000;
const FAULTS = [500, 503, "reset", "lost reply", "cut-off body"];

const roomsOf = (seed, count) =>
  generate("seating", { rows: 24, cols: 16, count: 20, seed })
    .map(({ board }, i) => `${JSON.stringify({ name: `Room ${i}`, board: i === 7 ? ["O?"] : board })}\n`)
    .join("")
    .repeat(count / 20);

const resources = resourcesIn(".serverless");
let rooms;
let otherRooms;
beforeAll(() => {
  [rooms, otherRooms] = [roomsOf(1, 400), roomsOf(2, 200)];
});

const commandLine = async (input, puzzle = "seating") =>
  (await gridsolve(["solve", "--json", "-p", puzzle], { input })).stdout;

/** Waits between retries are real, and each lane is a process. */
const SCALED_DOWN = new Map(Object.entries({ IntervalSeconds: 1, MaxDelaySeconds: 1, width: 2 }));

function emulated() {
  return new StateMachine(
    JSON.parse(JSON.stringify(definitionOf(resources)), (name, value) => SCALED_DOWN.get(name) ?? value),
  );
}

/** One S3 call in twenty fails. `onSlice` is told of each slice that is about to be stored, by its number. */
async function troubled(onSlice = () => {}) {
  const random = new Random(1, 0);
  const seen = { faults: 0, kills: 0, slices: 0, steps: [] };
  const stack = await deploy(async ({ method, key }) => {
    if (method === "PUT" && key.startsWith("state/slices/")) await onSlice(++seen.slices);
    return random.chance(5) && ++seen.faults ? random.pick(FAULTS) : undefined;
  });
  const idle = [];

  /** As Lambda does, it gives each call a process to itself, and ends one that runs out of time. */
  async function invoke(event) {
    const running = idle.pop() ?? stack.startBuilt("batch");
    const isDoomed = seen.steps.push(event.step) && event.step === "lane" && seen.kills < 2 && ++seen.kills;
    const timer = setTimeout(() => running.kill(), isDoomed ? 1500 : TIMEOUT_MS);
    const output = await running.invoke(event, TIMEOUT_MS).finally(() => clearTimeout(timer));
    idle.push(running);
    seen.logs = running.logs;
    return output;
  }

  async function execute(handler = invoke) {
    const input = JSON.parse(stack.started.at(-1).input);
    const taskResourceLocalHandlers = { Plan: handler, Lane: handler, Join: handler, Tidy: handler };
    const execution = emulated().run(input, { overrides: { taskResourceLocalHandlers } });
    onTestFinished(() => execution.abort());
    return execution.result;
  }

  const leftovers = async () =>
    (await stack.bucket.keys("")).filter((key) => /^(?:progress|state\/(?!batch))/.test(key));
  return { ...stack, seen, invoke, execute, leftovers };
}

it("calls only the batch function", () => {
  expect(new Set(JSON.stringify(definitionOf(resources)).match(/arn:[^"]+/g))).toEqual(new Set([BATCH_ARN]));
});

it("finishes a nightly run, in which a file is replaced halfway", async () => {
  const [kept, replaced] = ["batch/seating/a.jsonl", "batch/seating/b.jsonl"];
  const stack = await troubled((slices) => slices === 10 && stack.bucket.put(replaced, otherRooms));
  const { bucket, seen } = stack;
  const small = Array.from({ length: 600 }, (_, i) => [`batch/blocks/${i}.txt`, TEXT]);
  await bucket.putAll([[kept, rooms], [replaced, rooms], ...small]);
  expect(await deliver(stack, scheduledEvent(2))).toMatchObject({ handedOver: true });
  await stack.execute();

  const [wanted, wantedOther, wantedSmall] = [
    await commandLine(rooms),
    await commandLine(otherRooms),
    await commandLine(TEXT, "blocks"),
  ];
  expect(await bucket.text(`results/${kept}.jsonl`)).toBe(wanted);
  expect(await bucket.text(`results/${replaced}.jsonl`)).toBe(wantedOther);
  for (const [key] of small) expect(await bucket.text(`results/${key}.jsonl`)).toBe(wantedSmall);
  expect(await bucket.json("reports/latest.json")).toMatchObject({
    files: { solved: 602, unchanged: 0, failed: 0 },
    boards: { boards: 1200, failed: 30 },
  });
  expect([seen.kills, seen.faults > 20, await stack.leftovers()]).toEqual([2, true, []]);
});

it("finishes a long upload that is replaced halfway", async () => {
  const key = "inbox/seating/rooms.jsonl";
  const stack = await troubled((slices) => slices === 6 && stack.bucket.put(key, otherRooms));
  await stack.bucket.put(key, rooms);
  await stack.startBuilt("upload").invoke(uploadEvent(key), TIMEOUT_MS);
  expect(await stack.bucket.json(`progress/${key}.json`)).toMatchObject({ boards: 400 });
  await stack.execute();
  expect(await stack.bucket.text(`results/${key}.jsonl`)).toBe(await commandLine(otherRooms));
  expect([stack.seen.kills, await stack.leftovers()]).toEqual([2, []]);
});

it("finishes a long request, and tells how far it is meanwhile", async () => {
  const stack = await troubled();
  const api = stack.startBuilt("api");
  const call = async (...request) => {
    const { statusCode, body } = await api.invoke(apiEvent(...request), TIMEOUT_MS);
    return { statusCode, ...JSON.parse(body) };
  };
  const { statusCode, id, progress } = await call("POST /solve/seating", rooms);
  expect([statusCode, progress.boards]).toEqual([202, 400]);
  const done = [progress.done];
  await stack.execute(async (event) => {
    if (event.step === "join" && done.length === 1) done.push((await call(`GET /results/${id}`)).progress.done);
    return stack.invoke(event);
  });
  expect(done[1]).toBeGreaterThan(done[0]);
  const { results } = await call(`GET /results/${id}`);
  expect(results.map((record) => `${JSON.stringify(record)}\n`).join("")).toBe(await commandLine(rooms));
  expect([stack.seen.kills, await stack.leftovers()]).toEqual([2, []]);
});

it("raises the alarms for a lane that always fails, and goes on from its slices in the next run", async () => {
  const key = "batch/seating/a.jsonl";
  const stack = await troubled();
  await stack.bucket.put(key, rooms);
  await deliver(stack, scheduledEvent(2));
  const metrics = [];
  const execution = stack.execute(async (event) => {
    if (event.lane === 1) throw new Error("Runtime.ExitError");
    const output = await stack.invoke(event);
    metrics.push(...stack.seen.logs.filter(({ _aws }) => _aws));
    return output;
  });
  await expect(execution).rejects.toThrow(/A lane or a file failed/);
  expect(resources.StateMachineAlarm.Properties).toMatchObject({ MetricName: "ExecutionsFailed", Threshold: 0 });
  const { Namespace, MetricName, Dimensions } = resources.FailedFilesAlarm.Properties;
  const raised = metrics.find((entry) => entry[MetricName] > 0);
  expect(raised._aws.CloudWatchMetrics[0].Namespace).toBe(Namespace);
  expect(Dimensions.map(({ Name }) => [Name, raised[Name]])).toEqual(
    Dimensions.map(({ Name, Value }) => [Name, Value]),
  );
  expect((await stack.bucket.json("reports/latest.json")).problems).toMatchObject([
    { key, failure: expect.any(String) },
  ]);

  await deliver(stack, scheduledEvent(3));
  await stack.execute();
  expect(await stack.bucket.text(`results/${key}.jsonl`)).toBe(await commandLine(rooms));
  expect(await stack.leftovers()).toEqual([]);
});
