import { expect, it } from "vitest";
import { solveAll } from "../../lib/index.ts";
import { gridsolve, MAIN, stress } from "../support/cli.ts";
import { PUZZLE_IDS, temporaryFolder, write } from "../support/fixtures.ts";

const SEED = ["--seed", "1"];

it.each(PUZZLE_IDS)("clears a right %s solution, debug prints and globals and all", async (puzzle) => {
  const { status, stdout } = await stress(`${puzzle}.js`, "none", SEED);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^All right on 1,000 boards \(seed 1\)\. The slowest call took \d+ ms\.\n$/),
  ]);
});

it.each([
  ["sichuan", "does not go back", 12],
  ["sichuan", "tries one bend", 6],
  ["sichuan", "ignores the corner", 6],
  ["blocks", "clears at once", 9],
  ["blocks", "counts twice", 9],
  ["blocks", "falls one cell", 24],
  ["distancing", "forgets diagonals", 25],
  ["distancing", "takes one partition", 25],
  ["distancing", "misses the last row", 25],
])("catches a %s solution that %s, on at most %i cells", async (puzzle, fault, most) => {
  const { status, stdout } = await stress(`${puzzle}.js`, fault, SEED);
  const [, call, yours, expected] = /(solution\(.*)\n\nYours: +(.*)\nExpected: (.*)/.exec(stdout);
  const records = solveAll(call, { puzzle });
  expect([status, records.map(({ answer }) => answer).join(", ")]).toEqual([1, expected.replace(/[[\]]/g, "")]);
  expect(yours).not.toBe(expected);
  expect(records[0].rows * records[0].cols).toBeLessThanOrEqual(most);
  if (puzzle === "distancing") expect(call.match(/P/g)).toHaveLength(2 * 5);
});

it("repeats a run for its seed, and keeps the rooms that a find depends on", async () => {
  const first = await stress("distancing.js", "forgets to reset");
  expect(first.stdout).toMatch(/Yours: {4}\[[01, ]*0\]\nExpected: \[[01, ]*0, 1/);
  expect(await stress("distancing.js", "forgets to reset", ["--seed", /seed (\d+)/.exec(first.stdout)[1]])).toEqual(
    first,
  );
});

it.each([
  ["crashes", /^Crash .*Yours: +crashed.*TypeError.*내 풀이 blocks\.js:20:/s],
  ["hangs", /^Time-out .*Yours: +no answer in 0\.5 s/s],
])("shrinks the board on which a solution %s", async (fault, report) => {
  const { status, stdout } = await stress("blocks.js", fault, [...SEED, "--timeout", "0.5"]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(report)]);
  expect(stdout).toMatch(/solution\((2, [34]|[34], 2),/);
});

it("runs any command, and reads the last line that it prints", async () => {
  const right = await gridsolve([
    "stress",
    "blocks",
    "--count",
    "5",
    "--",
    process.execPath,
    MAIN,
    "solve",
    "-p",
    "blocks",
  ]);
  expect(right).toMatchObject({ status: 0, stdout: expect.stringContaining("5 boards") });
  const wrong = await gridsolve(["stress", "blocks", ...SEED, "--", process.execPath, "-e", "console.log('4\\n0\\n')"]);
  expect(wrong).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("2 2\n  AA\n  AA\n\nYours:    0\nExpected: 4"),
  });
});

it.each([
  ["a.cpp", "", /g\+\+ was not found/],
  ["a.py", "", /python3 was not found/],
  ["a.js", "function solution( {", /does not load.*SyntaxError/s],
  ["a.js", "function other() {}", /no function called solution/],
  ["a.rb", "", /put -- before/],
])("says why %s cannot be run, and calls that no find", async (name, source, message) => {
  const folder = temporaryFolder();
  const result = await gridsolve(["stress", "blocks", write(folder, name, source)], { env: { PATH: folder } });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
