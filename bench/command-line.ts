import assert from "node:assert";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { figure } from "../lib/words.ts";
import { bundle } from "../scripts/bundle.ts";
import { answersIn, answersTo, INPUTS } from "./inputs.ts";
import { best, faster, type Measurement, medians, memoryBeside, tenfold, timeBeside } from "./measure.ts";
import { mixedLines, OF_CELLS } from "./workloads.ts";

export const MAIN = "dist/cli/main.js";
const REPORT_PEAK =
  'data:text/javascript,import { peakBytes } from "PEAK"; process.on("exit", () => console.error(peakBytes()))';

/** Runs Node with its output going to a file, and gives what it wrote to standard error. */
export function node(output: string, ...args: string[]): string {
  const fd = fs.openSync(output, "w");
  const { status, stderr } = spawnSync(process.execPath, args, { stdio: ["ignore", fd, "pipe"], encoding: "utf8" });
  fs.closeSync(fd);
  assert.equal(status, 0, stderr);
  return stderr;
}

const peakOf = (output: string, ...args: string[]): number =>
  Number(node(output, "--import", REPORT_PEAK.replace("PEAK", pathToFileURL("test/support/peak.cjs").href), ...args));

export const COMMAND_LINE: Measurement[] = [
  {
    name: "command line: start-up and one board",
    async run(_, folder) {
      const out = path.join(folder, "out");
      const empty = path.join(folder, "empty.mjs");
      fs.writeFileSync(empty, "");
      const [ours, bare] = await medians(
        21,
        () => node(out, MAIN, "solve", "-p", "blocks", "examples/blocks/kakao-2.txt"),
        () => node(out, empty),
      );
      return [timeBeside(ours, bare, "an empty program")];
    },
  },
  {
    name: "command line: 100 MB of mixed JSON Lines",
    async run(random, folder) {
      const [small, large, plain, ours, theirs] = ["small", "large", "plain.mjs", "ours", "theirs"].map((name) =>
        path.join(folder, name),
      );
      const workloads = mixedLines(random);
      const whole = workloads.map((lines) => lines.repeat(Math.ceil(1e8 / workloads.join("").length))).join("");
      fs.writeFileSync(large, whole);
      fs.writeFileSync(
        small,
        whole
          .split("\n")
          .filter((_, i) => i % 10 === 0)
          .join("\n"),
      );
      await bundle({ entryPoints: ["bench/plain-stream.ts"], platform: "node", outfile: plain, splitting: false });
      const solve = (file: string): string[] => [MAIN, "solve", "--json", file];
      const peaks = [peakOf(ours, ...solve(small)), peakOf(ours, ...solve(large))] as const;
      const [tenth, time, usual] = await best(
        3,
        () => node(ours, ...solve(small)),
        () => node(ours, ...solve(large)),
        () => node(theirs, plain, large),
      );
      assert(fs.readFileSync(ours).equals(fs.readFileSync(theirs)));
      return [faster(time, usual, "readline and the textbook", 2), tenfold(tenth, time), memoryBeside(...peaks, 12)];
    },
  },
  ...INPUTS.map(
    ({ name, puzzle, boards, make }): Measurement => ({
      name: `command line: ${name}, 1 and ${figure(boards)} boards`,
      async run(random, folder) {
        const [out, small, large] = ["out", "small", "large"].map((file) => path.join(folder, file));
        const bytes = await make(random, boards);
        fs.writeFileSync(small, await make(random, 1));
        fs.writeFileSync(large, bytes);
        const [bare, one] = await medians(
          7,
          () => node(out, "-e", ""),
          () => node(out, MAIN, "solve", "--json", "-p", puzzle, small),
        );
        const [all, library] = await best(
          3,
          () => node(out, MAIN, "solve", "--json", "-p", puzzle, large),
          () => answersTo(bytes, puzzle),
        );
        assert.deepEqual(answersIn(fs.readFileSync(out, "utf8")), await answersTo(bytes, puzzle));
        return [timeBeside(one, bare, "an empty program"), timeBeside(all, library, "the warm library")];
      },
    }),
  ),
  ...Object.entries(OF_CELLS).map(
    ([puzzle, make]): Measurement => ({
      name: `command line: ${puzzle}, one board of 2,000,000 cells`,
      async run(random, folder) {
        const out = path.join(folder, "out");
        const [small, large] = [200_000, 2_000_000].map((cells) => {
          fs.writeFileSync(`${out}${cells}`, JSON.stringify(make(random, cells)));
          return [MAIN, "solve", "-p", puzzle, `${out}${cells}`];
        });
        const [tenth, whole] = await best(
          3,
          () => node(out, ...small),
          () => node(out, ...large),
        );
        return [tenfold(tenth, whole), memoryBeside(peakOf(out, ...small), peakOf(out, ...large), 12)];
      },
    }),
  ),
];
