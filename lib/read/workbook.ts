// Each sheet of a workbook becomes tab-separated text, and is read as any other.

import { BoardError, tooLarge, unreadable } from "../errors.ts";
import { MOST_CELLS } from "../puzzles/board.ts";
import { clip, printable } from "../words.ts";
import { alphabetOf, readDocument } from "./document.ts";
import type { Entry } from "./entry.ts";
import { INFLATED_AT_ONCE } from "./source.ts";
import type * as Xlsx from "./xlsx.ts";

const DAMAGED = "The workbook is damaged or cut off. Save it again.";

interface Sheet {
  name: string;
  /** From the first row on, and without the empty columns on the left, which `left` counts. */
  lines: string[];
  left: number;
}

export async function readWorkbook(zip: BlobPart[], limit: number, puzzle: unknown): Promise<Iterable<Entry>[]> {
  const { colToLetter } = await import("./xlsx.ts");
  return (await sheetsOf(zip, limit)).map(function* ({ name, lines, left }) {
    for (const entry of readDocument(lines.join("\n"), 1, alphabetOf(puzzle))) {
      const { lineOf, fieldOf, reword = String } = entry;
      entry.name ??= name;
      const columnOf = (col = 0): string => colToLetter(left + (fieldOf?.(col) ?? 0));
      if (!entry.error && fieldOf && fieldOf(1) > fieldOf(0)) {
        const cols = Array.from(entry.board[0] ?? [], (_, col) => columnOf(col));
        entry.labels ??= { rows: entry.board.map((_, row) => String(lineOf(row))), cols, areAddresses: true };
      }
      entry.reword = (message, at) => {
        const cell = `${columnOf(at?.[1])}${lineOf(at?.[0])}`;
        return `${printable(clip(name, 31))}!${cell}: ${reword(message, at)}`;
      };
      yield entry;
    }
  });
}

/** The sheets that have cells. */
export async function sheetsOf(zip: BlobPart[], limit: number): Promise<Sheet[]> {
  const xlsx = await import("./xlsx.ts");
  const bytes = new Uint8Array(await new Blob(zip).arrayBuffer());
  try {
    checkArchive(bytes, limit, xlsx);
    const { sheets } = await xlsx.readXlsx(bytes);
    // A long string is stored once, however many cells hold it.
    const texts = sheets.flatMap(({ rows }) => rows.flat().filter((cell) => typeof cell === "string"));
    if (texts.reduce((sum, { length }) => sum + length, 0) > limit) throw tooLarge("The workbook's text is", limit);
    return sheets.flatMap(sheetOf);
  } catch (error) {
    throw error instanceof BoardError ? error : unreadable(DAMAGED);
  }
}

/** The workbook's library trusts the stated sizes, and fills in every cell up to the farthest. So look first. */
function checkArchive(zip: Uint8Array, limit: number, { Unzip, UnzipInflate, parseCellRef }: typeof Xlsx): void {
  const files = new Map<string, string>();
  let inflated = 0;
  const unzip = new Unzip((file) => {
    file.ondata = (error, data) => {
      inflated += data?.length ?? 0;
      if (error || inflated > limit) throw error ?? tooLarge("Inflated, the workbook is", limit);
      files.set(file.name, (files.get(file.name) ?? "") + new TextDecoder().decode(data));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += INFLATED_AT_ONCE) unzip.push(zip.subarray(at, at + INFLATED_AT_ONCE));
  unzip.push(new Uint8Array(), true);
  const kind = files.has("content.xml") ? "an OpenDocument file, such as .ods" : "a zip archive of other files";
  const isOther = files.size > 0 && ![...files.keys()].some((name) => name.startsWith("xl/"));
  if (!files.has("xl/workbook.xml")) throw unreadable(isOther ? `This is ${kind}. Give .xlsx or CSV.` : DAMAGED);

  let cells = 0;
  for (const xml of files.values()) {
    const places = Array.from(xml.matchAll(/\br=["']([a-z]+\d+)/gi), ([, address]) => parseCellRef(address));
    const farthest = (side: "row" | "col"): number => places.reduce((most, place) => Math.max(most, place[side]), 0);
    cells += (farthest("row") + 1) * (farthest("col") + 1);
  }
  if (cells > MOST_CELLS) throw new BoardError("too-large", "The sheets reach too far. Delete their distant cells.");
}

function sheetOf({ name, rows, cells, merges = [] }: Xlsx.Sheet): Sheet[] {
  const grid = rows.map((row, r) => row.map((value, c) => textOf(value, value === null && cells?.get(`${r},${c}`))));
  // A wall that is merged over several cells stands in each; a title stands once.
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const cell = grid[startRow]?.[startCol];
    if (cell?.length === 1) for (const row of grid.slice(startRow, endRow + 1)) row.fill(cell, startCol, endCol + 1);
  }
  const top = grid.findIndex((row) => row.some(Boolean));
  const bottom = grid.findLastIndex((row) => row.some(Boolean));
  const isUsed = grid[0]?.map((_, c) => grid.some((row) => row[c])) ?? [];
  const left = isUsed.indexOf(true);
  const right = isUsed.lastIndexOf(true);
  const lines = grid.slice(0, bottom + 1).map((row, r) => (r < top ? "" : row.slice(left, right + 1).join("\t")));
  return top < 0 ? [] : [{ name, lines, left }];
}

/** A formula that was never calculated has no stored value, and must not pass for an empty cell. */
function textOf(value: Xlsx.CellValue, empty: Xlsx.Cell | false | undefined): string {
  if (empty && empty.formula !== undefined) return `=${empty.formula}`;
  const text = value instanceof Date ? String(value.toJSON()).slice(0, "2027-01-02".length) : String(value ?? "");
  return text.replace(/\s+/g, " ").trim();
}
