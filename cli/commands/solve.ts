import path from "node:path";
import { answersIn, isAnswerFile } from "../../lib/judge/tests.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { type Entry, refusalOfAll } from "../../lib/read/entry.ts";
import { recordLine } from "../../lib/record-line.ts";
import { type BoardRecord, mismatchOf, recordOf } from "../../lib/records.ts";
import { printable } from "../../lib/words.ts";
import { textIn } from "../files.ts";
import { boardsIn, nameOf, type Progress, progressOf } from "../input.ts";
import { describeFault, EXIT, exitWith, Output, UsageError, warn } from "../terminal.ts";
import { answerFilesOf, entriesIn, inputFileOf, isInputFile } from "../tests.ts";

interface Options {
  puzzle?: string;
  json?: boolean;
  explain?: boolean;
  expect?: string;
}

const ANSWER_WIDTH = "IMPOSSIBLE".length;

export async function solveCommand(files: string[], options: Options): Promise<void> {
  for (const file of files.length > 0 ? withInputsForAnswers(files) : ["-"]) {
    await solveOne(file, options, files.length > 1).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      warn(error.message);
      exitWith(EXIT.usage);
    });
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
async function* questionsIn(file: string, puzzle: string | undefined, progress?: Progress): AsyncGenerator<Entry[]> {
  const answerFile = isInputFile(file) && answerFilesOf(file).find((each) => textIn(each).trim() !== "");
  if (!answerFile) return yield* boardsIn(file, puzzle, progress);
  const entries = await entriesIn(file, puzzle);
  try {
    const answers = answersIn(textIn(answerFile), entries.length);
    yield entries.map((entry, i) => ({ ...entry, expected: answers[i] }));
  } catch (error) {
    yield [{ ...refusalOfAll(error), reword: (message) => `${answerFile}: ${message}` }];
  }
}

async function solveOne(file: string, { puzzle, json, explain, expect }: Options, isOneOfMany: boolean): Promise<void> {
  const options = { puzzle, explain, expected: expect };
  const source = nameOf(file);
  const output = new Output();
  const textOf = json ? jsonWriter(isOneOfMany ? source : undefined) : answerWriter(source);
  let index = 0;
  const progress = progressOf(file, puzzle);
  for await (const entries of questionsIn(file, puzzle, progress)) {
    for (const entry of entries) {
      const record = recordOf(entry, ++index, options);
      if (output.add(textOf(record, entry))) await output.flush();
      progress?.onBoard();
      if (!json && !explain && !record.error && record.atMost !== undefined) {
        await output.flush();
        warn(
          `${source}:${entry.lineOf()}: ${record.answer} is not proven best; no plan has more than ${record.atMost}.`,
        );
      }
      if (!record.error && record.matches !== false) continue;
      exitWith(EXIT.failed);
      if (json) continue;
      await output.flush();
      warn(record.error ? describeFault(source, record.error) : `${source}:${entry.lineOf()}: ${mismatchOf(record)}`);
    }
    // Standard input may be a person, or a program that waits for each answer.
    if (file === "-") await output.flush();
  }
  await output.flush();
}

type Writer = (record: BoardRecord, entry: Entry) => string;

function jsonWriter(file: string | undefined): Writer {
  if (file === undefined) return recordLine;
  const start = `{"file":${JSON.stringify(file)},`;
  return (record) => start + recordLine(record).slice("{".length);
}

/** A person sees what was read beside each answer. A program gets the answer alone. */
function answerWriter(file: string): Writer {
  const isForPerson = process.stdout.isTTY;
  return (record, entry) => {
    if (record.error) return "";
    const { puzzle, answer, explanation, name, rows, cols } = record;
    const why = explanation ? requirePuzzle(puzzle).narrate({ ...record, explanation }, entry.labels) : [];
    const below = why.map((line) => (line.includes("\t") ? `${line}\n` : `  ${line}\n`)).join("");
    if (!isForPerson) return `${answer}\n${below}`;
    const whatWasRead = [`${file}:${entry.lineOf()}`, name, `${rows}×${cols}`].filter(Boolean).join("  ");
    return `${String(answer).padEnd(ANSWER_WIDTH)}  ${printable(whatWasRead)}\n${below}`;
  };
}
