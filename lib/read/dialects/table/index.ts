// What all dialects do with a sheet: cut it into sections, make a board of each, and doubt the cuts.

import { isVerdict } from "../../../puzzles/index.ts";
import { type Entry, type Question, refusal, sizeMismatch } from "../../entry.ts";
import { fault } from "../../faults.ts";
import { type Sheet, spotOn, textOf } from "../../syntax/sheet.ts";
import { refuseDeadCells } from "./dead-cells.ts";
import { plainQuestion } from "./grid.ts";
import { type NeighbourRules, type Piece, startOf, sureBoards } from "./neighbours.ts";
import { type RowRules, Rows } from "./rows.ts";
import { type HeadingRules, newSection, type Section, takePlainSection } from "./sections.ts";
import { NO_STYLE, type Row } from "./style.ts";

export interface Grammar<S extends Section = Section> extends RowRules, HeadingRules, NeighbourRules {
  /** Takes a heading and its rows, and at least one line. `height` is that of every board, if a count has set it. */
  fillSection(section: Section, rows: Rows, height?: number): S;
  /** The board of a section that has rows. Throws what is wrong with them. */
  questionIn(section: S): Question;
  /** The side of a square that is surely a whole board. */
  contestSide?: number;
}

export function readTable<S extends Section>(sheet: Sheet, grammar: Grammar<S>): Iterable<Entry> {
  const rows = new Rows(sheet, grammar);
  const first = rows.peek();
  const second = rows.peek(1);
  if (!first || !second || !isCount(first, second)) return sureBoards(piecesOf(rows, grammar), grammar);
  return countedBoards(first, grammar.contestSide, (height) => {
    const rest = new Rows(sheet, grammar);
    rest.take();
    return piecesOf(rest, grammar, height);
  });
}

function* piecesOf<S extends Section>(rows: Rows, grammar: Grammar<S>, height?: number): Generator<Piece, undefined> {
  for (let style = NO_STYLE; rows.peek(); ) {
    const begun = height ? newSection(style) : takePlainSection(rows, style, grammar);
    const { section, entry } = begun.plain
      ? { section: begun, entry: plainQuestion(begun.plain) }
      : takeBoard(begun, rows, grammar, height);
    const board = entry && !entry.error ? entry.board : [];
    if (entry) yield { section, entry, rows: board.length, cols: board[0]?.length ?? 0 };
    style = section.style;
  }
}

function takeBoard<S extends Section>(
  begun: Section,
  rows: Rows,
  grammar: Grammar<S>,
  height?: number,
): { section: S; entry?: Entry } {
  const section = grammar.fillSection(begun, rows, height);
  const { size, plain } = section;
  if (section.height === 0) return { section, entry: leftOver(section, grammar) };
  try {
    if (!plain && section.height > section.rows.length) throw fault("manyRows");
    refuseDeadCells(section.rows);
    const entry = grammar.questionIn(section);
    const mismatch = size && sizeMismatch(entry.board, size);
    if (mismatch) throw size.line ? mismatch.placedAt(spotOn(size.line)) : mismatch;
    return { section, entry };
  } catch (error) {
    return { section, entry: refusal(error, startOf(section), section) };
  }
}

/** Rows that stand back to back are cut into as many boards as the count says. */
function* countedBoards(
  countLine: Row,
  contestSide: number | undefined,
  pieces: (height?: number) => Iterable<Piece>,
): Generator<Entry> {
  const stated = Number(countLine.filled[0]);
  let found = 0;
  let only: Section | undefined;
  for (const { section } of pieces()) only = ++found === 1 && !section.size ? section : undefined;
  const share = (only?.height ?? 0) / stated;
  const mayBeWidth = stated === only?.style.width && share !== contestSide;
  const height = stated > 1 && share > 1 && Number.isInteger(share) && !mayBeWidth ? share : undefined;
  if (found !== stated && !height) return yield refusal(fault("wrongCount", { boards: found }), spotOn(countLine));
  for (const { entry } of pieces(height)) yield entry;
}

/** One number is no count where it could be a packed row, or a ruler over one. */
function isCount({ kind, filled, separator }: Row, next: Row): boolean {
  if (kind !== "number" || /^0|^\d{7}/.test(filled[0]) || (separator && !/[a-z]/i.test(next.raw))) return false;
  if (next.style?.layout !== "packed") return true;
  return next.style.labels !== "numbers" && next.style.width > filled[0].length + Number(/^\s*\d/.test(next.raw));
}

/** Words may follow the last board, but not a size, nor what could be its answer. */
function leftOver({ size, titles }: Section, { isSureTitle }: HeadingRules): Entry | undefined {
  if (size?.line) return refusal(fault("noBoardBelowSize"), spotOn(size.line));
  const line = titles.find((title) => !isSureTitle(title) && (/\d/.test(title.raw) || isVerdict(textOf(title))));
  return line && refusal(fault("answerBelow", { text: textOf(line) }), spotOn(line));
}
