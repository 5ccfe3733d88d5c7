// Text that is held whole: JSON, a Tiled map, code or a table.

import type { Dialect } from "./dialects/dialect.ts";
import { dialectOf } from "./dialects/index.ts";
import { agree, type Style } from "./dialects/table/style.ts";
import { type Entry, refusal } from "./entry.ts";
import { fault } from "./faults.ts";
import { readData } from "./program/data.ts";
import { withoutOwnRuns } from "./program/judge.ts";
import { readProgram } from "./program/program.ts";
import { lineOf } from "./syntax/csv.ts";
import { parseJson } from "./syntax/json.ts";
import type { Sheet } from "./syntax/sheet.ts";
import { INVISIBLE } from "./syntax/span.ts";
import { sheetOfText } from "./syntax/text.ts";
import { isXml, mapInXml } from "./syntax/tiled.ts";
import { entriesOf, entryOfMap } from "./values.ts";

/** A bracket that opens a list of strings or of lists, or a call of `solution`. */
const CODE = /[[{(]\s*(?:["'“‘`[{]|$)|\bsolution\s*\(/;

export const normalised = (text: string): string =>
  text.replaceAll("\r\n", "\n").replaceAll("\r", "\n").replace(INVISIBLE, "");

/** Gives at least one entry. `given` is the puzzle of boards that name none. */
export function* readDocument(written: string, line: number, given: unknown): Generator<Entry> {
  try {
    refuseNotText(written);
    let isEmpty = true;
    for (const entry of entriesIn(normalised(written), line, given)) {
      isEmpty = false;
      yield entry;
    }
    if (isEmpty) throw fault("noBoard");
  } catch (error) {
    yield refusal(error, { line });
  }
}

function entriesIn(text: string, line: number, given: unknown): Iterable<Entry> {
  const json = parseJson(text);
  if (json) return entriesOf(json, { source: { text, line, column: 0 }, path: [] }, { given });
  if (isXml(text)) return [entryOfMap(mapInXml(text), { given }, { source: { text: "", line, column: 0 }, path: [] })];
  const sheet = sheetOfText(text, line);
  const dialect = dialectOf(given);
  const hasBracket = [..."[{("].some((bracket) => text.includes(bracket));
  return hasBracket && isCode(sheet, dialect) ? readCode(text, line, given) : dialect.read(sheet);
}

export function readCode(text: string, line: number, given: unknown): Iterable<Entry> {
  const code = withoutOwnRuns(text);
  return readProgram(code, line, given) ?? readData(code, line, given);
}

/** Whichever comes first decides: a line of code, or rows. Only upper-case rows are rows without a second. */
export function isCode(sheet: Sheet, dialect: Dialect): boolean {
  const lines = sheet();
  let last: Style | undefined;
  let hasList = false;
  for (let line = lines.next(); line; line = lines.next()) {
    const { raw, kind, isPrinted } = line;
    if (kind === "frame") continue;
    const style = kind === "other" ? dialect.styleOf(line) : undefined;
    const row = !isPrinted || style?.layout === "cells" ? style : undefined;
    if (!row && CODE.test(raw)) return true;
    if (row && ((row.labels === "upper" && !isPrinted) || (agree(last, row) && (row.labels ?? last?.labels)))) {
      return false;
    }
    hasList ||= /[[{]/.test(raw) && !dialect.titleAlone(raw);
    last = row;
  }
  return hasList;
}

export function refuseNotText(text: string): void {
  if (/^--\S+\r?\ncontent-disposition: form-data/i.test(text)) throw fault("multipartForm");
  if (text.includes("\0")) throw fault("notText");
}

/** Text whose newlines may have been removed is trusted only as code without comments, or as a board on one line. */
export function refuseFlattened(text: string, given: unknown): void {
  if (/[\r\0]/.test(text) || text.trim() === "" || parseJson(text) || isXml(text)) return;
  const dialect = dialectOf(given);
  const line = lineOf(text, 1);
  const style = dialect.styleOf(line);
  const isEven = line.filled.every((row) => row.length === style?.width || /^\d+$/.test(row));
  const isBoard = style?.layout === "board" && isEven && !/^\s|\s\s/.test(text);
  if (/\/\/|#\s/.test(text) || !(isBoard || isCode(sheetOfText(text, 1), dialect))) throw fault("flattened");
}
