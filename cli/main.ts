#!/usr/bin/env node
// The command line's grammar. Each command's code is loaded only when it runs.

import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { BoardError } from "../lib/errors.ts";
import { COMMON_AMOUNTS } from "../lib/generate.ts";
import { IDS, PUZZLES, requirePuzzle } from "../lib/puzzles/index.ts";
import { choicesOf } from "../lib/puzzles/rules.ts";
import { VERSION } from "../lib/version.ts";
import { listed, printable } from "../lib/words.ts";
import { EXIT, UsageError } from "./terminal.ts";

const PUZZLE_IDS = listed(IDS, "or");
const CONTEST_IDS = listed(
  PUZZLES.flatMap(({ id, number }) => (number ? id : [])),
  "or",
);
const SHAPED = PUZZLES.flatMap(({ id, generator }) => (generator.takesShape ? id : []));
const RULES = PUZZLES.flatMap(({ id, rules }) =>
  Object.entries(rules).map(
    ([name, rule]) => `${`  ${id},${name}=${rule.usual}`.padEnd(26)}${rule.meaning}: ${choicesOf(rule)}`,
  ),
);
const RULES_HELP = `\nRules follow a puzzle's name, with commas. These are the usual ones:\n${RULES.join("\n")}`;
const VERDICTS = listed([...new Set(PUZZLES.flatMap(({ verdicts }) => verdicts))], "or").toLowerCase();
const SOURCE_FILE = ".js, .py, .java, .kt, .cpp or .cs file";

function puzzleName(name: string): string {
  try {
    return requirePuzzle(name).name;
  } catch (error) {
    const { code, message } = error as BoardError;
    throw new InvalidArgumentError(code === "unknown-puzzle" ? `Name ${PUZZLE_IDS}.` : message);
  }
}

const between =
  (least: number, most: number, pattern = /^\d+$/) =>
  (text: string): number => {
    if (pattern.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };

const puzzleOption = (): Option =>
  new Option("-p, --puzzle <puzzle>", `${PUZZLE_IDS}, for boards that name none`).argParser(puzzleName);
const folderOption = (): Option =>
  new Option("--dir <folder>", "the folder that stands for the bucket").default(".gridsolve");

const timeoutOption = (): Option =>
  new Option("--timeout <seconds>", "the time limit for a call")
    .argParser(between(0.01, 3600, /^\d*\.?\d+$/))
    .default(5);

const program = new Command("gridsolve")
  .description(`Solve, explain, draw and generate grid puzzles: ${PUZZLE_IDS}.`)
  .version(VERSION)
  .showHelpAfterError("(add --help for usage)")
  .addHelpText("after", "\nExit status: 0 all well, 1 some board failed or did not match, 2 wrong usage.")
  .exitOverride();

program
  .command("solve")
  .description("print the answer of every board, one a line; on a terminal, with its file, name and size")
  .argument("[files...]", "boards in any form; standard input when there is none, or for -")
  .addOption(puzzleOption())
  .option("--json", "print a JSON record a line, which names its file when there are several")
  .option("--explain", "show why")
  .option("--expect <answer>", `for boards that state none: an answer, or ${VERDICTS}`)
  .addHelpText(
    "after",
    `\nExample:\n  echo '${PUZZLES[0].examples[0].join(" ")}' | gridsolve solve -p ${IDS[0]} --explain`,
  )
  .addHelpText("after", RULES_HELP)
  .action(async (files, options) => (await import("./commands/solve.ts")).solveCommand(files, options));

program
  .command("draw")
  .description("draw a board's solution as SVG, on standard output")
  .argument("[file]", "boards in any form; - is standard input", "-")
  .addOption(puzzleOption())
  .option("--out <folder>", "write a numbered picture for each board here")
  .addHelpText("after", RULES_HELP)
  .action(async (file, options) => (await import("./commands/draw.ts")).drawCommand(file, options));

const generate = program
  .command("generate")
  .description("make boards with their answers, as JSON Lines that solve reads")
  .argument("<puzzle>", PUZZLE_IDS, puzzleName)
  .addHelpText("after", RULES_HELP)
  .action(async (puzzle, options) => (await import("./commands/generate.ts")).generateCommand(puzzle, options));
for (const { id, generator } of [{ id: "", generator: { amounts: COMMON_AMOUNTS } }, ...PUZZLES]) {
  for (const [name, { least, most, meaning }] of Object.entries(generator.amounts)) {
    generate.option(`--${name} <n>`, id ? `${id}: ${meaning}` : meaning, between(least, most));
  }
}
const outcomes = PUZZLES.flatMap(({ id, generator }) =>
  generator.outcomes.length > 0 ? `${id}: ${listed(generator.outcomes, "or")}` : [],
);
generate
  .option("--outcome <outcome>", outcomes.join("; "))
  .option("--shape <file>", `${listed(SHAPED)}: deal on this layout, where any face marks a place for a tile`)
  .option("--suite", "instead, at most 30 boards that are built to catch wrong solutions")
  .option("--out <folder>", "add numbered .in and .out files to this folder")
  .addOption(
    new Option("--format <layout>", "the folder's layout: kattis writes data/sample and data/secret").choices([
      "oj",
      "kattis",
    ]),
  );

program
  .command("stress")
  .description("find a small board on which your own solution is wrong")
  .usage("[options] <puzzle> (<file> | -- <command...>)")
  .argument("<puzzle>", CONTEST_IDS, puzzleName)
  .argument(
    "<solution...>",
    `a ${SOURCE_FILE} with the contest's solution function; or, after --, ` +
      "a command that reads `m n` and the rows, and prints the answer as its last line",
  )
  .option("--count <n>", "the number of boards to try", between(1, COMMON_AMOUNTS.count.most), 1000)
  .option("--seed <n>", "repeat a run (default: a new seed each time)", between(0, COMMON_AMOUNTS.seed.most))
  .addOption(timeoutOption())
  .addHelpText("after", "\nThe solution runs on this machine, with your rights.")
  .action(async (puzzle, solution, options) =>
    (await import("./commands/stress.ts")).stressCommand(puzzle, solution, {
      ...options,
      isCommand: process.argv.includes("--"),
    }),
  );

program
  .command("check")
  .description("check a folder of tests: their answers, the contest's limits, and the known mistakes that they miss")
  .argument("<puzzle>", CONTEST_IDS, puzzleName)
  .argument("<folder>", "holds .in files with their .out or .ans, at any depth")
  .action(async (puzzle, folder) => (await import("./commands/check.ts")).checkCommand(puzzle, folder));

program
  .command("grade")
  .description("judge many submissions, a row each")
  .argument("<puzzle>", CONTEST_IDS, puzzleName)
  .argument("<submissions...>", `each a ${SOURCE_FILE}, or a folder of them`)
  .option("--tests <folder>", "your own .in files (default: the boards of generate --suite)")
  .addOption(timeoutOption())
  .addOption(new Option("--json", "print a JSON object a line").conflicts("csv"))
  .option("--csv", "print CSV for a spreadsheet")
  .addHelpText(
    "after",
    "\nSubmissions run on this machine with your rights, and nothing confines them: they can read, change and send\n" +
      "your files. Grade code that you do not trust in a container or a virtual machine.",
  )
  .action(async (puzzle, paths, options) => (await import("./commands/grade.ts")).gradeCommand(puzzle, paths, options));

program
  .command("serve")
  .description("run the whole service on 127.0.0.1: the page, the API, a watched inbox and the nightly run")
  .option("--port <port>", "0 picks a free one", between(0, 65_535), 3000)
  .addOption(folderOption())
  .action(async (options) => (await import("./commands/serve.ts")).serveCommand(options));

program
  .command("batch")
  .description("solve the new and changed files under batch/ now, and write a report")
  .addOption(folderOption())
  .action(async (options) => (await import("./commands/batch.ts")).batchCommand(options));

/** One line for what the user can mend, such as a full disk. Anything else is a fault of ours, and keeps its trace. */
function fail(error: unknown): void {
  const { name, message } = error as Error;
  const isOfThread = name === "ThreadFailed";
  const isExpected = error instanceof UsageError || error instanceof BoardError || "syscall" in (error as object);
  if (!isExpected && !isOfThread) throw error;
  const sentence = isOfThread ? `A thread failed, so the work is not complete: ${message}` : message;
  console.error(`gridsolve: ${sentence.replaceAll("\t", "  ").split("\n").map(printable).join("\n")}`);
  process.exitCode = EXIT.usage;
}

// A reader such as `head` may close the pipe early, which is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else fail(error);
}
