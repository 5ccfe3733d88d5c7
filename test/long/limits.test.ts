import { spawn } from "node:child_process";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { readStream, solve, solveAll } from "../../lib/index.ts";
import { gridsolve, MAIN } from "../support/cli.ts";
import { jsonLines, LINE, outcomes, TEXT, temporaryFolder, write } from "../support/fixtures.ts";

const MiB = 2 ** 20;
const GiB = 2 ** 30;
const CAPPED = { env: { NODE_OPTIONS: "--max-old-space-size=96" } };
const SOLVE = ["solve", "-p", "blocks", "--json"];

const blocks = (input) => outcomes(solveAll(input, { puzzle: "blocks" }));
const capped = async (input) =>
  outcomes(jsonLines((await gridsolve([...SOLVE, write(temporaryFolder(), "input", input)], CAPPED)).stdout));
const nested = (depth, inner = '"AA"') => "[".repeat(depth) + inner + "]".repeat(depth);

it.each([
  ["rows of text", (more) => "A\n".repeat(2048 + more), [0], ["too-large"]],
  ["columns of a sheet", (more) => "A,".repeat(2047 + more).concat("A"), [0], ["too-large"]],
  ["bytes of text", (more) => TEXT.padEnd(16 * MiB + more), [14], ["too-large"]],
  ["bytes of JSON", (more) => `[\n"AA"${" ".repeat(16 * MiB - 7 + more)}]`, [0], ["too-large"]],
  [
    "bytes of a line",
    (more) => `${LINE}${LINE.trim().padEnd(16 * MiB + more)}\n${LINE}`,
    [14, 14, 14],
    [14, "too-large", 14],
  ],
  ["bytes of a first line", (more) => `${LINE.trim().padEnd(16 * MiB + more)}\n${LINE}`, [14, 14], ["too-large", 14]],
  [
    "bytes of a Korean line",
    (more) => `${LINE}{"board":["AA"],"x":"${"한".repeat(5_592_397)}"}  ${" ".repeat(more)}\n`,
    [14, 0],
    [14, "too-large"],
  ],
  ["nesting", (more) => nested(16 + more), [0], ["too-large"]],
  ["nesting in pasted code", (more) => nested(16 + more, "'AA'"), [0], ["too-large"]],
  [
    "nesting in a long line",
    (more) => `${LINE}{"board":["AA"],"x":${nested(15 + more, `"${"[".repeat(1e5)}"`)}}\n`,
    [14, 0],
    [14, "too-large"],
  ],
])("takes the limit of %s, and refuses one more under a memory cap", async (_, input, below, above) => {
  expect(blocks(input(0))).toEqual(below);
  expect(await capped(input(1))).toEqual(above);
});

it.each([
  ["brackets", "[".repeat(16 * MiB)],
  ["balanced brackets", nested(8 * MiB - 2)],
  ["rows", "A\n".repeat(8 * MiB)],
  ["cells in a row", "A".repeat(16 * MiB)],
  ["fields in a row", "A,".repeat(8 * MiB)],
  ["words in a row", "A ".repeat(8 * MiB)],
])("refuses millions of %s under a memory cap", async (_, input) => {
  expect(await capped(input)).toEqual(["too-large"]);
});

it("reads many tiny boards of text under a memory cap", async () => {
  const answers = await capped("AA\nAA\n\n".repeat(400_000));
  expect([answers.length, new Set(answers)]).toEqual([400_000, new Set([4])]);
});

it.each(["A", '{"board":["'])("refuses an endless line that starts with %s, without holding it", async (start) => {
  const child = spawn(process.execPath, [MAIN, ...SOLVE], CAPPED);
  const output = text(child.stdout);
  child.stdin.on("error", () => {}).write(start);
  const piece = Buffer.alloc(MiB, "A");
  for (let i = 0; i < 300 && child.stdin.writable; i++) await new Promise((done) => child.stdin.write(piece, done));
  child.stdin.end();
  expect(outcomes(jsonLines(await output))).toEqual(["too-large"]);
});

it("refuses a file of more than 2 GiB from its size, and other forms as soon as they show", async () => {
  const file = write(temporaryFolder(), "sparse", LINE);
  fs.truncateSync(file, 2 * GiB + 1);
  expect(jsonLines((await gridsolve([...SOLVE, file], CAPPED)).stdout)).toMatchObject([
    { error: { code: "too-large", message: expect.stringContaining("2 GiB") } },
  ]);

  for (const [size, content, chunksRead, found] of [
    [2 * GiB, LINE, 3, [14, 14, 14]],
    [2 * GiB + 1, LINE, 0, ["too-large"]],
    [16 * MiB + 1, "A\n".repeat(200), 1, ["too-large"]],
  ]) {
    let read = 0;
    const chunks = (function* () {
      while (read < 3) yield Buffer.from(++read && content);
    })();
    const codes = [];
    for await (const entries of readStream(chunks, { size }))
      for (const { error } of entries) codes.push(error?.code ?? 14);
    expect([read, codes]).toEqual([chunksRead, found]);
  }
});

it.each([
  ["spaces in a JSON string", `{"board":"A${" ".repeat(2e6)}A"}`, "too-large"],
  ["comments that are left open", `board = [\n${"/* x\n".repeat(4e5)}`, "unreadable"],
  ["strings that are left open", `board = [${'"\\'.repeat(1e6)}`, "unreadable"],
  ["a line of code that is cut off", `board = [${"'A',".repeat(4e6)}`, "unreadable"],
  [
    "one large board for many calls",
    `b = [${'"AAAAAAAA",'.repeat(2000)}]\n${"solution(b)\n".repeat(1e4)}`,
    "too-large",
  ],
  ["gzip that inflates to 256 MiB", Buffer.concat(Array(16).fill(gzipSync(Buffer.alloc(16 * MiB, "A")))), "too-large"],
])("refuses %s under a memory cap", async (_, input, code) => {
  expect(await capped(input)).toEqual([code]);
});

it("clips a name that many boards share, and takes no long answer for them", () => {
  const [long, boards] = ["x".repeat(1e5), Array(100).fill(["AA"])];
  const names = solveAll(JSON.stringify({ name: long, boards }), { puzzle: "blocks" }).map(({ name }) => name);
  expect(names).toEqual(Array(100).fill(`${"x".repeat(200)}…`));
  expect(blocks(JSON.stringify({ expected: long, boards }))).toEqual(["size-mismatch"]);
});

it("solves the largest boards", () => {
  const square = (cell) => Array.from({ length: 2048 }, () => cell.repeat(2048));
  expect(solve("blocks", square("A")).answer).toBe(2048 * 2048);
  expect(solve("distancing", square("O").with(2047, `${"O".repeat(2045)}POP`)).answer).toBe(0);
  const dominoes = Array.from({ length: 2048 }, (_, r) =>
    Array.from({ length: 2048 }, (_, c) => r * 1024 + (c >> 1) + 1),
  );
  expect(solve("sichuan", dominoes).answer.endsWith(" 2097151 2097152")).toBe(true);
});

const CROWDED = Array(130).fill("P".repeat(130));

it.each([
  [
    "text",
    Array(64)
      .fill(`// a room\n${CROWDED.join("\n")}`)
      .join("\n\n"),
    ["--explain"],
    64,
  ],
  ["one line", `["PP"]\n${JSON.stringify({ explain: true, boards: Array(64).fill(CROWDED) })}\n`, [], 65],
])("prints the long explanations of %s one by one, under the memory cap", async (_, input, flags, boards) => {
  const file = write(temporaryFolder(), "input", input);
  const { status, stdout } = await gridsolve(["solve", "-p", "distancing", "--json", ...flags, file], CAPPED);
  expect([status, stdout.match(/"answer":0/g)?.length]).toEqual([0, boards]);
});
