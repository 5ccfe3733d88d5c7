// The lines of one board, and how they become its rows.

import { BoardError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Alphabet } from "../puzzles/alphabet.ts";
import { type Row, tooLong } from "../puzzles/board.ts";
import { quote } from "../words.ts";
import { type Entry, refusal, type Size, sizeMismatch } from "./entry.ts";
import { hasLetters, isEmptyRow, isPackedRow, type Line, sizeIn } from "./line.ts";
import { looksRuled, withoutRulers } from "./rulers.ts";

/** A full board, with a size line and a ruler above it and a ruler below. */
export const MOST_LINES = LIMITS.side + 3;

export interface Draft {
  /** The line on which the board, or its heading, starts. */
  start: number;
  titles: number;
  name?: string;
  size?: Required<Size>;
  expected?: number;
  lines: Line[];
  /** Blank lines were skipped on the way to the stated size. */
  hasGaps?: boolean;
  error?: { error: BoardError; line: number };
}

export function doubt(
  draft: Draft,
  { number, text }: Pick<Line, "number" | "text">,
  cause: string,
  wayOut: string,
): void {
  draft.error ??= {
    error: new BoardError("ambiguous", `${quote(text)} on line ${number} ${cause} ${wayOut}`),
    line: number,
  };
}

export function entryOf(draft: Draft, alphabet: Alphabet): Entry {
  const { name, expected, start } = draft;
  if (draft.lines.length > MOST_LINES) return refusal(tooLong("rows"), start, name);
  const isPlain = draft.lines.every((line) => line.filled === line.fields && !/\d/.test(line.text));
  const lines = isPlain ? draft.lines : rowLines(draft);
  if (draft.error) return refusal(draft.error.error, draft.error.line, name);
  const board = rowsOf(lines, draft.size, alphabet);
  const error = draft.size && sizeMismatch(board, draft.size);
  if (error) return refusal(error, start, name);
  return { board, name, expected, lineOf: (row = 0) => lines[row]?.number ?? start };
}

/** The lines that are rows: no rulers, no size line, and no more empty rows than a stated size has room for. */
function rowLines(draft: Draft): Line[] {
  const [first, ...rest] = draft.lines;
  let lines = withoutRulers(draft.lines);
  if (!draft.size && lines[0] === first && sizeIn(first) && rest.some(hasLetters)) {
    [draft.size, lines] = [sizeIn(first), withoutRulers(rest)];
  }
  if (!lines.some(hasLetters)) doubtNumbers(draft);
  for (let i = lines.length - 1; draft.size && i >= 0 && lines.length > draft.size.rows; i--) {
    if (isEmptyRow(lines[i])) lines = lines.toSpliced(i, 1);
  }
  return lines;
}

function doubtNumbers(draft: Draft): void {
  const { lines, size } = draft;
  const [first] = lines;
  if (!size && fitsAsSizes(lines)) {
    doubt(draft, first, "fits both as the size and as a row.", "Write a size as 4x5, or give the board as JSON.");
  } else if (looksRuled(lines) && size?.rows !== lines.length) {
    doubt(
      draft,
      first,
      "and the first column count up like rulers.",
      "Remove them, or put an m n line above them if they are cells.",
    );
  } else if (lines.length > 1 && lines.every(mayBeBoardOfDigits)) {
    doubt(
      draft,
      first,
      "fits both as a row and as a board.",
      'Drop the quotes from numbers, or write a board as {"board": […]}.',
    );
  }
}

/** Whether the lines also read as one or more boards, each under its size. */
function fitsAsSizes(lines: Line[]): boolean {
  let at = 0;
  for (let size = sizeIn(lines[0]); size?.cols === lines[0].fields.length; size = lines[at] && sizeIn(lines[at])) {
    at += size.rows + 1;
  }
  return at === lines.length;
}

const mayBeBoardOfDigits = ({ separator, fields, text }: Line): boolean =>
  separator === "[" &&
  /["']/.test(text) &&
  fields.every((field) => field.length > 1 && field.length === fields[0].length);

function rowsOf(lines: Line[], size: Size | undefined, alphabet: Alphabet): Row[] {
  const column = lines[0]?.fields.findIndex(Boolean);
  if (lines.every((line) => isOnlyField(line, column, size))) return lines.map((line) => line.filled[0]);
  const anyPacked = lines.some(isPackedRow);
  const rows = lines.map((line) => {
    if (isPackedRow(line) && line.separator !== "[") return line.filled[0];
    const isPackedWithSpace = anyPacked && line.separator === " " && line.fields.some((field) => /\D\D/.test(field));
    return isPackedWithSpace ? line.fields.join(" ") : line.fields;
  });
  return withoutMargins(rows, size, alphabet);
}

/** Rows of digits in one column of a sheet are packed, unless the size says that they are cells. */
const isOnlyField = ({ filled, fields, separator }: Line, column: number, size: Size | undefined): boolean =>
  filled.length === 1 &&
  fields[column] === filled[0] &&
  separator !== "[" &&
  (filled[0].length > 1 ? size?.cols !== fields.length || size.cols === filled[0].length : fields.length === 1);

/**
 * A sheet pads rows to the width of its widest board. Empty columns at the edges never change an answer,
 * and they stay where empty fields are known to be cells.
 */
function withoutMargins(rows: Row[], size: Size | undefined, { symbols }: Alphabet): Row[] {
  const width = rows[0].length;
  if (rows[0][0] !== "" && rows[0][width - 1] !== "") return rows;
  if (rows.some((row) => typeof row === "string" || row.length !== width)) return rows;
  if (!size && symbols.keepsEmptyRows && !rows.some((row) => row.includes("."))) return rows;
  const isBare = (c: number): boolean => rows.every((row) => row[c] === "");
  let [left, right] = [0, width];
  const isTooWide = (): boolean => right - left > (size?.cols ?? 1);
  while (isTooWide() && isBare(right - 1)) right--;
  while (isTooWide() && isBare(left)) left++;
  return right - left === width ? rows : rows.map((row) => row.slice(left, right));
}
