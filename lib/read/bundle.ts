// The boards of several files in one text. Each file is read by itself, in its own form.

import { type Entry, refusal } from "./entry.ts";
import type { ReadOptions } from "./options.ts";
import type { Bundled } from "./syntax/bundle.ts";
import { readWorkbook } from "./workbook.ts";

type ReadText = (text: string, firstLine: number, options: ReadOptions) => Entry[];

/** A board is named after its file too. */
export function* readBundle(files: Bundled[], options: ReadOptions, readText: ReadText): Generator<Entry> {
  for (const bundled of files) {
    const { file } = bundled;
    for (const entry of entriesIn(bundled, options, readText)) {
      yield file === undefined ? entry : { ...entry, name: entry.name ? `${file}: ${entry.name}` : file };
    }
  }
}

function entriesIn(bundled: Bundled, options: ReadOptions, readText: ReadText): Entry[] {
  const { line } = bundled;
  try {
    return "text" in bundled
      ? readText(bundled.text, line + 1, options)
      : [...readWorkbook(bundled.worksheets, options)];
  } catch (error) {
    return [refusal(error, { line })];
  }
}
