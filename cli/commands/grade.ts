import fs from "node:fs";
import { availableParallelism } from "node:os";
import { type Grade, grade } from "../../lib/judge/grade.ts";
import { requireProblem } from "../../lib/judge/index.ts";
import type { Design, Problem } from "../../lib/judge/problem.ts";
import { suite } from "../../lib/judge/suite.ts";
import { count } from "../../lib/words.ts";
import { filesIn, numbered } from "../files.ts";
import { asCsv, asJsonLines, asTable, type Row, rowOf } from "../grades.ts";
import { NoProgram } from "../runners/child.ts";
import { functionRunner } from "../runners/function-runner.ts";
import { languageOf } from "../runners/languages.ts";
import { clearProgress, EXIT, exitWith, progressBar, UsageError, warn } from "../terminal.ts";
import { readTests } from "../tests.ts";

interface Options {
  tests?: string;
  timeout: number;
  json?: boolean;
  csv?: boolean;
}

/** In a folder, these get a row too, so that nobody's work is passed over in silence. */
const OTHER_LANGUAGES = /\.(?:c|go|rb|rs|scala|swift|ts)$/i;

export async function gradeCommand(puzzle: string, paths: string[], options: Options): Promise<void> {
  const problem = requireProblem(puzzle);
  const files = [...new Set(paths.flatMap(submissionsAt))];
  if (files.length === 0) throw new UsageError(`There is no submission in ${paths.join(", ")}.`);
  const tests = await testsFor(problem, options.tests);

  const rows: Row[] = [];
  const waiting = files.entries();
  const advance = progressBar(files.length, (done) => count(done, "submission"));
  const work = async (): Promise<void> => {
    for (const [i, file] of waiting) {
      rows[i] = await gradeFile(problem, file, tests, options.timeout);
      advance(1);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  clearProgress();
  if (rows.some(({ verdict }) => verdict !== "right")) exitWith(EXIT.failed);
  if (options.json) process.stdout.write(asJsonLines(rows));
  else process.stdout.write(options.csv ? asCsv(rows) : asTable(rows));
}

function submissionsAt(path: string): string[] {
  if (!fs.existsSync(path)) throw new UsageError(`${path}: There is no such file or folder.`);
  if (!fs.statSync(path).isDirectory()) return [path];
  return filesIn(path).filter((file) => languageOf(file) || OTHER_LANGUAGES.test(file));
}

/** Nobody is graded against a wrong answer. */
async function testsFor(problem: Problem, folder: string | undefined): Promise<Design[]> {
  if (folder === undefined) {
    return suite(problem.puzzle.id).map(({ name, board }, i) => ({ name: `${numbered(i + 1)} (${name})`, board }));
  }
  const { all, flaws } = await readTests(problem, folder);
  for (const { message } of flaws) warn(message);
  if (all.length > 0 && flaws.every(({ kind }) => kind === "missing" || kind === "not-allowed")) return all;
  throw new UsageError(`Mend the tests in ${folder} first. \`gridsolve check\` lists what is wrong.`);
}

/** Whatever goes wrong with one submission is its own row. */
async function gradeFile(problem: Problem, file: string, tests: Design[], timeout: number): Promise<Row> {
  try {
    const runner = await functionRunner(file, problem.boardsPerCall);
    const result: Grade = await grade(problem, runner, tests, timeout * 1000).finally(() => runner.close());
    return rowOf(file, result, tests.length, timeout);
  } catch (error) {
    if (error instanceof NoProgram) warn(`${file} is not graded: ${error.message}`);
    return {
      ...rowOf(file, { verdict: "does-not-build", passed: 0 }, tests.length, timeout),
      detail: (error as Error).message,
    };
  }
}
