// A workbook's sheets, to their boards. A sheet of prose, or a list under a header, is passed over.

import type { Labels } from "../room/labels.ts";
import { quote } from "../words.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { dialectOf } from "./dialects/index.ts";
import { holdsFailedFormula } from "./dialects/table/dead-cells.ts";
import { isCode, readCode } from "./document.ts";
import { type Entry, lineOf } from "./entry.ts";
import { fault } from "./faults.ts";
import type { PassedOver, ReadOptions } from "./options.ts";
import type { Places } from "./places.ts";
import { addressOf, type Line } from "./syntax/sheet.ts";
import { sheetOf, type Worksheet } from "./syntax/worksheet.ts";

/** How many of a sheet's lines with cells tell what it holds. */
const SAMPLE = 200;
const WORD = /\p{L}{2}|\p{Lo}/u;
/** A cell such as `["AB", "BA"]`, in a table of cases. */
const LIST_IN_CELL = /[[{]\s*["'[{]|\[\w+,/;

/** Throws if no sheet holds a board. */
export function* readWorkbook(worksheets: Worksheet[], { puzzle, onPassedOver }: ReadOptions): Generator<Entry> {
  const dialect = dialectOf(puzzle);
  let isEmpty = true;
  for (const worksheet of worksheets) {
    const sample = linesOf(worksheet, SAMPLE);
    const holdsCode = sample.some(({ raw }) => LIST_IN_CELL.test(raw)) && isCode(sheetOf(worksheet), dialect);
    let holds = holdsCode ? undefined : otherContent(sample, dialect);
    const entries = holdsCode ? casesIn(worksheet, puzzle) : dialect.read(sheetOf(worksheet));
    let boards = 0;
    for (const entry of holds ? [] : entries) {
      boards++;
      yield { ...entry, name: entry.name ?? worksheet.name, labels: withAddresses(entry) };
    }
    if (boards === 0) holds ??= "prose";
    if (holds) onPassedOver?.(passedOver(worksheet.name, holds));
    isEmpty &&= boards === 0;
  }
  if (isEmpty) throw fault("noBoardInWorkbook");
}

function passedOver(sheet: string, holds: PassedOver["holds"]): PassedOver {
  const content = holds === "prose" ? "words" : "a list under a header";
  return { sheet, holds, message: `The sheet ${quote(sheet)} was passed over: it holds ${content}, and no board.` };
}

function linesOf(worksheet: Worksheet, most = Number.POSITIVE_INFINITY): Line[] {
  const cursor = sheetOf(worksheet)();
  const lines: Line[] = [];
  for (let line = cursor.next(); line && lines.length < most; line = cursor.next()) {
    if (line.filled.length > 0) lines.push(line);
  }
  return lines;
}

/** Cells that hold lists are code, of which each row is a line. */
function* casesIn(worksheet: Worksheet, puzzle: unknown): Generator<Entry> {
  const lines = linesOf(worksheet);
  for (const entry of readCode(lines.map(({ raw }) => raw).join("\n"), 1, puzzle)) {
    const { number, cells } = lines[lineOf(entry) - 1];
    const address = addressOf(worksheet.name, cells.find(({ text }) => /[[{]/.test(text)) ?? cells[0]);
    yield { ...entry, places: { kind: "spot", line: number, address } };
  }
}

function otherContent(lines: Line[], dialect: Dialect): PassedOver["holds"] | undefined {
  const isProse = (line: Line): boolean => WORD.test(line.raw) && !dialect.mayBeRow(line);
  const top = lines.findIndex(({ filled, separator }) => filled.length > 1 && separator === "\t");
  if (top >= 0 && isList(lines[top], lines.slice(top + 1))) return "list";
  return lines.every(isProse) && !lines.some(holdsFailedFormula) ? "prose" : undefined;
}

/** Its header has a word of its own over every column, and its items have a key, mix numbers with words, or are long. */
function isList(header: Line, items: Line[]): boolean {
  const values = items.flatMap(({ filled }) => filled);
  const kinds = new Set(header.filled.map((text) => text.replace(/\d+/g, "")));
  const headsAll = items.every(({ cells }) => cells.every(({ text }, c) => text === "" || header.cells[c]?.text));
  const isHeader = header.filled.every((text) => /\p{L}/u.test(text) && !values.includes(text));
  if (items.length === 0 || !isHeader || !headsAll || kinds.size < 2 || !header.filled.some((text) => WORD.test(text)))
    return false;
  const columns = header.cells.map((_, c) => items.map(({ cells }) => cells[c]?.text ?? "").filter(Boolean));
  const isKey = (column: string[]): boolean =>
    new Set(column).size === items.length && !column.some((text) => /^\p{L}$/u.test(text));
  const areAll = (pattern: RegExp) => (column: string[]) =>
    column.length > 0 && column.every((text) => pattern.test(text));
  const mixesKinds = columns.some(areAll(/^[-\d.]+$/)) && columns.some(areAll(/\p{L}/u));
  return columns.some(isKey) || mixesKinds || values.some(({ length }) => length > 2);
}

/** Where a sheet has no labels for its rows and columns, its addresses stand in. */
function withAddresses({ labels, places }: Entry): Labels | undefined {
  const addresses = labels?.rows || labels?.cols ? undefined : addressesOf(places);
  return addresses ? { ...labels, ...addresses } : labels;
}

function addressesOf(places: Places): Labels | undefined {
  if (places.kind !== "table" || places.isPacked) return undefined;
  const rows = places.rows.map(({ cells }) => cells[0]?.address?.replace(/\D+/, "") ?? "");
  const cols = places.rows[0].cells.map(({ address = "" }) => address.replace(/\d+/, ""));
  return new Set(cols).size === cols.length ? { rows, cols, areAddresses: true } : undefined;
}
