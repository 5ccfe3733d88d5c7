import { tooLarge } from "../../lib/errors.ts";
import { type GenerateOptions, Series } from "../../lib/generate.ts";
import { LIMITS } from "../../lib/limits.ts";
import { count } from "../../lib/words.ts";
import { numbered, writeNew } from "../files.ts";
import { judgeInput } from "../judge-format.ts";
import { clearProgress, Output, progressBar, warn } from "../terminal.ts";

export async function generateCommand(
  puzzle: string,
  { out, ...options }: GenerateOptions & { out?: string },
): Promise<void> {
  const series = new Series(puzzle, options);
  const advance = progressBar(series.count, (done) => count(done, "board"));
  const output = new Output();
  let index = 0;
  for (const generated of series.boards()) {
    if (out !== undefined) {
      const name = numbered(++index, series.count);
      writeNew(out, `${name}.in`, readable(judgeInput(generated.board)));
      writeNew(out, `${name}.out`, `${generated.expected}\n`);
    } else if (output.add(readable(`${JSON.stringify(generated)}\n`))) await output.flush();
    advance(1);
  }
  await output.flush();
  clearProgress();
  if (out !== undefined) warn(`Wrote ${count(series.count, "board")} to ${out}.`);
}

/** Nothing is written that `solve` could not read back. */
function readable(board: string): string {
  if (board.length <= LIMITS.documentBytes) return board;
  throw tooLarge("Written out, the board would be", LIMITS.documentBytes, "Ask for fewer cells, or fewer labels.");
}
