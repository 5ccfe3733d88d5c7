// The rows of a board: one under another, or all on one line.

import type { Cursor } from "./cursor.ts";
import { type Draft, doubt, MOST_LINES } from "./draft.ts";
import {
  hasLetters,
  isEmptyRow,
  isIndex,
  isNumber,
  isPackedRow,
  isWholeBoard,
  type Line,
  lineOf,
  sizeIn,
  widthOf,
} from "./line.ts";
import type { Statement } from "./statement.ts";
import { isMarked, isProse, isRule } from "./titles.ts";

/** Takes a line such as `CCBDE AAADE …`, perhaps after its size and before its answer, if one is at hand. */
export function takeOneLine(cursor: Cursor, draft: Draft): boolean {
  const item = cursor.peek();
  if (!item || item.statement || !isWholeBoard(item.line)) return false;
  // Right above a row, it is a row with a stray space in it.
  const below = cursor.peek(1)?.line;
  if (below && !isWholeBoard(below) && !sizeIn(below) && cursor.judge.isPlainRow(below)) return false;
  cursor.skip();

  const { number, filled } = item.line;
  const lead = filled.findIndex((field) => !isIndex(field));
  if (lead >= 2) draft.size = sizeIn(lineOf(number, "", " ", filled.slice(lead - 2, lead)));
  draft.lines = filled.slice(lead).map((field) => lineOf(number, field, "", [field]));
  if (isNumber(filled[filled.length - 1])) draft.expected = Number(draft.lines.pop()?.text);
  const [first, second] = draft.lines;
  if (isProse(first) && cursor.judge.roleOf(first, second, false) !== "row") {
    doubt(draft, first, "may be a title or a row.", "Put a title on a line of its own.");
  }
  return true;
}

export function takeRows(cursor: Cursor, draft: Draft): void {
  for (let item = cursor.peek(); item; item = cursor.skip()) {
    const { line, statement } = item;
    if (!line) {
      if (isFull(draft)) return;
      const { error, number, text } = statement as Statement;
      if (error) draft.error ??= { error, line: number };
      doubt(draft, { number, text }, "is code in the middle of rows.", "Put a blank line between boards.");
    } else if (isGap(cursor, line, draft)) {
      if (!draft.size || isFull(draft) || !rowFollows(cursor, draft.size.cols)) return;
      draft.hasGaps = true;
    } else if (startsAnother(cursor, line, draft)) {
      if (!draft.size && isEmptyRow(draft.lines[draft.lines.length - 1])) draft.lines.pop();
      return;
    } else if (draft.lines.length <= MOST_LINES) draft.lines.push(line);
  }
}

const isFull = ({ size, lines }: Draft): boolean => size !== undefined && lines.length >= size.rows;

const isGap = (cursor: Cursor, line: Line, draft: Draft): boolean =>
  line.filled.length === 0 &&
  !(isEmptyRow(line) && !isFull(draft) && cursor.keepsEmptyRows(draft.lines[0] ?? line, draft));

function rowFollows(cursor: Cursor, cols: number): boolean {
  const next = cursor.peek(1)?.line;
  return (
    next !== undefined && (next.filled.length === 0 || widthOf(next) === cols || cursor.roleAt(1, false) !== "title")
  );
}

/** With no blank line above it, only a size line starts a board, or a title where the rows have clearly ended. */
function startsAnother(cursor: Cursor, line: Line, draft: Draft): boolean {
  const last = draft.lines.at(-1);
  if (!last || line.filled.length === 0) return false;
  if (sizeIn(line)) {
    if (line.separator === "=" || isFull(draft) || hasLetters(last)) return true;
    return line.fields.length !== last.fields.length && (draft.size !== undefined || draft.lines.some(hasLetters));
  }
  if (isEmptyRow(last) && draft.lines.every(isEmptyRow)) return false;
  if (isFull(draft) || isEmptyRow(last)) return cursor.roleAt(0, false) === "title";
  if (widthOf(line) === widthOf(last)) return false;
  if ((isProse(line) || (isMarked(line) && isPackedRow(last))) && !isProse(last)) {
    doubt(draft, line, "stands among rows.", "If it is a title, put a blank line above it; if not, remove it.");
  }
  return isRule(line);
}
