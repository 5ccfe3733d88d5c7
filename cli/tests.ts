// Tests on disk: `.in` files, each with its `.out` or `.ans`.

import fs from "node:fs";
import path from "node:path";
import { BoardError } from "../lib/errors.ts";
import { isSameAnswer } from "../lib/judge/calls.ts";
import type { Design, Problem } from "../lib/judge/problem.ts";
import { ANSWER_EXTENSIONS, answersIn, isAnswerFile, objectionTo, packedRows } from "../lib/judge/tests.ts";
import { type Entry, lineOf } from "../lib/read/entry.ts";
import { recordOf } from "../lib/records.ts";
import { quote } from "../lib/words.ts";
import { filesIn, textIn } from "./files.ts";
import { boardsIn } from "./input.ts";
import { describeFault, UsageError } from "./terminal.ts";

export const isInputFile = (file: string): boolean => /\.in$/i.test(file);

const withExtension = (file: string, extension: string): string => file.replace(/\.\w+$/, extension);

/** The files of the same name with one of these extensions, in either letter case. */
const beside = (file: string, extensions: string[]): string[] =>
  extensions.flatMap(
    (extension) =>
      [extension, extension.toUpperCase()].map((each) => withExtension(file, each)).find(fs.existsSync) ?? [],
  );

export const answerFilesOf = (input: string): string[] => beside(input, ANSWER_EXTENSIONS);

export const inputFileOf = (answers: string): string | undefined => beside(answers, [".in"])[0];

export async function entriesIn(file: string, puzzle: string | undefined): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const batch of boardsIn(file, puzzle)) entries.push(...batch);
  return entries;
}

export interface Flaw {
  kind: "unreadable" | "wrong" | "missing" | "not-allowed";
  message: string;
}

export interface Folder {
  /** The boards that the contest allows, and those that a solution can be given although it does not. */
  allowed: Design[];
  all: Design[];
  flaws: Flaw[];
}

/** The tests in a folder and below it, and what is wrong with them. */
export async function readTests(problem: Problem, folder: string): Promise<Folder> {
  const files = filesIn(folder);
  if (!files.some(isInputFile)) throw new UsageError(`${folder} holds no .in files.`);
  const found: Folder = { allowed: [], all: [], flaws: [] };
  for (const file of files) {
    if (isInputFile(file)) await readTest(problem, file, path.relative(folder, file), found);
    else if (isAnswerFile(file) && !inputFileOf(file)) {
      found.flaws.push({ kind: "missing", message: `${file}: It has no .in file.` });
    }
  }
  return found;
}

async function readTest(problem: Problem, file: string, name: string, { allowed, all, flaws }: Folder): Promise<void> {
  const { id } = problem.puzzle;
  const entries = await entriesIn(file, id);
  const records = entries.map((entry, i) => recordOf(entry, i + 1, { puzzle: id }));
  for (const [i, entry] of entries.entries()) {
    const { error } = records[i];
    if (error) flaws.push({ kind: "unreadable", message: describeFault(file, error) });
    if (error || entry.error) continue;
    const board = packedRows(entry.board);
    const objection = objectionTo(problem, entry.board);
    const test = board && { name: entries.length > 1 ? `${name}, board ${i + 1}` : name, board };
    if (test) all.push(test);
    if (objection) {
      flaws.push({
        kind: "not-allowed",
        message: `${file}:${lineOf(entry)}: The contest does not allow this board: ${objection}.`,
      });
    } else if (test) allowed.push(test);
  }
  const right = records.flatMap((record) => (record.error ? [] : [record.answer]));
  if (right.length < records.length) return;
  const answerFiles = answerFilesOf(file);
  if (answerFiles.length === 0) {
    flaws.push({
      kind: "missing",
      message: `${file}: It has no .out or .ans file. The answer is ${right.join(", ")}.`,
    });
  }
  for (const answerFile of answerFiles) flaws.push(...flawsInAnswers(answerFile, right));
}

function flawsInAnswers(file: string, right: (string | number)[]): Flaw[] {
  const text = textIn(file);
  if (text.trim() === "") {
    return [{ kind: "missing", message: `${file}: It is empty. The answer is ${right.join(", ")}.` }];
  }
  try {
    return answersIn(text, right.length).flatMap((given, i): Flaw[] => {
      const board = right.length > 1 ? ` for board ${i + 1}` : "";
      const message = `${file}: It says ${quote(String(given))}${board}, but the answer is ${right[i]}.`;
      return isSameAnswer(given, right[i]) ? [] : [{ kind: "wrong", message }];
    });
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return [{ kind: "wrong", message: `${file}: ${error.message}` }];
  }
}
