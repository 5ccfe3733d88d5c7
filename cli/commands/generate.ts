import { type GenerateOptions, Series } from "../../lib/generate.ts";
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
      writeNew(out, `${name}.in`, judgeInput(generated.board));
      writeNew(out, `${name}.out`, `${generated.expected}\n`);
    } else if (output.add(`${JSON.stringify(generated)}\n`)) await output.flush();
    advance(1);
  }
  await output.flush();
  clearProgress();
  if (out !== undefined) warn(`Wrote ${count(series.count, "board")} to ${out}.`);
}
