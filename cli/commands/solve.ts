import path from "node:path";
import { answersIn, isAnswerFile } from "../../lib/judge/tests.ts";
import { refusal } from "../../lib/read/entry.ts";
import type { Part } from "../../lib/read/reader.ts";
import { textIn } from "../files.ts";
import { nameOf, type Progress, partsIn, progressOf } from "../input.ts";
import { FileSolver } from "../solving/file-solver.ts";
import { Printer } from "../solving/printer.ts";
import { type Format, wrongUsage } from "../solving/report.ts";
import { Threads } from "../solving/threads.ts";
import { clearProgress, UsageError } from "../terminal.ts";
import { answerFilesOf, entriesIn, inputFileOf, isInputFile } from "../tests.ts";

interface Options {
  puzzle?: string;
  json?: boolean;
  explain?: boolean;
  expect?: string;
}

export async function solveCommand(given: string[], { puzzle, json, explain, expect }: Options): Promise<void> {
  const files = given.length > 0 ? withInputsForAnswers(given) : ["-"];
  const options = { puzzle, explain, expected: expect };
  const style = styleFor(json, given.length);
  const threads = new Threads();
  const printer = new Printer();
  try {
    for (const file of files) await solveFile(file, { source: nameOf(file), options, style }, threads, printer);
  } finally {
    await printer.end().finally(() => threads.stop());
    clearProgress();
  }
}

/** A person sees what was read beside each answer. A program gets the answer alone. */
function styleFor(json: boolean | undefined, files: number): Format["style"] {
  if (json) return files > 1 ? "records with their file" : "records";
  return process.stdout.isTTY ? "answers for a person" : "answers";
}

async function solveFile(file: string, format: Format, threads: Threads, printer: Printer): Promise<void> {
  const { puzzle } = format.options;
  try {
    const progress = progressOf(file, puzzle);
    const solver = new FileSolver(format, threads, printer, progress);
    for await (const part of questionsIn(file, puzzle, progress)) await solver.solve(part);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    await printer.add(Promise.resolve(wrongUsage(error.message)));
  }
}

/** An answer file stands for its `.in`, which is solved once although both may be named. */
function withInputsForAnswers(files: string[]): string[] {
  const named = new Set(files.map((file) => path.resolve(file)));
  return files.flatMap((file) => {
    const input = isAnswerFile(file) && inputFileOf(file);
    if (!input) return file;
    const isNamed = named.has(path.resolve(input));
    named.add(path.resolve(input));
    return isNamed ? [] : input;
  });
}

/** The boards of a file, with the answers of the `.out` or `.ans` beside an `.in`. `solve a.in > a.out` leaves it empty. */
async function* questionsIn(file: string, puzzle: string | undefined, progress?: Progress): AsyncGenerator<Part> {
  const answerFile = isInputFile(file) && answerFilesOf(file).find((each) => textIn(each).trim() !== "");
  if (!answerFile) return yield* partsIn(file, puzzle, progress);
  const entries = await entriesIn(file, puzzle);
  try {
    const answers = answersIn(textIn(answerFile), entries.length);
    yield entries.map((entry, i) => ({ ...entry, expected: answers[i] }));
  } catch (error) {
    yield [refusal(error, { line: 1, address: answerFile })];
  }
}
