// An .xlsx file, to its worksheets. What is hidden, a chart sheet, and a cell that has only a format are not there.

import { BoardError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { MOST_CELLS } from "../../puzzles/board.ts";
import { fault } from "../faults.ts";
import { INFLATED_AT_ONCE, joined } from "./gzip.ts";
import { type Cell, NO_CELL } from "./sheet.ts";
import type { Worksheet } from "./worksheet.ts";
import type * as Xlsx from "./xlsx.ts";

type Library = typeof Xlsx;
type Parts = Map<string, string>;

const ONLY_A_FORMAT = /<(?:\w+:)?c (?=[^<>]{0,200}\br=)[^<>]{0,200}(?:\/>|>\s*<\/(?:\w+:)?c>)/g;
const OTHER_SHEET_TYPE = /(?<=\/relationships\/)(?:chartsheet|dialogsheet)(?=["'])/g;
const ADDRESS = /<(?:\w+:)?c [^<>]{0,200}?\br=["']([a-z]+\d+)/gi;

/** Those that have a value. `limit` is the most bytes that the archive may inflate to. */
export async function worksheetsIn(zip: Uint8Array[], limit: number): Promise<Worksheet[]> {
  const xlsx = await import("./xlsx.ts");
  try {
    const parts = partsOf(joined(zip), limit, xlsx);
    const { sheets } = await xlsx.readXlsx(repacked(parts, xlsx), {
      sheets: (info) => !info.hidden && !info.veryHidden,
    });
    // A long string is stored once, however many cells hold it.
    const texts = sheets.flatMap(({ rows }) => rows.flat().filter((cell) => typeof cell === "string"));
    if (texts.reduce((sum, { length }) => sum + length, 0) > limit) throw fault("largeWorkbook", { bytes: limit });
    return sheets.flatMap((sheet) => worksheetOf(sheet, xlsx) ?? []);
  } catch (error) {
    throw error instanceof BoardError ? error : fault("damagedWorkbook");
  }
}

/** The archive's XML files. The workbook's library trusts the stated sizes, so they are inflated here. */
function partsOf(zip: Uint8Array, limit: number, { Unzip, UnzipInflate }: Library): Parts {
  const files = new Map<string, Uint8Array[]>();
  let inflated = 0;
  const unzip = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    files.set(file.name, pieces);
    file.ondata = (error, data) => {
      inflated += data?.length ?? 0;
      if (error || inflated > limit) throw error ?? fault("largeWorkbook", { bytes: limit });
      pieces.push(data);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += INFLATED_AT_ONCE) unzip.push(zip.subarray(at, at + INFLATED_AT_ONCE));
  unzip.push(new Uint8Array(), true);

  const xml = [...files].filter(([name]) => /\.(?:xml|rels)$/i.test(name));
  const parts = new Map(xml.map(([name, pieces]) => [name, new TextDecoder().decode(joined(pieces))]));
  if (parts.get("[Content_Types].xml")?.includes("spreadsheetml")) return parts;
  if (files.has("content.xml")) throw fault("openDocument");
  const isOther = files.size > 0 && ![...files.keys()].some((name) => name.startsWith("xl/"));
  throw fault(isOther ? "otherArchive" : "damagedWorkbook");
}

/** The library fills in every cell up to the farthest, and throws on a chart sheet, which is here made an empty one. */
function repacked(parts: Parts, { zipSync, parseCellRef }: Library): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, written] of parts) {
    const xml = written.replace(ONLY_A_FORMAT, "").replace(OTHER_SHEET_TYPE, "worksheet");
    const places = Array.from(xml.matchAll(ADDRESS), ([, address]) => parseCellRef(address));
    const farthest = (side: "row" | "col"): number => places.reduce((most, place) => Math.max(most, place[side]), 0);
    cells += (farthest("row") + 1) * (farthest("col") + 1);
    files[name] = new TextEncoder().encode(xml);
  }
  if (cells > MOST_CELLS) throw fault("farCells");
  return zipSync(files, { level: 0 });
}

/** The cells that have a value, by the indexes of their row and column. */
type Values = Map<number, Map<number, Pick<Cell, "text" | "merged">>>;

function worksheetOf(sheet: Xlsx.Sheet, { colToLetter }: Library): Worksheet | undefined {
  const shownRows = (from: number, to: number): number[] =>
    range(from, to).filter((r) => !sheet.rowDefs?.get(r)?.hidden);
  const shownCols = (from: number, to: number): number[] => range(from, to).filter((c) => !sheet.columns?.[c]?.hidden);
  const values = valuesIn(sheet);
  const used = { rows: new Set<number>(), cols: new Set<number>() };
  let mergedCells = 0;
  for (const { startRow, startCol, endRow, endCol } of sheet.merges ?? []) {
    const text = values.get(startRow)?.get(startCol)?.text;
    const rows = text ? shownRows(startRow, Math.min(endRow, startRow + LIMITS.side)) : [];
    const cols = text ? shownCols(startCol, Math.min(endCol, startCol + LIMITS.side)) : [];
    mergedCells += rows.length * cols.length;
    if (mergedCells > MOST_CELLS) throw fault("farCells");
    if (!text || rows.length === 0 || cols.length === 0) continue;
    for (const r of rows) for (const c of cols) values.get(r)?.delete(c);
    const first = values.get(rows[0]) ?? new Map();
    values.set(rows[0], first.set(cols[0], { text, merged: { rows: rows.length, cols: cols.length } }));
    used.rows.add(rows[rows.length - 1]);
    used.cols.add(cols[cols.length - 1]);
  }
  for (const [r, row] of values) {
    for (const c of row.keys()) {
      if (sheet.rowDefs?.get(r)?.hidden || sheet.columns?.[c]?.hidden) continue;
      used.rows.add(r);
      used.cols.add(c);
    }
  }
  if (used.rows.size === 0) return undefined;

  const rows = shownRows(...endsOf(used.rows));
  const cols = shownCols(...endsOf(used.cols));
  if (rows.length * cols.length > MOST_CELLS) throw fault("farCells");
  const columns = cols.map(colToLetter);
  const cellsOf = (r: number): Cell[] =>
    cols.map((c, i) => ({ ...NO_CELL, ...values.get(r)?.get(c), address: columns[i] + (r + 1) }));
  return {
    name: sheet.name,
    rows: rows.map((r) => String(r + 1)),
    columns,
    rowAt: (index) => ({ line: rows[index] + 1, cells: cellsOf(rows[index]) }),
  };
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

function endsOf(indexes: Set<number>): [number, number] {
  const sorted = [...indexes].sort((a, b) => a - b);
  return [sorted[0], sorted[sorted.length - 1]];
}

function valuesIn({ rows, cells }: Xlsx.Sheet): Values {
  const values: Values = new Map();
  for (const [r, row] of rows.entries()) {
    for (const [c, value] of row.entries()) {
      const text = textOf(value, value === null ? cells?.get(`${r},${c}`)?.formula : undefined);
      if (text !== "") values.set(r, (values.get(r) ?? new Map()).set(c, { text }));
    }
  }
  return values;
}

/** A formula that was never calculated has no stored value, and must not pass for an empty cell. */
function textOf(value: Xlsx.CellValue, formula: string | undefined): string {
  if (formula !== undefined) return `=${formula || "…"}`;
  const text = value instanceof Date ? String(value.toJSON()).slice(0, "2027-01-02".length) : String(value ?? "");
  return text.replace(/\s+/g, " ").trim();
}
