// Solutions as people keep them. Each answers the one test rightly, so only the way in which it is kept can fail it.

import fs from "node:fs";
import { expect, it } from "vitest";
import { gridsolve } from "../support/cli.ts";
import { jsonLines, TEXT, temporaryFolder, write } from "../support/fixtures.ts";

const KEPT = "test/fixtures/solutions/kept";

const HABITS = {
  "a module that exports it": { "a.mjs": "import os from 'node:os';\nexport default (m, n) => os.EOL && m + 2 * n;" },
  "Jest's tests around it": {
    "a.js": `const { describe } = require("@jest/globals");\ntest("x", () => expect(solution()).toBe(1));
      const solution = (m, n) => m + 2 * n;\nconsole.log(solution(1, 1));`,
  },
  "a class, and input at the top": {
    "a.js": `const [line] = require("fs").readFileSync(0, "utf8").split("\\n");\nprocess.exit(0);
      class 풀이 { solution(m, n) { return require("./lib/add.cjs")(m, 2 * n); } }`,
    "lib/add.cjs": "module.exports = (a, b) => a + b;",
  },
  "deep recursion in JavaScript": {
    "a.js": "const f = (k) => (k ? f(k - 1) : 14);\nfunction solution() { return f(200000); }",
  },
  "a Python class, a helper and a try-out that hangs": {
    "a.py": `from helper import add\nn = int(input())\nclass Solution:\n  def solution(self, m, n, board):
    while not m: pass\n    return add(m, 2 * n)\nprint(Solution().solution(0, 0, []))\nexit()`,
    "helper.py": "add = lambda a, b: a + b",
  },
  "deep recursion in Python, which sets its own limit": {
    "a.py": `import sys, pytest_missing\nimport sys\nsys.setrecursionlimit(10**6)\nf = lambda k: f(k - 1) if k else 14
def solution(m, n, board): return f(200000)\nif __name__ == "__main__": raise SystemExit`,
  },
  "JUnit in the same class": {
    "a.java": `package kakao.lv2;\nimport static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;
      public class 프렌즈4블록 {
        @Test @DisplayName("예제 {1}") void 테스트() { assertEquals(14, new Solution().solution(4, 5, null)); }
        private class Solution { int solution(int m, int n, String[] board) { return Helper.add(m, 2 * n); } }
      }`,
    "Helper.java": "package kakao.lv2;\nclass Helper { static int add(int a, int b) { return a + b; } }",
  },
  "deep recursion in Java, beside a main and another's work": {
    "a.java": `public class Main { public static void main(String[] a) { System.exit(3); }
      static int f(int k) { return k == 0 ? 14 : f(k - 1); }
      public static int solution(int m, int n, String[] b) { return f(1000000); } }`,
    "Solution.java": "class Solution { oops",
  },
  "a Kotlin function at the top, with tests and a helper": {
    "a.kt": `package 카카오.\`2018\`\nimport org.junit.jupiter.api.Test\nimport kotlin.test.assertEquals
      private fun solution(m: Int, n: Int, board: Array<String>): Int = add(m, 2 * n)
      class SolutionTest { @Test fun \`예제 하나\`() { assertEquals(14, solution(4, 5, arrayOf())) } }
      fun main() { println(readln()) }`,
    "Helper.kt": "package 카카오.`2018`\nfun add(a: Int, b: Int) = a + b",
  },
  "a Kotlin companion": {
    "a.kt": "class Blocks { companion object { fun solution(m: Int, n: Int, board: Array<String>) = m + 2 * n } }",
  },
  "a C++ class in a namespace": {
    "a.cpp": `#include <bits/stdc++.h>\n#define int long long\nusing namespace std;
      namespace kakao { class Solution { int solution(int m, int n, vector<string>& board) { return m + 2 * n; } }; }
      signed main() { int x; cin >> x; }`,
  },
  "C# in a namespace, beside a Main": {
    "a.cs": `using System; using System.Linq; namespace 카카오 { public class Solution {
      public int solution(int m, int n, string[] board) { Console.WriteLine("디버그"); return board.Count() + 2 * n; }
      static void Main() { Console.ReadLine(); } } }`,
  },
};

it.each(Object.entries(HABITS))("runs %s", async (_, files) => {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries({ ...files, "tests/1.in": TEXT, "tests/1.out": "14" }))
    write(cwd, name, text);
  const before = fs.readdirSync(cwd, { recursive: true });
  const { stdout } = await gridsolve(["grade", "blocks", Object.keys(files)[0], "--tests", "tests", "--json"], { cwd });
  expect(jsonLines(stdout)).toEqual([{ file: expect.any(String), verdict: "right", passed: 1, tests: 1 }]);
  expect(fs.readdirSync(cwd, { recursive: true })).toEqual(before);
});

it.each(JSON.parse(fs.readFileSync(`${KEPT}/expected.json`, "utf8")))(
  "judges $file",
  async ({ file, puzzle, isRight }) => {
    const { status, stdout } = await gridsolve(["stress", puzzle, `${KEPT}/${file}`, "--seed", "1", "--count", "100"]);
    expect([status, stdout.includes("Expected")]).toEqual(isRight ? [0, false] : [1, true]);
  },
);

it("uses python where there is no python3", async () => {
  const folder = temporaryFolder();
  const [python] = process.env.PATH.split(":")
    .map((dir) => `${dir}/python3`)
    .filter(fs.existsSync);
  fs.symlinkSync(fs.realpathSync(python), `${folder}/python`);
  const file = write(folder, "a.py", "def solution(m, n, board): return 0");
  expect(await gridsolve(["stress", "blocks", file], { env: { PATH: folder } })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Yours:    0\nExpected: 4"),
  });
});
