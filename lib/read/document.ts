// Text that is held whole: one JSON value, or anything that people type and paste.

import { BoardError } from "../errors.ts";
import { Alphabet, LETTERS } from "../puzzles/alphabet.ts";
import { findPuzzle } from "../puzzles/index.ts";
import { type Entry, refusal } from "./entry.ts";
import { parseJson } from "./json.ts";
import { layOut } from "./layout.ts";
import { isWholeBoard, splitLine } from "./line.ts";
import { startsStatement } from "./statement.ts";
import { entriesOf } from "./values.ts";

/** Enough to find where boards begin and end when no puzzle is named. */
const ANY_ALPHABET = new Alphabet({ letters: LETTERS, labelled: true, walls: "*#", looks: {}, description: "" });

const INVISIBLE = /[\u200B\uFEFF]/g;

export function readDocument(text: string, firstLine: number, puzzle: unknown): Iterable<Entry> {
  const binary = refuseBinary(text);
  if (binary) return [refusal(binary, firstLine)];
  const laidOut = (): Iterable<Entry> => {
    const clean = text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "");
    return layOut(clean, firstLine, findPuzzle(puzzle)?.alphabet ?? ANY_ALPHABET);
  };
  const value = parseJson(text);
  return value ? located(entriesOf(value, firstLine, {}), laidOut) : laidOut();
}

/** `JSON.parse` keeps no lines. The slower reader of pasted text does, and runs only as far as an error needs it. */
function* located(entries: Iterable<Entry>, laidOut: () => Iterable<Entry>): Generator<Entry> {
  let twins: Iterator<Entry> | undefined;
  let twin: Entry | undefined;
  let reached = 0;
  const twinOf = (place: number): Entry | undefined => {
    if (place < reached) [twins, reached] = [undefined, 0];
    twins ??= laidOut()[Symbol.iterator]();
    for (; reached < place; reached++) twin = twins.next().value;
    return twin;
  };
  let count = 0;
  for (const entry of entries) {
    const [place, firstLine] = [++count, entry.lineOf()];
    entry.lineOf = (row) => twinOf(place)?.lineOf(row) ?? firstLine;
    yield entry;
  }
}

export function refuseBinary(text: string): BoardError | undefined {
  if (!text.includes("\0")) return undefined;
  const message = text.startsWith("PK")
    ? "This is a workbook or another zip file, not text. Save the sheet as CSV."
    : "This is not text: it holds NUL bytes. Save it as plain text in UTF-8, or a workbook as CSV; unpack a compressed file.";
  return new BoardError("unreadable", message);
}

/**
 * Text whose newlines may have been removed can be trusted only as code, or as an evenly spaced line of packed rows.
 */
export function refuseFlattened(text: string): BoardError | undefined {
  if (text.trim() === "" || /[\n\r\0]/.test(text) || startsStatement(text)) return undefined;
  const line = splitLine(text, 1);
  const rows = line.filled.filter((field) => /\D/.test(field));
  if (isWholeBoard(line) && rows.every((row) => row.length === rows[0].length) && !/^\s|\s\s/.test(text))
    return undefined;
  const cause =
    "The body is form-encoded and has no newline, so its rows may have been joined: curl -d @file does that.";
  return new BoardError("ambiguous", `${cause} Send it with --data-binary @file, and end a single row with a newline.`);
}
