import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { gridsolve } from "../support/cli.ts";
import { TEXT, temporaryFolder, write } from "../support/fixtures.ts";

function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) write(folder, name, content);
  return folder;
}

it("adds a suite to a folder that lets mistakes through, and replaces nothing", async () => {
  const cwd = folderOf({ "007.in": `4 5\n${TEXT}`, "007.out": "14\r\n" });
  expect(await gridsolve(["check", "blocks", "."], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /every answer is right\.\nThey let \d+ of the 11 known mistakes through:.*x-for-empty/s,
    ),
  });
  const { stderr } = await gridsolve(["generate", "blocks", "--suite", "--out", "."], { cwd });
  expect(stderr).toBe("Wrote 29 boards to .; it already had 1 more.\n");
  expect(fs.readdirSync(cwd).slice(0, 4)).toEqual(["007.in", "007.out", "008.in", "008.out"]);
  expect((await gridsolve(["check", "blocks", "."], { cwd })).stdout).toBe(
    "30 tests that the contest allows; every answer is right.\nThey catch all 11 known mistakes.\n",
  );
});

it("writes a Kattis package's data", async () => {
  const out = temporaryFolder();
  await gridsolve(["generate", "distancing", "--suite", "--format", "kattis", "--out", out]);
  expect(fs.readdirSync(path.join(out, "data/sample"))).toEqual(["001.ans", "001.in"]);
  expect(fs.readdirSync(path.join(out, "data/secret"))).toHaveLength(2 * 29);
});

it("names each wrong answer, missing file and board that the contest does not allow", async () => {
  const cwd = folderOf({
    "1.in": TEXT,
    "1.ans": "15",
    "2.in": TEXT,
    "3.out": "0",
    "deep/4.in": "1 4\nAAAA\n",
    "deep/4.out": "0",
    "5.in": "AA\nA.\n",
    "5.out": "",
    "6.in": "AA\nA?\n",
  });
  const { status, stdout } = await gridsolve(["check", "blocks", "."], { cwd });
  expect([status, ...stdout.split("\n").slice(0, 8)]).toEqual([
    1,
    '1.ans: It says "15", but the answer is 14.',
    "2.in: It has no .out or .ans file. The answer is 14.",
    "3.out: It has no .in file.",
    '5.in:1: The contest does not allow this board: it holds ".".',
    "5.out: It is empty. The answer is 0.",
    expect.stringMatching(/^6\.in:2: bad-cell/),
    "deep/4.in:2: The contest does not allow this board: it is 1×4, and a side must be from 2 to 30.",
    "2 tests that the contest allows; 7 faults.",
  ]);
});

it("takes an answer file as what its input should give, and never as a board", async () => {
  const cwd = folderOf({ "a.in": "AA\n", "a.out": "A\n", "b.in": "AA\n", "b.ans": "B\n", "c.out": "AA\n" });
  const { status, stdout, stderr } = await gridsolve(["solve", "-p", "sichuan", ...fs.readdirSync(cwd)], { cwd });
  expect([status, stdout]).toEqual([1, "A\nA\n"]);
  expect(stderr).toMatch(/^b\.in:1: Expected "B".*\nc\.out:1: no-board: .*gridsolve check.*\n$/);
});
