import { describe, expect, it } from "vitest";
import { solveAll } from "../../lib/index.ts";
import { gridsolve, stress } from "../support/cli.ts";
import { temporaryFolder, write } from "../support/fixtures.ts";

const ASCII_LOCALE = { env: { ...process.env, LC_ALL: "C", LANG: "C" } };
const FILES = [
  "blocks.py",
  "distancing.py",
  "sichuan.java",
  "distancing.java",
  "distancing.kt",
  "sichuan.cpp",
  "distancing.cpp",
  "distancing.cs",
];

describe.each(FILES)("%s", (file) => {
  it("is cleared when it is right", async () => {
    expect(await stress(file, "none", ["--seed", "1"], ASCII_LOCALE)).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("1,000 boards"),
    });
  });

  it("is caught when it is wrong, on a small board that can be pasted back", async () => {
    const { status, stdout } = await stress(file, "wrong", ["--seed", "1"], ASCII_LOCALE);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Wrong answer/)]);
    const [{ rows, cols }] = solveAll(/solution\(.*/.exec(stdout)[0], { puzzle: file.split(".")[0] });
    expect(rows * cols).toBeLessThanOrEqual(25);
  });
});

it.each([
  ["a.py", "def solution(m, n, board):\n    return board[m]", 1, /Crash.*IndexError/s],
  [
    "a.java",
    "class Solution { int solution(int m, int n, String[] b) { return b[m].length(); } }",
    1,
    /Crash.*ArrayIndexOutOfBounds/s,
  ],
  [
    "a.cpp",
    "int solution(int m, int n, std::vector<std::string> b) { return b.at(m).size(); }",
    1,
    /Crash.*out_of_range/s,
  ],
  [
    "a.cs",
    "class Solution { int solution(int m, int n, string[] b) { return b[m].Length; } }",
    1,
    /Crash.*IndexOutOfRange/s,
  ],
  ["a.java", "class Solution { oops }", 2, /does not compile.*oops/s],
])("shows what went wrong in %s: %s", async (name, source, status, message) => {
  const result = await gridsolve(["stress", "blocks", write(temporaryFolder(), name, source)]);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(message)]);
});
