import { BoardError } from "../../lib/errors.ts";
import { isAnswerFile, notBoards } from "../../lib/judge/tests.ts";
import { LIMITS } from "../../lib/limits.ts";
import { refuseNotText } from "../../lib/read/document.ts";
import { fault } from "../../lib/read/faults.ts";
import { bundledText, bundledWorksheet } from "../../lib/read/syntax/bundle.ts";
import { Source } from "../../lib/read/syntax/source.ts";
import { worksheetsIn } from "../../lib/read/syntax/workbook.ts";

export interface Opened {
  /** Nothing, if no file could be opened. */
  text?: string;
  /** Names every file that was left out, and why. */
  notice?: string;
}

/** One file's text is taken as it is. Several files, and the sheets of a workbook, each stand under a heading. */
export async function open(files: File[]): Promise<Opened> {
  const texts: string[] = [];
  const troubles: string[] = [];
  for (const file of files) {
    try {
      texts.push(await textOf(file, files.length > 1 ? file.name : undefined));
    } catch (error) {
      const cause =
        error instanceof BoardError ? error.message : "It cannot be read. If it is a folder, drop the files in it.";
      troubles.push(`${file.name} was not opened. ${cause}`);
    }
  }
  return { text: texts.length > 0 ? texts.join("\n") : undefined, notice: troubles.join("\n") || undefined };
}

async function textOf(file: File, heading: string | undefined): Promise<string> {
  if (isAnswerFile(file.name)) throw notBoards();
  const source = new Source({ size: file.size, mostBytes: LIMITS.documentBytes });
  const text = [...source.push(new Uint8Array(await file.arrayBuffer())), source.end()].join("");
  refuseNotText(text);
  if (!source.zip) return heading === undefined ? text : bundledText(heading, text);
  const worksheets = await worksheetsIn(source.zip, source.limit);
  if (worksheets.length === 0) throw fault("noBoardInWorkbook");
  return worksheets.map((worksheet) => bundledWorksheet(heading, worksheet)).join("\n");
}
