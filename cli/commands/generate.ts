import { tooLarge } from "../../lib/errors.ts";
import { type Generated, type GenerateOptions, Series } from "../../lib/generate.ts";
import { judgeInput } from "../../lib/judge/format.ts";
import { suite } from "../../lib/judge/suite.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Board } from "../../lib/puzzles/board.ts";
import { faultOf } from "../../lib/read/entry.ts";
import { count } from "../../lib/words.ts";
import { clearProgress, describeFault, Output, progressBar, UsageError, warn } from "../terminal.ts";
import { type Format, TestFolder } from "../test-folder.ts";
import { entriesIn } from "../tests.ts";

interface Options {
  out?: string;
  format?: Format;
  suite?: boolean;
  shape?: string;
}

export async function generateCommand(puzzle: string, given: Options & Record<string, unknown>): Promise<void> {
  const { out, format, suite: isSuite, shape, ...others } = given;
  const options = { ...others, ...(shape && { shape: await shapeIn(shape, puzzle) }) } as GenerateOptions;
  if (format && out === undefined) {
    throw new UsageError("--format is the layout of a folder. Add --out and the folder.");
  }
  const { boards, total } = isSuite ? suiteOf(puzzle, options) : seriesOf(puzzle, options);
  const folder = out === undefined ? undefined : new TestFolder(out, format ?? "oj", total);
  const advance = progressBar(total, (done) => count(done, "board"));
  const output = new Output();
  for (const generated of boards) {
    if (folder) folder.add(readable(judgeInput(generated.board)), `${generated.expected}\n`);
    else if (output.add(readable(`${JSON.stringify(generated)}\n`))) await output.flush();
    advance(1);
  }
  await output.flush();
  clearProgress();
  const had = folder && folder.added < total ? `; it already had ${total - folder.added} more` : "";
  if (folder) warn(`Wrote ${count(folder.added, "board")} to ${out}${had}.`);
}

async function shapeIn(file: string, puzzle: string): Promise<Board> {
  const [entry, ...others] = await entriesIn(file, puzzle);
  if (entry.error) throw new UsageError(describeFault(file, faultOf(entry, entry.error)));
  if (others.length > 0) throw new UsageError(`${file} holds several boards. Give one for the shape.`);
  return entry.board;
}

type Boards = { boards: Iterable<Generated>; total: number };

function seriesOf(puzzle: string, options: GenerateOptions): Boards {
  const series = new Series(puzzle, options);
  return { boards: series.boards(), total: series.count };
}

function suiteOf(puzzle: string, { seed, ...others }: GenerateOptions): Boards {
  const [other] = Object.keys(others);
  if (other) throw new UsageError(`A suite chooses its own boards, so --${other} does not go with --suite.`);
  const boards = suite(puzzle, { seed });
  return { boards, total: boards.length };
}

/** Nothing is written that `solve` could not read back. */
function readable(board: string): string {
  if (board.length <= LIMITS.documentBytes) return board;
  throw tooLarge("Written out, the board would be", LIMITS.documentBytes, "Ask for fewer cells, or fewer labels.");
}
