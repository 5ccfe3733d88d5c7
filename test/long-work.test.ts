// Slices, lanes and joins over a folder. Only searching moves the clock, so every run takes the same course.

import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { writeXlsx } from "hucre/xlsx";
import { beforeEach, expect, it, onTestFinished } from "vitest";
import { execute } from "../cli/local/machine.ts";
import { solveAll } from "../lib/index.ts";
import { Kept } from "../lib/jobs/slices/kept.ts";
import { Budget } from "../lib/puzzles/effort.ts";
import { FolderStore } from "../lib/store/folder.ts";
import { apiEvent, scheduledEvent, uploadEvent } from "./support/events.ts";
import { answersIn, temporaryFolder, write } from "./support/fixtures.ts";
import { inThisProcess } from "./support/stack.ts";

/** Solving stops after 80 s, and a turn is 5 s. */
const TIMEOUT_MS = 100_000;
const SLOW_MS = 15_000;
const line = (board) => `${JSON.stringify(board)}\n`;
const SMALL = line(["OOO", "OOO", "OOO"]);
const SLOW = line(Array(9).fill("OOOOOOOOO"));
const [{ answer: SLOW_ANSWER }] = solveAll(SLOW, { puzzle: "seating" });

const machine = { msPerStep: 0, elapsed: 0 };

/** Makes the machine so slow that `SLOW` takes `SLOW_MS`. */
beforeEach(() => {
  const [{ now }, { spend }] = [Date, Budget.prototype];
  const start = now();
  Date.now = () => start + Math.floor(machine.elapsed);
  Budget.prototype.spend = function (steps) {
    machine.elapsed += steps * machine.msPerStep;
    spend.call(this, steps);
  };
  onTestFinished(() => {
    Date.now = now;
    Budget.prototype.spend = spend;
  });
  Object.assign(machine, { msPerStep: 1, elapsed: 0 });
  solveAll(SLOW, { puzzle: "seating" });
  Object.assign(machine, { msPerStep: SLOW_MS / machine.elapsed, elapsed: 0 });
});

function service(files = {}) {
  const dir = temporaryFolder();
  for (const [key, text] of Object.entries(files)) write(dir, key, text);
  const store = new FolderStore(dir);
  const started = [];
  const start = async (name) => void (started.includes(name) || started.push(name));
  const [api, upload, batch] = ["api", "upload", "batch"].map((name) => inThisProcess(name, () => store, start));
  // One call at a time, as they share the clock.
  let calls = Promise.resolve();
  const inTurn = (event) => {
    const call = calls.then(() => batch.invoke(event, TIMEOUT_MS));
    calls = call.catch(() => {});
    return call;
  };
  const finish = async (width = 3, invoke = (step, call) => call(step)) => {
    for (const name of started.splice(0)) await execute(name, width, (step) => invoke(step, inTurn));
  };
  const json = (key) => JSON.parse(fs.readFileSync(path.join(dir, key), "utf8"));
  const leftovers = () =>
    fs.readdirSync(dir, { recursive: true }).filter((name) => /^(?:progress|state\/(?:slices|map|api))/.test(name));
  const night = (day) => batch.invoke(scheduledEvent(day), TIMEOUT_MS);
  const answers = (key) => answersIn(dir, key);
  return { dir, store, started, api, upload, batch, night, finish, json, leftovers, answers };
}

const numbered = (count, text, prefix) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`batch/seating/${prefix}${i}.jsonl`, text]));

it("solves twenty small rooms beside a slow file, and then that file", async () => {
  const small = numbered(20, SMALL, "small");
  const { night, finish, answers, json, leftovers } = service({ "batch/seating/a": SLOW.repeat(30), ...small });
  await night(2);
  expect(Object.keys(small).map(answers)).toEqual(Array(20).fill([2]));
  await finish();
  expect(answers("batch/seating/a")).toEqual(Array(30).fill(SLOW_ANSWER));
  expect(json("reports/latest.json")).toMatchObject({ files: { solved: 21, failed: 0 }, boards: { boards: 50 } });
  expect(leftovers()).toEqual([]);
  expect((await night(3)).files).toMatchObject({ solved: 0, unchanged: 21 });
});

it("finishes eight files that fit in time one by one, but not together", async () => {
  const files = numbered(8, SLOW.repeat(3), "");
  const { night, finish, answers, json } = service(files);
  await night(2);
  await finish();
  expect(Object.keys(files).map(answers)).toEqual(Array(8).fill(Array(3).fill(SLOW_ANSWER)));
  expect(json("reports/latest.json").files).toMatchObject({ solved: 8, failed: 0 });
});

it("keeps the boards of a file whose lane fails, blames no other file, and goes on from there", async () => {
  const [key, other] = ["batch/seating/a", "batch/seating/b"];
  const { night, finish, answers, json, batch, leftovers } = service({ [key]: SLOW.repeat(20), [other]: SLOW });
  await night(2);
  let calls = 0;
  await finish(1, (step, call) =>
    step.step === "lane" && ++calls === 3 ? Promise.reject(new Error("The test ended it.")) : call(step),
  );
  expect([answers(key), answers(other)]).toEqual([undefined, [SLOW_ANSWER]]);
  expect(json("reports/latest.json")).toMatchObject({ files: { solved: 1, failed: 1 }, problems: [{ key }] });
  expect(batch.logs.filter(({ FilesFailed }) => FilesFailed)).toHaveLength(1);
  const { done, boards, failure } = json(`progress/${key}.json`);
  expect([done >= 10, boards, typeof failure]).toEqual([true, 20, "string"]);

  const before = machine.elapsed;
  await night(3);
  await finish();
  expect(answers(key)).toEqual(Array(20).fill(SLOW_ANSWER));
  expect((machine.elapsed - before) / SLOW_MS).toBeLessThan(20 - done + 2);
  expect(leftovers()).toEqual([]);
});

it("gives a board that no invocation can finish a record of its own, and does not try it again", async () => {
  const key = "batch/seating/a";
  const huge = line({ name: "Hall", board: Array(30).fill("O".repeat(30)) });
  const { night, finish, dir } = service({ [key]: SMALL + SLOW + huge + SMALL });
  await night(2);
  await finish(1);
  const records = fs
    .readFileSync(path.join(dir, `results/${key}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);
  expect(records).toMatchObject([
    { answer: 2 },
    { answer: SLOW_ANSWER },
    { index: 3, name: "Hall", error: { code: "timed-out", message: expect.stringContaining("effort"), line: 3 } },
    { index: 4, answer: 2 },
  ]);
  expect(await night(3)).toMatchObject({ files: { unchanged: 1 }, boards: { failed: 1 } });
});

it("starts one execution for an upload's repeated event, shows its progress, and follows a replaced file", async () => {
  const key = "inbox/seating/a";
  const { upload, started, finish, answers, json, leftovers, dir } = service({ [key]: SLOW.repeat(12) });
  for (let i = 0; i < 2; i++) await upload.invoke(uploadEvent(key), TIMEOUT_MS);
  expect(started).toHaveLength(1);
  const seen = [];
  await finish(1, async (step, call) => {
    if (step.step === "lane" && step.round === 0 && seen.push(json(`progress/${key}.json`).done) === 2)
      write(dir, key, SLOW + SMALL);
    return call(step);
  });
  expect(seen[1]).toBeGreaterThan(seen[0]);
  expect([answers(key), leftovers()]).toEqual([[SLOW_ANSWER, 2], []]);
});

it("answers 202 to a request that will not finish in time, and solves no board twice", async () => {
  const { api, finish, leftovers, started } = service();
  const call = async (...request) => {
    const { statusCode, body } = await api.invoke(apiEvent(...request), TIMEOUT_MS);
    return { statusCode, ...JSON.parse(body) };
  };
  const { statusCode, id, progress } = await call("POST /solve/seating", SLOW.repeat(10));
  expect([statusCode, progress.boards, progress.done > 3]).toEqual([202, 10, true]);
  expect([(await call("POST /solve/seating", SLOW.repeat(10))).statusCode, started.length]).toEqual([202, 1]);
  const before = machine.elapsed;
  await finish();
  expect(Math.round((machine.elapsed - before) / SLOW_MS)).toBe(10 - progress.done);
  expect(await call(`GET /results/${id}`)).toMatchObject({ statusCode: 200, summary: { boards: 10, solved: 10 } });
  expect(leftovers()).toEqual([]);
});

it("answers a slow request that fits in time, and soon hands over one that never could", async () => {
  const { api } = service();
  const statusOf = async (boards) =>
    (await api.invoke(apiEvent("POST /solve/seating", SLOW.repeat(boards)), TIMEOUT_MS)).statusCode;
  expect(await statusOf(5)).toBe(200);
  const before = machine.elapsed;
  expect([await statusOf(500), machine.elapsed - before < 3 * SLOW_MS]).toEqual([202, true]);
});

it("holds a long request to the limits of a short one", async () => {
  const { api, finish } = service();
  const rows = Array.from({ length: 400 }, () => Array(400).fill("A"));
  const body = await writeXlsx({ sheets: [{ name: "Large", rows }] });
  const { id } = JSON.parse((await api.invoke(apiEvent("POST /solve/blocks", body, { prefer: "respond-async" }))).body);
  await finish();
  expect(JSON.parse((await api.invoke(apiEvent(`GET /results/${id}`))).body).code).toBe("too-large");
});

it("gives a failure for a request whose lane has failed, and starts anew when it is sent again", async () => {
  const { api, finish } = service();
  const post = () => api.invoke(apiEvent("POST /solve/seating", SMALL, { prefer: "respond-async" }));
  const get = async () => (await api.invoke(apiEvent(`GET /results/${id}`))).statusCode;
  const { id } = JSON.parse((await post()).body);
  await finish(1, (step, call) =>
    step.step === "lane" ? Promise.reject(new Error("The test ended it.")) : call(step),
  );
  expect([await get(), (await post()).statusCode]).toEqual([503, 202]);
  await finish();
  expect(await get()).toBe(200);
});

it("comes to the same records and report on any number of lanes, whichever steps are taken twice", async () => {
  const files = fc.array(fc.array(fc.constantFrom(SMALL, SLOW, '["O?"]\n'), { minLength: 1, maxLength: 8 }), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(
    files,
    fc.integer({ min: 1, max: 9 }),
    fc.infiniteStream(fc.boolean()),
    async (lines, width, twice) => {
      const texts = Object.fromEntries(lines.map((each, i) => [`batch/seating/${i}`, SMALL + each.join("")]));
      const { night, finish, dir, json, leftovers } = service(texts);
      await night(2);
      await finish(width, async (step, call) => {
        // As when a reply is lost.
        if (twice.next().value) await call(step);
        return call(step);
      });
      for (const [key, text] of Object.entries(texts)) {
        const stored = fs.readFileSync(path.join(dir, `results/${key}.jsonl`), "utf8");
        expect(stored).toBe(solveAll(text, { puzzle: "seating" }).map(line).join(""));
      }
      const boards = lines.flat().length + lines.length;
      expect(json("reports/latest.json")).toMatchObject({ files: { solved: lines.length }, boards: { boards } });
      expect(leftovers()).toEqual([]);
    },
  );
  await fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 10 });
});

it("joins slices that overlap in any way into each record once", async () => {
  const spans = fc.array(fc.tuple(fc.nat(19), fc.integer({ min: 1, max: 9 })), { maxLength: 12 });
  const store = new FolderStore(temporaryFolder());
  const linesFrom = (from, to) => Array.from({ length: to - from }, (_, i) => `${from + i}\n`);
  let etag = 0;
  const property = fc.asyncProperty(spans, async (starts) => {
    const version = { key: "inbox/a", etag: String(etag++) };
    const writer = await Kept.of(store, version);
    const add = (from, to) => writer.add({ from, to, text: linesFrom(from, to) });
    for (const [from, length] of starts) await add(from, Math.min(20, from + length));
    const before = await Kept.of(store, version);
    for (let board = 0; board < 20; board++) if (!before.has(board)) await add(board, board + 1);
    const kept = await Kept.of(store, version);
    let text = "";
    for await (const piece of kept.text()) text += piece;
    expect([kept.done, text]).toEqual([20, linesFrom(0, 20).join("")]);
  });
  await fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 4 });
});
