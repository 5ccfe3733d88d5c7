import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import readline from "node:readline";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { generate, solveAll } from "../../lib/index.ts";
import { Random } from "../../lib/puzzles/random.ts";
import { gridsolve, MAIN } from "../support/cli.ts";
import { LINE, temporaryFolder, write } from "../support/fixtures.ts";

/** The program takes the machine for one of so many cores, and each thread that it starts says so at its end. */
function onCores(cores) {
  const preload = `import os from "node:os";
    import { syncBuiltinESMExports } from "node:module";
    os.availableParallelism = () => ${cores};
    syncBuiltinESMExports();
    process.on("worker", () => process.on("exit", () => console.error("thread")));`;
  return { env: { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(preload)}` } };
}

async function solved(args, cores) {
  const { stdout, stderr, status } = await gridsolve(["solve", ...args], onCores(cores));
  const threads = stderr.match(/^thread\n/gm)?.length ?? 0;
  return { threads, seen: { stdout, stderr: stderr.replace(/^thread\n/gm, ""), status } };
}

const jsonLinesOf = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

function untidyLines() {
  const random = new Random(1, 0);
  const boards = generate("blocks", { count: 50, rows: 8, cols: 8, seed: 1 }).map((each) => JSON.stringify(each));
  const large = JSON.stringify(generate("blocks", { rows: 300, cols: 300, seed: 1 })[0]);
  const odd = ["", "// a name", "[]", '{"board":', "oops", '[["AA","AA"],["AB"]]', '{"board":["AA"],"expected":3}'];
  const line = () => (random.below(50) > 0 ? random.pick(boards) : random.pick(odd));
  return Array.from({ length: 100_000 }, (_, i) => (i % 5000 === 4999 ? large : line())).join("\n");
}

describe("a large file of untidy JSON Lines", () => {
  const text = LINE + untidyLines();

  it("gets the library's records, in order, from four cores and from gzip", async () => {
    const file = write(temporaryFolder(), "boards.gz", gzipSync(text));
    const { threads, seen } = await solved(["-p", "blocks", "--json", file], 4);
    expect(threads).toBe(3);
    expect(seen.stdout === jsonLinesOf(solveAll(text, { puzzle: "blocks" }))).toBe(true);
    expect(seen.status).toBe(1);
  });

  it.each([[[]], [["--json"]]])("gives with %j, beside other files, what one core gives", async (flags) => {
    const file = write(temporaryFolder(), 'a"index":1', text);
    const args = ["-p", "blocks", ...flags, file, "missing.txt", file];
    const [one, four] = [await solved(args, 1), await solved(args, 4)];
    expect([one.threads, four.threads]).toEqual([0, 3]);
    expect(JSON.stringify(four.seen) === JSON.stringify(one.seen)).toBe(true);
  });
});

it("shares out a pack of searches in any form, and still places an error on its row", async () => {
  const levels = generate("shisen,gravity=down", { count: 300, rows: 8, cols: 18, seed: 1 });
  const sheets = levels.map(({ board }) => board.map((row) => [...row].join()).join("\n"));
  sheets[250] = "A,A,B\nB,C,C\nD,D,E";
  const args = ["-p", "shisen,gravity=down", "--explain", write(temporaryFolder(), "pack.csv", sheets.join("\n\n"))];
  const [one, three] = [await solved(args, 1), await solved(args, 3)];
  expect([one.threads, three.threads]).toEqual([0, 3]);
  expect(three.seen).toEqual(one.seen);
  expect(three.seen.stderr).toMatch(/pack\.csv:2253: unpaired/);
});

it("starts no thread for a small input", async () => {
  expect((await solved(["-p", "blocks", write(temporaryFolder(), "few.jsonl", LINE.repeat(5))], 4)).threads).toBe(0);
});

it("answers all that standard input has brought, while it stays open", async () => {
  const child = spawn(process.execPath, [MAIN, "solve", "-p", "blocks"], onCores(2));
  onTestFinished(() => void child.kill());
  child.stdin.write(LINE.repeat(300_000));
  let answers = 0;
  for await (const _ of readline.createInterface(child.stdout)) if (++answers === 300_000) child.stdin.end();
  expect(answers).toBe(300_000);
  expect(child.exitCode ?? (await once(child, "exit"))[0]).toBe(0);
});

const HARD_ROOM = `${JSON.stringify(Array(30).fill("O".repeat(30)))}\n`;

it.each([1, 2])("leaves the finished answers in a file at Ctrl-C, on %i cores", async (cores) => {
  const dir = temporaryFolder();
  const endless = JSON.stringify({ puzzle: "seating,effort=1000", board: JSON.parse(HARD_ROOM) });
  const input = write(dir, "rooms.jsonl", `${'["OOOO"]\n'.repeat(5)}${endless}\n`);
  const output = write(dir, "answers.txt", "");
  const stdio = ["ignore", fs.openSync(output, "w"), "ignore"];
  const child = spawn(process.execPath, [MAIN, "solve", "-p", "seating", input], { ...onCores(cores), stdio });
  onTestFinished(() => void child.kill("SIGKILL"));
  await expect.poll(() => fs.readFileSync(output, "utf8"), { timeout: 10_000 }).toBe("2\n".repeat(5));
  child.kill("SIGINT");
  expect([(await once(child, "exit"))[1], fs.readFileSync(output, "utf8")]).toEqual(["SIGINT", "2\n".repeat(5)]);
});

it.each(['throw new Error("Out of memory")', "process.exit(1)"])(
  "gives a sentence when a thread does `%s`",
  async (failure) => {
    const preload = `import os from "node:os";
    import { syncBuiltinESMExports } from "node:module";
    import { parentPort } from "node:worker_threads";
    os.availableParallelism = () => 2;
    syncBuiltinESMExports();
    if (parentPort) parentPort.postMessage = () => { ${failure} };`;
    const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(preload)}` };
    const { stdout, stderr, status } = await gridsolve(["solve", "--json", "-p", "seating"], {
      env,
      input: `["O"]\n${HARD_ROOM.repeat(20)}`,
    });
    expect([stdout.startsWith('{"index":1,'), status]).toEqual([true, 2]);
    expect(stderr).toMatch(/^gridsolve: A thread failed, so the work is not complete: [^\n]+\n$/);
  },
);
