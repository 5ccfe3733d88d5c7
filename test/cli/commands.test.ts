import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { draw, generate, solveAll } from "../../lib/index.ts";
import { gridsolve, MAIN } from "../support/cli.ts";
import { jsonLines, LINE, ROWS, TEXT, temporaryFolder, write } from "../support/fixtures.ts";

it("solves files and standard input, an answer a line", async () => {
  const result = await gridsolve(
    ["solve", "-p", "blocks", "examples/blocks/kakao-1.csv", "-", "examples/blocks/kakao-2.txt"],
    { input: "AA\nAA" },
  );
  expect(result).toEqual({ status: 0, stdout: "14\n4\n15\n", stderr: "" });
});

it("writes to a file what it writes to a pipe", async () => {
  const file = write(temporaryFolder(), "out", "before\n");
  const [args, input] = [["solve", "-p", "blocks", "--json"], `// 첫 판\n${LINE.repeat(3000)}`];
  const out = fs.openSync(file, "a");
  spawnSync(process.execPath, [MAIN, ...args], { input, stdio: ["pipe", out, "inherit"] });
  fs.closeSync(out);
  expect(fs.readFileSync(file, "utf8")).toBe(`before\n${(await gridsolve(args, { input })).stdout}`);
});

it("shows a person what was read beside each answer", async () => {
  const file = write(temporaryFolder(), "levels.txt", `// One\u001b\n${TEXT}\nAA\nAA\n`);
  const env = { NODE_OPTIONS: "--import data:text/javascript,process.stdout.isTTY=true" };
  const { stdout } = await gridsolve(["solve", "-p", "blocks", file], { env });
  expect(stdout).toBe(`14          ${file}:2  One\\u001b  4×5\n4           ${file}:7  2×2\n`);
});

it("names the file in each record when there are several", async () => {
  const files = ["examples/blocks/kakao-1.csv", "examples/blocks/kakao-2.txt"];
  const { stdout } = await gridsolve(["solve", "-p", "blocks", "--json", ...files]);
  expect(jsonLines(stdout)).toMatchObject(files.map((file) => ({ file, index: 1 })));
});

it.each([
  ["safe", "PXP", 0],
  ["Breach", "POP", 0],
  ["safe", "POP", 1],
  ["breach", "PXP", 1],
])("--expect %s on %s exits %i", async (word, input, status) => {
  expect(await gridsolve(["solve", "-p", "distancing", "--expect", word], { input })).toMatchObject({ status });
});

it.runIf(fs.existsSync("/dev/full")).each([[["solve", "-p", "blocks"]], [["generate", "blocks"]]])(
  "says in one line that the disk is full, for %j",
  (args) => {
    const stdio = ["pipe", fs.openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(process.execPath, [MAIN, ...args], { input: TEXT, stdio, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, "gridsolve: ENOSPC: no space left on device, write\n"]);
  },
);

it("refuses to generate a board that is too large to read back", async () => {
  const args = ["generate", "blocks", "--rows", "2048", "--cols", "2048", "--kinds", "99999"];
  expect(await gridsolve(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("16 MiB") });
});

it("sends errors and mismatches to standard error, with the file and line", async () => {
  const input = `${LINE}{"board":["A\\u001b"]}\n{"board":["AA"],"expected":0}\n`;
  const { status, stdout, stderr } = await gridsolve(["solve", "-p", "blocks", "--expect", "15"], { input });
  expect([status, stdout]).toEqual([1, "14\n0\n"]);
  expect(stderr).toMatch(/^stdin:1: Expected "15", but the answer is "14"\.\nstdin:2: bad-cell: .*"\\u001b".*\n$/);
});

it("prints the library's records with --json, and sentences with --explain", async () => {
  const input = `${LINE}oops\n{"puzzle":"sichuan","name":"\\"x\\"","board":["AA"]}\n{"puzzle":"sichuan","board":["AA"]}\n`;
  const records = solveAll(input, { puzzle: "blocks" }).map((record) => `${JSON.stringify(record)}\n`);
  expect(await gridsolve(["solve", "-p", "blocks", "--json"], { input })).toEqual({
    status: 1,
    stdout: records.join(""),
    stderr: "",
  });
  const { stdout } = await gridsolve(["solve", "-p", "blocks", "--explain"], { input: TEXT });
  expect(stdout).toMatch(
    /^14\n {2}Round 1: 6 blocks \(row 2, columns 1–3; row 3, columns 1–3\)\.\n {2}Round 2: 8 blocks/,
  );
});

it.each([
  [[]],
  [["dance"]],
  [["solve", "--fast"]],
  [["solve", "-p", "chess"]],
  [["solve", "-p", "blocks", "missing.txt"]],
  [["solve", "-p", "blocks", "examples"]],
  [["draw", "-p", "sichuan", "examples/sichuan/kakao.txt"]],
  [["generate", "blocks", "--rows", "two"]],
  [["generate", "blocks", "--kinds", "1", "--rounds", "5"]],
  [["generate", "blocks", "--suite", "--rows", "5"]],
  [["check", "blocks", "examples"]],
  [["grade", "blocks", "missing"]],
  [["serve", "--port", "70000"]],
])("exits 2 with a message for %j", async (args) => {
  expect(await gridsolve(args)).toEqual({ status: 2, stdout: "", stderr: expect.not.stringMatching(/^$|\n +at /) });
});

it.each(["solve", "serve", "batch", "draw", "generate", "stress", "check", "grade"])(
  "%s has --help",
  async (command) => {
    expect(await gridsolve([command, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: gridsolve ${command}`),
    });
  },
);

it("draws one board to standard output, and several into a folder", async () => {
  expect((await gridsolve(["draw", "-p", "blocks"], { input: TEXT })).stdout).toBe(draw("blocks", ROWS));
  const out = temporaryFolder();
  await gridsolve(["draw", "-p", "sichuan", "--out", out, "examples/sichuan/kakao.txt"]);
  expect(fs.readdirSync(out)).toEqual(["kakao-001.svg", "kakao-002.svg", "kakao-003.svg", "kakao-004.svg"]);
});

it("generates what solve reads, and judge files that it never overwrites", async () => {
  const { stdout } = await gridsolve(["generate", "sichuan", "--seed", "3", "--pairs", "4"]);
  expect(jsonLines(stdout)).toEqual(generate("sichuan", { seed: 3, pairs: 4 }));
  expect((await gridsolve(["solve"], { input: stdout })).status).toBe(0);

  const out = temporaryFolder();
  const files = (extension) => ["001", "002", "003"].map((name) => path.join(out, name + extension));
  await gridsolve(["generate", "blocks", "--count", "3", "--out", out]);
  expect((await gridsolve(["generate", "blocks", "--seed", "2", "--rows", "9", "--out", out])).status).toBe(0);
  expect(fs.readdirSync(out)).toHaveLength(2 * 13);
  expect((await gridsolve(["solve", "-p", "blocks", ...files(".in")])).stdout).toBe(
    files(".out")
      .map((file) => fs.readFileSync(file, "utf8"))
      .join(""),
  );
});

it("runs the batch now, with a report for each run", async () => {
  const dir = temporaryFolder();
  write(dir, "batch/blocks/a.txt", TEXT);
  expect(await gridsolve(["batch", "--dir", dir])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 file solved, 0 unchanged"),
  });
  write(dir, "batch/blocks/b.txt", "AA\nA");
  const second = await gridsolve(["batch", "--dir", dir]);
  expect(second).toEqual({
    status: 1,
    stdout: expect.stringContaining("1 file solved, 1 unchanged"),
    stderr: expect.stringContaining("b.txt:2: ragged"),
  });
  expect(fs.readdirSync(path.join(dir, "reports"))).toEqual([expect.any(String), expect.any(String), "latest.json"]);
});
