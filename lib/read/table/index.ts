// Rows of text, CSV, Markdown and sheets.

import { ambiguous, BoardError } from "../../errors.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import { isVerdict } from "../../puzzles/index.ts";
import { count, quote } from "../../words.ts";
import { type Entry, refusal } from "../entry.ts";
import { boardOf } from "./boards.ts";
import { type Line, Lines, textOf } from "./lines.ts";
import { type Piece, sureBoards } from "./neighbours.ts";
import { NO_STYLE, type Section, takeSection } from "./sections.ts";
import { isMarked } from "./titles.ts";

export function readTable(text: string, firstLine: number, alphabet: Alphabet): Iterable<Entry> {
  const lines = new Lines(text, firstLine, alphabet);
  const first = lines.peek();
  const second = lines.peek(1);
  if (!first || !second || !isCount(first, second)) return sureBoards(piecesOf(lines, alphabet), alphabet);
  return countedBoards(first, alphabet, (height) => {
    const rest = new Lines(text, firstLine, alphabet);
    rest.take();
    return piecesOf(rest, alphabet, height);
  });
}

function* piecesOf(lines: Lines, alphabet: Alphabet, height?: number): Generator<Piece, undefined> {
  for (let style = NO_STYLE; lines.peek(); ) {
    const section = takeSection(lines, style, alphabet, height);
    const entry = section.height > 0 ? boardOf(section, alphabet) : leftOver(section);
    const board = entry && !entry.error ? entry.board : [];
    if (entry) yield { section, entry, rows: board.length, cols: board[0]?.length ?? 0 };
    style = section.style;
  }
}

/** Rows that stand back to back are cut into as many boards as the count says. */
function* countedBoards(
  countLine: Line,
  alphabet: Alphabet,
  pieces: (height?: number) => Iterable<Piece>,
): Generator<Entry> {
  const stated = Number(countLine.filled[0]);
  let found = 0;
  let only: Section | undefined;
  for (const { section } of pieces()) only = ++found === 1 && !section.size ? section : undefined;
  const share = (only?.height ?? 0) / stated;
  const mayBeWidth = stated === only?.style.width && share !== alphabet.symbols.usualSide;
  const height = stated > 1 && share > 1 && Number.isInteger(share) && !mayBeWidth ? share : undefined;
  if (found !== stated && !height) {
    const cause = `A number alone on the first line counts the boards, and this one does not fit ${count(found, "board")}.`;
    return yield refusal(new BoardError("size-mismatch", `${cause} Correct or remove it.`), countLine.number);
  }
  for (const { entry } of pieces(height)) yield entry;
}

/** One number is no count where it could be a packed row, or a ruler over one. */
function isCount({ kind, filled, separator }: Line, next: Line): boolean {
  if (kind !== "number" || /^0|^\d{7}/.test(filled[0]) || (separator && !/[a-z]/i.test(next.raw))) return false;
  if (next.style?.layout !== "packed") return true;
  return next.style.labels !== "numbers" && next.style.width > filled[0].length + Number(/^\s*\d/.test(next.raw));
}

/** Words may follow the last board, but not a size, nor what could be its answer. */
function leftOver({ size, titles }: Section): Entry | undefined {
  if (size?.line) return refusal(new BoardError("no-board", "No board follows this size. Add its rows."), size.line);
  const line = titles.find((title) => !isMarked(title) && (/\d/.test(title.raw) || isVerdict(textOf(title))));
  const advice = 'It may be an answer, which --expect takes. Start a note with "// ".';
  return line && refusal(ambiguous(`${quote(textOf(line))} has no board below it. ${advice}`), line.number);
}
