// Several files as one text, each under a heading such as `head` and `tail` print: `==> levels.txt <==`.
//
// A worksheet stands under `==> [hall.xlsx]Plan! <==` as a spreadsheet shows it: the letters of its columns, and then
// each row after its number, with tabs between. A merged cell ends in its size, as in `O ⟨2×2⟩`.

import { lineOf } from "./csv.ts";
import { type Cell, NO_CELL } from "./sheet.ts";
import type { Worksheet } from "./worksheet.ts";

export const HEADING = /^==> (.+) <==[^\S\n]*$/;
const SHEET_NAME = /^(?:\[(.*)\])?([^[\]]+)!$/;
const MERGED = / ⟨(\d{1,4})×(\d{1,4})⟩$/;

/** A file's name is left out where there is only one file. `line` is that of its first heading. */
export type Bundled = { file?: string; line: number } & ({ text: string } | { worksheets: Worksheet[] });

export const bundledText = (file: string, text: string): string =>
  `==> ${file.replace(/\s/g, " ").replace(/!$/, "")} <==\n${text.replace(/\n?$/, "\n")}`;

export function bundledWorksheet(file: string | undefined, { name, rows, columns, rowAt }: Worksheet): string {
  const lines = rows.map((number, r) => [number, ...rowAt(r).cells.map(textOf)].join("\t"));
  const heading = `${file === undefined ? "" : `[${file}]`}${name}!`.replace(/\s/g, " ");
  return `==> ${heading} <==\n\t${columns.join("\t")}\n${lines.join("\n")}\n`;
}

function textOf({ text, merged }: Cell): string {
  const whole = merged ? `${text} ⟨${merged.rows}×${merged.cols}⟩` : text;
  return /^['“`]|"|\/\//.test(text) ? `"${whole.replaceAll('"', '""')}"` : whole;
}

/** Gives nothing for text that does not start with a heading. */
export function unbundled(text: string, firstLine: number): Bundled[] | undefined {
  if (!HEADING.test(/\S.*/.exec(text)?.[0] ?? "")) return undefined;
  const files: Bundled[] = [];
  let line = firstLine;
  for (const part of text.split(/^(?===> .+ <==[^\S\n]*$)/m)) {
    const [heading, ...lines] = part.split("\n");
    const name = HEADING.exec(heading)?.[1];
    const [, file, sheet] = SHEET_NAME.exec(name ?? "") ?? [];
    const last = files.at(-1);
    if (sheet && last && "worksheets" in last && last.file === file) {
      last.worksheets.push(worksheetOf(sheet, lines, line + 1));
    } else if (sheet) files.push({ file, line, worksheets: [worksheetOf(sheet, lines, line + 1)] });
    else if (name) files.push({ file: name, line, text: lines.join("\n") });
    line += lines.length;
  }
  return files;
}

function worksheetOf(name: string, [letters = "", ...below]: string[], firstLine: number): Worksheet {
  const lines = below.slice(0, below.findLastIndex((line) => line.trim() !== "") + 1);
  const widest = lines.reduce((most, line) => Math.max(most, line.split("\t").length), 0);
  const named = letters.split("\t");
  const columns = Array.from({ length: Math.max(named.length, widest) - 1 }, (_, c) => named[c + 1] ?? "");
  const rows = lines.map((line) => line.split("\t", 1)[0]);
  const rowAt = (r: number): { line: number; cells: Cell[] } => {
    const { cells, number } = lineOf(`${lines[r]}\t`, firstLine + 1 + r, "\t");
    const written = cells.slice(1, -1);
    return { line: number, cells: columns.map((column, c) => cellOf(written[c] ?? NO_CELL, column + rows[r])) };
  };
  return { name, rows, columns, rowAt };
}

function cellOf(cell: Cell, address: string): Cell {
  const size = MERGED.exec(cell.text);
  if (!size) return { ...cell, address };
  const merged = { rows: Number(size[1]), cols: Number(size[2]) };
  return { ...cell, text: cell.text.slice(0, size.index), to: cell.to - size[0].length, address, merged };
}
