import { BoardError } from "../../lib/errors.ts";
import { isAnswerFile, notBoards } from "../../lib/judge/tests.ts";
import { LIMITS } from "../../lib/limits.ts";
import { refuseNotText } from "../../lib/read/document.ts";
import { read } from "../../lib/read/reader.ts";
import { Source } from "../../lib/read/source.ts";
import { sheetsOf } from "../../lib/read/workbook.ts";

export interface Opened {
  /** Nothing, if no file could be opened. */
  text?: string;
  /** Names every file that was left out, and why. */
  notice?: string;
}

/** One file's text is taken as it is. Several may be in different forms, so their boards become JSON Lines. */
export async function open(files: File[], puzzle: string): Promise<Opened> {
  const texts: string[] = [];
  const troubles: string[] = [];
  for (const file of files) {
    try {
      const text = await textOf(file);
      texts.push(files.length > 1 ? asJsonLines(file.name, text, puzzle) : text);
    } catch (error) {
      const cause =
        error instanceof BoardError ? error.message : "It cannot be read. If it is a folder, drop the files in it.";
      troubles.push(`${file.name} was not opened. ${cause}`);
    }
  }
  return { text: texts.length > 0 ? texts.join("") : undefined, notice: troubles.join("\n") || undefined };
}

/** A workbook becomes its sheets, each under its name. */
async function textOf(file: File): Promise<string> {
  if (isAnswerFile(file.name)) throw notBoards();
  const source = new Source({ size: file.size, mostBytes: LIMITS.documentBytes });
  const text = [...source.push(new Uint8Array(await file.arrayBuffer())), source.end()].join("");
  refuseNotText(text);
  if (!source.zip) return text;
  const sheets = await sheetsOf(source.zip, source.limit);
  return sheets.map(({ name, lines }) => `// ${name}\n\n${lines.join("\n").replace(/^\n+/, "")}\n`).join("\n");
}

function asJsonLines(file: string, text: string, puzzle: string): string {
  const lines = read(text, { puzzle }).map((entry) => {
    if (entry.error) throw new BoardError(entry.error.code, `Line ${entry.lineOf()}: ${entry.error.message}`);
    const name = entry.name ? `${file}: ${entry.name}` : file;
    return `${JSON.stringify({ name, puzzle: entry.puzzle, board: entry.board, expected: entry.expected })}\n`;
  });
  return lines.join("");
}
