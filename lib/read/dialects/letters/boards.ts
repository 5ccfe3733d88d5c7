// What tiles and rooms in marks do alike with the rows of a section.

import type { Characters } from "../../../puzzles/alphabet.ts";
import { type Question, sizeMismatch } from "../../entry.ts";
import { fault } from "../../faults.ts";
import { statesAnswer } from "../../keys.ts";
import { isFilled, sizeIn, spotOn, textOf } from "../../syntax/sheet.ts";
import { questionOf } from "../table/grid.ts";
import type { Section } from "../table/sections.ts";
import type { Row } from "../table/style.ts";
import { isDamagedBoard } from "./style.ts";

/** The rows that are not written as the board's others are. Throws if one states an answer. */
export function strayRows({ rows, style }: Section): Row[] {
  const strays = rows.filter(
    (row) => row.style?.layout !== style.layout || (style.labels && row.style.labels !== style.labels),
  );
  const answer = strays.find((row) => statesAnswer(textOf(row)));
  if (answer) throw fault("answerAmongRows", { text: textOf(answer) }).placedAt(spotOn(answer));
  return strays;
}

export const isOnOneLine = ({ rows, style }: Section, alphabet: Characters): boolean =>
  style.layout === "board" || (rows.length === 1 && isDamagedBoard(rows[0], alphabet));

/** Its size may come before the rows, and its answer after them. */
export function boardOnLine({ rows: [line], name }: Section): Question {
  const size = sizeIn(line.filled.slice(0, 2));
  const rows = line.cells.filter(isFilled).slice(size ? 2 : 0);
  const expected = /^\d+$/.test(rows[rows.length - 1]?.text) ? Number(rows.pop()?.text) : undefined;
  if (rows.length < 2) throw fault("rowAmongBoards", { text: textOf(line) });
  const question = questionOf(
    rows.map((row) => ({ line, cells: [row] })),
    true,
    line.note ?? name,
  );
  const mismatch = sizeMismatch(question.board, size ?? {});
  if (mismatch) throw mismatch;
  return { ...question, expected };
}

/** Whether a first row that is damaged has a word in it. */
export const mayStartWithTitle = ({ rows: [first] }: Section): boolean => !first.style && /\p{L}{2}/u.test(first.raw);

/** In the board's own letter case. */
export const inOwnCase = (shown: string, { board }: Question): string =>
  board.some((row) => /[A-Z]/.test(String(row))) ? shown : shown.toLowerCase();
