// Text that is held whole: JSON, code or a table.

import { ambiguous, BoardError, unreadable } from "../errors.ts";
import { Alphabet, LETTERS } from "../puzzles/alphabet.ts";
import { findDefinition } from "../puzzles/index.ts";
import { readData } from "./code/data.ts";
import { readProgram } from "./code/program.ts";
import { statementsOf } from "./code/statements.ts";
import { type Entry, refusalOfAll } from "./entry.ts";
import { parseJson } from "./json.ts";
import { readTable } from "./table/index.ts";
import { linesOf, PRINTED } from "./table/lines.ts";
import { agree, type Style } from "./table/style.ts";
import { titleAlone } from "./table/titles.ts";
import { entriesOf } from "./values.ts";

/** Enough to find where boards begin and end when no puzzle is named. */
const ANY_ALPHABET = new Alphabet({ letters: LETTERS, labelled: true, walls: "*#", looks: {}, description: "" });

/** A bracket that opens a list of strings or of lists, or a call of `solution`. */
const CODE = /[[{(]\s*(?:["'“‘`[{]|$)|\bsolution\s*\(/;
const NO_BOARD = "There is no board in the input. Write one row a line, or give a JSON list of rows.";

export const alphabetOf = (puzzle: unknown): Alphabet => findDefinition(puzzle)?.alphabet ?? ANY_ALPHABET;

/** Gives at least one entry. `forLines` reads JSON as code, which keeps the lines of its values. */
export function* readDocument(written: string, line: number, alphabet: Alphabet, forLines = false): Generator<Entry> {
  try {
    refuseNotText(written);
    const text = written
      .replaceAll("\r\n", "\n")
      .replaceAll("\r", "\n")
      .replace(/[\u200B\uFEFF]/g, "");
    const json = forLines ? undefined : parseJson(text);
    let entries: Iterable<Entry>;
    if (json) entries = located(entriesOf(json, line, { alphabet }), readDocument(text, line, alphabet, true));
    else if (!isCode(text, alphabet)) entries = readTable(text, line, alphabet);
    else entries = (!forLines && readProgram(text, line)) || readData(statementsOf(text, line), alphabet);
    let isEmpty = true;
    for (const entry of entries) {
      isEmpty = false;
      yield entry;
    }
    if (isEmpty) throw new BoardError("no-board", NO_BOARD);
  } catch (error) {
    yield refusalOfAll(error, line);
  }
}

/** Whichever comes first decides: a line of code, or rows. Only upper-case rows are rows without a second. */
function isCode(text: string, alphabet: Alphabet): boolean {
  if (![..."[{("].some((bracket) => text.includes(bracket))) return false;
  let last: Style | undefined;
  let hasList = false;
  for (const { raw, kind, style } of linesOf(text, 1, alphabet)) {
    const isPrinted = PRINTED.test(raw);
    const row = kind === "other" && (!isPrinted || style?.layout === "cells") ? style : undefined;
    if (!row && CODE.test(raw)) return true;
    if (row && ((row.labels === "upper" && !isPrinted) || (agree(last, row) && (row.labels ?? last?.labels)))) {
      return false;
    }
    hasList ||= /[[{]/.test(raw) && !titleAlone(raw, alphabet);
    last = row;
  }
  return hasList;
}

/** `JSON.parse` keeps no lines. The slower reader of code does, and runs only as far as an error needs it. */
function* located(entries: Iterable<Entry>, twins: Iterator<Entry, undefined>): Generator<Entry> {
  const read: (Entry | undefined)[] = [];
  const twinAt = (place: number): Entry | undefined => {
    while (read.length <= place) read.push(twins.next().value);
    return read[place];
  };
  let count = 0;
  for (const entry of entries) {
    const place = count++;
    const firstLine = entry.lineOf();
    yield Object.assign(entry, { lineOf: (row?: number) => twinAt(place)?.lineOf(row) ?? firstLine });
  }
}

export function refuseNotText(text: string): void {
  const isForm = /^--\S+\r?\ncontent-disposition: form-data/i.test(text);
  if (isForm) throw unreadable("This is a multipart form, as curl -F sends. Send the file with --data-binary @file.");
  if (text.includes("\0")) throw unreadable("This is not text: it holds NUL bytes. Save it as UTF-8 text, or .xlsx.");
}

/** Text whose newlines may have been removed is trusted only as code without comments, or as a board on one line. */
export function refuseFlattened(text: string, alphabet: Alphabet): void {
  const [line] = /[\r\0]/.test(text) || parseJson(text) ? [] : linesOf(text, 1, alphabet);
  const isEven = line?.filled.every((row) => row.length === line.style?.width || /^\d+$/.test(row));
  const isBoard = line?.style?.layout === "board" && isEven && !/^\s|\s\s/.test(text);
  if (!line || (!/\/\/|#\s/.test(text) && (isBoard || isCode(text, alphabet)))) return;
  const cause = "The body is form-encoded and has no newline, so its rows may have been joined: curl -d does that.";
  throw ambiguous(`${cause} Send it with --data-binary @file, and end a single row with a newline.`);
}
