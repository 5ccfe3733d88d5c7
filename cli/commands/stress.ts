import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import { clip, count, printable } from "../../lib/words.ts";
import { drivenSubject } from "../stress/driven.ts";
import { type Find, Hunt } from "../stress/hunt.ts";
import { commandSubject, type Subject } from "../stress/subject.ts";
import { clearProgress, EXIT, exitWith, progressBar, UsageError } from "../terminal.ts";

interface Options {
  count: number;
  seed?: number;
  timeout: number;
  isCommand: boolean;
}

const HEADINGS = { answer: "Wrong answer", crash: "Crash", "time-out": "Time-out" };

export async function stressCommand(id: string, solution: string[], options: Options): Promise<void> {
  const { seed = randomInt(1_000_000), timeout, isCommand } = options;
  if (!isCommand && solution.length > 1) throw new UsageError("Give one file, or put -- before a command.");
  // The solution runs in its own process group, out of Ctrl-C's reach. Exiting ends it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  const puzzle = requirePuzzle(id);
  const subject = isCommand ? commandSubject(solution) : await drivenSubject(solution[0], puzzle.contest.boardsPerCall);
  const hunt = new Hunt(puzzle, subject, timeout * 1000);
  const advance = progressBar(options.count, (done) => count(done, "board"));
  const find = await hunt.run(seed, options.count, advance).finally(() => {
    subject.close();
    clearProgress();
  });
  if (!find) {
    console.log(
      `All right on ${count(hunt.boards, "board")} (seed ${seed}). The slowest call took ${Math.ceil(hunt.slowestMs)} ms.`,
    );
    return;
  }
  const heading = `${HEADINGS[find.attempt.kind]} after ${count(hunt.boards, "board")} (seed ${seed}), shrunk to:`;
  console.log([heading, ...describe(find, puzzle, subject, hunt, timeout)].map(printable).join("\n"));
  exitWith(EXIT.failed);
}

function describe({ trial, attempt }: Find, puzzle: Puzzle, subject: Subject, hunt: Hunt, timeout: number): string[] {
  const indented = (lines: readonly string[]): string[] => [
    "",
    ...lines.map((line) => `  ${line.replaceAll("\t", "  ")}`),
  ];
  const shown = (answers: string[]): string =>
    clip(subject.boardsPerCall ? `[${answers.join(", ")}]` : answers.join(), 200);
  const expected = hunt.expected(trial);
  const answers = attempt.kind === "answer" ? hunt.answersIn(attempt.text) : [];
  const board =
    trial[
      Math.max(
        0,
        expected.findIndex((answer, i) => answer !== answers[i]),
      )
    ];
  const [ending, ...errors] = attempt.kind === "crash" ? attempt.text.trim().split("\n") : [];
  const yours = {
    answer: shown(answers) || "(nothing)",
    crash: `crashed (${ending})`,
    "time-out": `no answer in ${timeout} s`,
  };
  const pasteable = subject.pasteable(trial).split("\n");
  const mismatch =
    answers[0] &&
    !puzzle.matches(expected[0], answers[0].toUpperCase()) &&
    puzzle.mismatch?.(board, answers[0].toUpperCase());
  return [
    ...(pasteable.length === 1 ? indented(board) : []),
    ...indented(pasteable),
    "",
    `Yours:    ${yours[attempt.kind]}`,
    ...(errors.length > 0 ? [...indented(errors), ""] : []),
    `Expected: ${shown(expected)}`,
    ...(mismatch ? [mismatch] : []),
    ...indented(puzzle.narrate(puzzle.explain(board).explanation)),
  ];
}
