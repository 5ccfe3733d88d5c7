import assert from "node:assert";
import fs from "node:fs";
import path from "node:path";
import { MAIN, node } from "./command-line.ts";
import { best, type Measurement, tenfold, timeBeside } from "./measure.ts";

function classOf(folder: string, size: number, extension: string): string {
  const source = fs.readFileSync(`test/fixtures/solutions/blocks.${extension}`, "utf8").replace("FAULT", "none");
  const submissions = path.join(folder, `class of ${size}`);
  fs.mkdirSync(submissions);
  for (let i = 0; i < size; i++) fs.writeFileSync(path.join(submissions, `${i}.${extension}`), source);
  return submissions;
}

const grading = Object.entries({ JavaScript: "js", Python: "py" }).map(
  ([language, extension]): Measurement => ({
    name: `grade: 30 submissions in ${language}`,
    async run(_, folder) {
      const out = path.join(folder, "out");
      const [few, many] = [3, 30].map((size) => classOf(folder, size, extension));
      const [tenth, whole] = await best(
        2,
        () => node(out, MAIN, "grade", "blocks", few, "--json"),
        () => node(out, MAIN, "grade", "blocks", many, "--json"),
      );
      assert.equal(fs.readFileSync(out, "utf8").match(/"verdict":"right"/g)?.length, 30);
      return [tenfold(tenth, whole)];
    },
  }),
);

const checking: Measurement = {
  name: "check: 1,000 tests",
  async run(random, folder) {
    const out = path.join(folder, "out");
    const [few, many] = ["100", "1000"].map((count) => {
      const tests = path.join(folder, count);
      const options = `--rows 30 --cols 30 --count ${count} --seed ${random.below(1e9)}`.split(" ");
      node(out, MAIN, "generate", "blocks", ...options, "--out", tests);
      return tests;
    });
    const [tenth, whole] = await best(
      3,
      () => node(out, MAIN, "check", "blocks", few),
      () => node(out, MAIN, "check", "blocks", many),
    );
    return [tenfold(tenth, whole)];
  },
};

const stressing: Measurement = {
  name: "stress: a right solution in JavaScript, 1,000 boards",
  async run(random, folder) {
    const out = path.join(folder, "out");
    const stress = [MAIN, "stress", "blocks", `${classOf(folder, 1, "js")}/0.js`, "--seed", `${random.below(1e9)}`];
    const [one, all] = await best(
      3,
      () => node(out, ...stress, "--count", "1"),
      () => node(out, ...stress),
    );
    return [timeBeside(all, one, "one board")];
  },
};

export const JUDGING = [...grading, checking, stressing];
