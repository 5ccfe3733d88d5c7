import fs from "node:fs";
import { expect, it } from "vitest";
import { gridsolve } from "../support/cli.ts";
import { jsonLines, TEXT, temporaryFolder, write } from "../support/fixtures.ts";

const withFault = (fault) => fs.readFileSync("test/fixtures/solutions/blocks.js", "utf8").replace("FAULT", fault);

function classOf(files) {
  const cwd = temporaryFolder();
  for (const [name, source] of Object.entries(files)) write(cwd, name, source);
  return { cwd };
}

it("gives every submission a row, whatever the others do", async () => {
  const folder = classOf({
    "class/1.js": withFault("hangs"),
    "class/2.js": withFault("crashes"),
    "class/3.js": "function solution( {",
    "class/4.js": withFault("counts twice"),
    "class/5.rb": "",
    "class/6.js": "function solution() { process.kill(process.pid, 'SIGKILL'); }",
    "class/김/solution.js": withFault("none"),
    "class/notes.txt": "",
  });
  const { status, stdout } = await gridsolve(["grade", "blocks", "class", "--json", "--timeout", "1"], folder);
  expect([status, ...jsonLines(stdout)]).toMatchObject([
    1,
    { file: "class/1.js", verdict: "timeout", passed: 0, failing: "001 (from the statement)" },
    { file: "class/2.js", verdict: "crash", detail: expect.stringContaining("TypeError") },
    { file: "class/3.js", verdict: "does-not-build", detail: expect.stringContaining("SyntaxError") },
    { file: "class/4.js", verdict: "wrong", mistake: "counts-twice" },
    { file: "class/5.rb", verdict: "does-not-build", detail: expect.stringContaining("-- ruby") },
    { file: "class/6.js", verdict: "crash" },
    { file: "class/김/solution.js", verdict: "right", passed: 30, tests: 30 },
  ]);
});

it("grades on the coach's own tests, into CSV whose names stay text", async () => {
  const folder = classOf({ "=1+1,a.js": withFault("none"), "tests/1.in": TEXT, "tests/1.out": "14" });
  expect(await gridsolve(["grade", "blocks", ".", "--tests", "tests", "--csv"], folder)).toMatchObject({
    status: 0,
    stdout: 'file,verdict,passed,tests,failing,mistake,advice,detail\r\n"\'=1+1,a.js",right,1,1,,,,\r\n',
  });
});

it("grades nobody against a wrong answer", async () => {
  const folder = classOf({ "a.js": withFault("none"), "tests/1.in": TEXT, "tests/1.out": "15" });
  expect(await gridsolve(["grade", "blocks", "a.js", "--tests", "tests"], folder)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("the answer is 14"),
  });
});
