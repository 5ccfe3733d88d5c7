import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { mismatchOf, recordLine, recordOf, type SolvedRecord } from "../../lib/records.ts";
import { boardsIn, nameOf } from "../input.ts";
import { describeFault, EXIT, exitWith, Output, UsageError, warn } from "../terminal.ts";

interface Options {
  puzzle?: string;
  json?: boolean;
  explain?: boolean;
  expect?: string;
}

export async function solveCommand(files: string[], options: Options): Promise<void> {
  for (const file of files.length > 0 ? files : ["-"]) {
    await solveOne(file, options).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      warn(error.message);
      exitWith(EXIT.usage);
    });
  }
}

async function solveOne(file: string, { puzzle, json, explain, expect }: Options): Promise<void> {
  const options = { puzzle, explain, expected: expect };
  const output = new Output();
  let index = 0;
  for await (const entries of boardsIn(file, puzzle)) {
    for (const entry of entries) {
      const record = recordOf(entry, ++index, options);
      if (output.add(json ? recordLine(record) : record.error ? "" : readable(record))) await output.flush();
      if (!record.error && record.matches !== false) continue;
      exitWith(EXIT.failed);
      if (json) continue;
      await output.flush();
      const source = nameOf(file);
      warn(record.error ? describeFault(source, record.error) : `${source}:${entry.lineOf()}: ${mismatchOf(record)}`);
    }
    // Standard input may be a person, or a program that waits for each answer.
    if (file === "-") await output.flush();
  }
  await output.flush();
}

function readable({ puzzle, answer, explanation }: SolvedRecord): string {
  const why = explanation ? requirePuzzle(puzzle).narrate(explanation) : undefined;
  return why ? `${answer}\n${why.map((line) => `  ${line}\n`).join("")}` : `${answer}\n`;
}
