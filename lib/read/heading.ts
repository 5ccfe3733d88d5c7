// What stands above a board: blank lines, titles, and perhaps its size.

import type { Cursor } from "./cursor.ts";
import { type Draft, doubt, MOST_LINES } from "./draft.ts";
import { hasLetters, isEmptyRow, isNumber, type Line, sizeIn } from "./line.ts";
import { columnsNumbered } from "./rulers.ts";
import { isRule, nameIn } from "./titles.ts";

/** Begins a draft. Empty rows that may be the board's first are already in it. */
export function readHeading(cursor: Cursor): Draft {
  const draft: Draft = { start: 0, titles: 0, lines: [] };
  const followsSized = cursor.previous?.size !== undefined && cursor.peek()?.line?.filled.length !== 0;
  for (let item = cursor.peek(); item && !item.statement; item = cursor.skip()) {
    const { line } = item;
    if (isEmptyRow(line)) {
      if (draft.lines.length < MOST_LINES) draft.lines.push(line);
      continue;
    }
    if (!draft.size && isSizeLine(cursor, line, followsSized)) [draft.size, draft.start] = [sizeIn(line), line.number];
    else if (line.filled.length > 0 && !takeTitle(cursor, line, draft)) break;
    draft.lines = [];
  }
  const first = cursor.peek()?.line;
  if (draft.lines.length > 0 && !(first && cursor.keepsEmptyRows(first, draft))) draft.lines = [];
  draft.start ||= (draft.lines[0] ?? first)?.number ?? 0;
  return draft;
}

function takeTitle(cursor: Cursor, line: Line, draft: Draft): boolean {
  const role = draft.titles > 0 && isRule(line) ? "title" : cursor.roleAt(0, draft.titles === 0 && !draft.size, draft);
  if (role === "unclear")
    doubt(draft, line, "may be a title or a row.", 'Start a title with "// ", or write the row like the others.');
  if (role !== "title") return false;
  draft.titles++;
  draft.name ??= nameIn(line);
  return true;
}

/** Two numbers are a row instead when they are as wide as the numbers below, or when they number two columns. */
function isSizeLine(cursor: Cursor, line: Line, followsSized: boolean): boolean {
  if (!sizeIn(line)) return false;
  if (line.separator === "=" || !isNumber(line.filled[0]) || followsSized) return true;
  const next = cursor.peekNext();
  if (!next || next.statement) return next !== undefined;
  if (hasLetters(next.line)) return columnsNumbered(line) === 0 || next.line.filled.length === 1;
  return next.line.fields.length !== line.fields.length;
}
