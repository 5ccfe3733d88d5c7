import { randomInt } from "node:crypto";
import fs from "node:fs";
import { type Call, isSameAnswer } from "../../lib/judge/calls.ts";
import { STALE_GLOBALS } from "../../lib/judge/grade.ts";
import { type Failure, Hunt } from "../../lib/judge/hunt.ts";
import { requireProblem } from "../../lib/judge/index.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import { count, printable } from "../../lib/words.ts";
import { shownAnswer } from "../answers.ts";
import { commandRunner } from "../runners/command-runner.ts";
import { functionRunner } from "../runners/function-runner.ts";
import type { Runner } from "../runners/runner.ts";
import { clearProgress, EXIT, exitWith, progressBar, UsageError } from "../terminal.ts";

interface Options {
  count: number;
  seed?: number;
  timeout: number;
  isCommand: boolean;
}

const HEADINGS = { right: "Right", wrong: "Wrong answer", crash: "Crash", timeout: "Time-out" };

export async function stressCommand(id: string, solution: string[], options: Options): Promise<void> {
  const { seed = randomInt(1_000_000), timeout, isCommand } = options;
  if (!isCommand && solution.length > 1) throw new UsageError("Give one file, or put -- before a command.");
  if (!isCommand && !fs.existsSync(solution[0])) throw new UsageError(`${solution[0]}: There is no such file.`);
  const problem = requireProblem(id);
  const { puzzle } = problem;
  const runner = isCommand ? commandRunner(solution) : await functionRunner(solution[0], problem.boardsPerCall);
  const advance = progressBar(options.count, (done) => count(done, "board"));
  const findings = await new Hunt(problem, runner, timeout * 1000).run(seed, options.count, advance).finally(() => {
    runner.close();
    clearProgress();
  });

  const { mistake, ofLetters, slowestMs } = findings;
  const failure = findings.failure ?? ofLetters.find(({ letter = "" }) => !problem.excusedLetters.includes(letter));
  const tried = `${count(findings.boards, "board")} (seed ${seed})`;
  const lines = failure
    ? [`${HEADINGS[failure.call.verdict]} after ${tried}, shrunk to:`, ...describe(failure, puzzle, runner, timeout)]
    : [
        `All right on ${tried}${ofLetters.length > 0 ? ", but for what follows" : ""}. The slowest call took ${Math.ceil(slowestMs)} ms.`,
      ];
  if (mistake) lines.push("", `Every answer so far is that of a known mistake, ${mistake.name}.`, mistake.advice);
  for (const { letter = "", call } of ofLetters) {
    lines.push("", `It fails when the letter ${letter} is on the board, and is right once that letter is renamed:`);
    lines.push(...indented(runner.pasteable(call.boards).split("\n")), "", `The hunt went on without ${letter}.`);
    if (problem.excusedLetters.includes(letter)) {
      lines.push(
        `Does ${letter} stand for an empty cell? The contest's judge accepts many such solutions, but its rules allow the letter.`,
      );
    }
  }
  console.log(lines.map(printable).join("\n"));
  if (failure) exitWith(EXIT.failed);
}

const indented = (lines: readonly string[]): string[] => [
  "",
  ...lines.map((line) => `  ${line.replaceAll("\t", "  ")}`),
];

function describe({ call, earlier }: Failure, puzzle: Puzzle, runner: Runner, timeout: number): string[] {
  const { boards, reply, given, expected } = call;
  const firstWrong = expected.findIndex((answer, i) => !isSameAnswer(given[i], answer));
  const board = boards[firstWrong];
  const pasteable = runner.pasteable(boards).split("\n");
  const errors =
    reply.kind === "crash" && reply.errors.trim() !== "" ? [...indented(reply.errors.trimEnd().split("\n")), ""] : [];
  return [
    ...(pasteable.length === 1 ? indented(board) : []),
    ...indented(pasteable),
    "",
    `Yours:    ${outcomeOf(call, timeout)}`,
    ...errors,
    `Expected: ${shownAnswer(runner.boardsPerCall ? expected : expected[0])}`,
    ...(earlier
      ? describeEarlier(earlier, runner)
      : [...whyWrong(call, puzzle), ...indented(puzzle.narrate(puzzle.explain(puzzle.check(board))))]),
  ];
}

function outcomeOf({ reply }: Call, timeout: number): string {
  if (reply.kind === "answer") return shownAnswer(reply.value);
  return reply.kind === "crash" ? `crashed (${reply.ending})` : `no answer in ${timeout} s`;
}

function whyWrong({ boards: [board], reply, given, expected }: Call, puzzle: Puzzle): string[] {
  if (reply.kind !== "answer") return [];
  const type = typeof expected[0];
  if (given.length === 0 || given.some((answer) => typeof answer !== type)) {
    return [`The contest wants ${expected.length > 1 ? `a list of ${count(expected.length, type)}` : `a ${type}`}.`];
  }
  const answer = String(given[0]).toUpperCase();
  return puzzle.mismatch && !puzzle.matches(expected[0], answer) ? [puzzle.mismatch(puzzle.check(board), answer)] : [];
}

function describeEarlier(earlier: NonNullable<Failure["earlier"]>, runner: Runner): string[] {
  const last = earlier[earlier.length - 1];
  const which =
    earlier.length === 1 ? "an earlier call:" : `${count(earlier.length, "earlier call")}, of which the last was:`;
  return [
    "",
    `It is right alone, wrong after ${which}`,
    ...indented(last[0]),
    ...indented([runner.pasteable(last)]),
    "",
    STALE_GLOBALS.advice,
  ];
}
