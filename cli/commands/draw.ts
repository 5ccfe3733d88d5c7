import path from "node:path";
import { pictureOf } from "../../lib/draw/picture.ts";
import type { Entry } from "../../lib/read/entry.ts";
import { printable } from "../../lib/words.ts";
import { numbered, writeNew } from "../files.ts";
import { boardsIn, nameOf, progressOf } from "../input.ts";
import { clearProgress, describeFault, EXIT, exitWith, UsageError, warn } from "../terminal.ts";

export async function drawCommand(file: string, { puzzle, out }: { puzzle?: string; out?: string }): Promise<void> {
  const drawn = (entry: Entry): string | undefined => {
    const { svg, error } = pictureOf(entry, puzzle);
    if (error) {
      warn(describeFault(nameOf(file), error));
      exitWith(EXIT.failed);
    }
    return svg;
  };
  let only: Entry | undefined;
  let index = 0;
  const progress = progressOf(file, puzzle);
  for await (const entries of boardsIn(file, puzzle, progress)) {
    for (const entry of entries) {
      index++;
      if (out === undefined) {
        if (only) {
          throw new UsageError(`${nameOf(file)} holds several boards. Add --out and a folder to draw them all.`);
        }
        only = entry;
        continue;
      }
      const svg = drawn(entry);
      clearProgress();
      if (svg) console.log(printable(writeNew(out, `${path.parse(nameOf(file)).name}-${numbered(index)}.svg`, svg)));
      progress?.onBoards(1);
    }
  }
  if (only) process.stdout.write(drawn(only) ?? "");
}
