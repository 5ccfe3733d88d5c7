// The row and column numbers that people write around a board.

import { LETTERS } from "../puzzles/alphabet.ts";
import { hasLetters, isNumber, type Line, lineOf } from "./line.ts";

const SMALLEST_RULED_NUMBER_BOARD = 4;

const countsUp = (fields: string[], modulus = Number.POSITIVE_INFINITY): boolean =>
  Number(fields[0]) <= 1 &&
  fields.every((field, i) => isNumber(field) && Number(field) === (Number(fields[0]) + i) % modulus);

/** How many columns the line numbers, as in `No. 0 1 2` and `012`. 0 for any other line. */
export function columnsNumbered({ filled }: Line): number {
  const hasCorner = filled.length > 1 && !isNumber(filled[0]);
  const numbers = hasCorner ? filled.slice(1) : filled;
  if (numbers.length === 1 && numbers[0].length > 1) return countsUp([...numbers[0]], 10) ? numbers[0].length : 0;
  return countsUp(numbers) && numbers.length > Number(hasCorner) ? numbers.length : 0;
}

export type Side = "left" | "right";

const NUMBER_AT = { left: /^(\d{1,4})(?:\.$|[:)]|(?!\d))/, right: /(?<!\d)(\d{1,4})$/ };

/** The number at one end of a line, and the line without it. */
export function splitNumber(line: Line, side: Side): { number: number; rest: Line } | undefined {
  const { fields } = line;
  const at = side === "left" ? fields.findIndex(Boolean) : fields.findLastIndex(Boolean);
  const match = NUMBER_AT[side].exec(fields[at] ?? "");
  if (!match) return undefined;
  const field = fields[at].replace(NUMBER_AT[side], "");
  const [before, after] = side === "left" ? [[], fields.slice(at + 1)] : [fields.slice(0, at), []];
  const rest = [...before, ...(field ? [field] : []), ...after];
  return { number: Number(match[1]), rest: lineOf(line.number, line.text, line.separator, rest) };
}

/** The rows of a letter board, without the numbers around them. */
export function withoutRulers(lines: Line[]): Line[] {
  const isRuler = (line: Line, i: number): boolean => (i === 0 || i === lines.length - 1) && columnsNumbered(line) > 0;
  const body = lines.filter((line, i) => !isRuler(line, i));
  if (!body.some(hasLetters)) return lines;
  const hasRuler = body.length < lines.length;
  const hasColumnLetters = body.length > 2 && LETTERS.startsWith(body[0].filled.join(""));
  const rows =
    unnumbered(body, "left", hasRuler) ??
    (hasColumnLetters ? unnumbered(body.slice(1), "left", true) : undefined) ??
    body;
  return unnumbered(rows, "right", hasRuler) ?? rows;
}

/** The rows without their numbers, if those count up or down. A lone row's number might be a mistyped cell. */
function unnumbered(rows: Line[], side: Side, mayBeAlone: boolean): Line[] | undefined {
  const parts = rows.flatMap((row) => splitNumber(row, side) ?? []);
  if (parts.length < rows.length || (rows.length < 2 && !mayBeAlone)) return undefined;
  const counts = (step: number): boolean => parts.every(({ number }, i) => number === parts[0].number + i * step);
  return counts(1) || counts(-1) ? parts.map(({ rest }) => rest) : undefined;
}

/** On a number board, rulers cannot be told from cells. */
export function looksRuled([top, ...rows]: Line[]): boolean {
  const width = rows[0]?.fields.length ?? 0;
  if (Math.min(width, rows.length + 1) < SMALLEST_RULED_NUMBER_BOARD) return false;
  return countsUp(top.fields.slice(1 - width)) && countsUp(rows.map((row) => row.fields[0]));
}
