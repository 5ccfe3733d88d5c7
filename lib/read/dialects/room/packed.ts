// A room in packed rows of marks, or on one line, as a contest writes it.

import { MARKS } from "../../../room/floor.ts";
import type { Question } from "../../entry.ts";
import { fault } from "../../faults.ts";
import { spotOn, textOf } from "../../syntax/sheet.ts";
import { boardOnLine, isOnOneLine, mayStartWithTitle, strayRows } from "../letters/boards.ts";
import { type Lettering, titleOverLetters } from "../letters/titles.ts";
import { gridOf, plainQuestion, questionOf, unmerged, withoutMargins } from "../table/grid.ts";
import type { Rows } from "../table/rows.ts";
import { countingEdges, edgesWhere, insideRulers, isNumberLabel, withNumbersApart } from "../table/rulers.ts";
import { fillSection, type HeadingRules, isPacked, type Section } from "../table/sections.ts";
import type { Row } from "../table/style.ts";
import { isMarked } from "../table/titles.ts";
import { landmarksOn } from "./landmarks.ts";
import { linesAhead, type PlanLine } from "./plan-lines.ts";
import { countOf, type Kind, squaresOf } from "./squares.ts";
import { isDate } from "./words.ts";

/** The lines of landmarks, legends and totals above and below it. */
export interface PackedRoom extends Section {
  around: PlanLine[];
}

/** No word is made of marks, and so their letter case does not matter. */
export const LETTERING: Lettering = {
  alphabet: MARKS,
  isOwn: (text) => text !== "" && MARKS.spells(text) && !/[a-z].*[A-Z]|[A-Z].*[a-z]/.test(text),
};

const MOST_LINES_AROUND = 20;

function holdsOnly(line: Row & Partial<PlanLine>, ...kinds: Kind[]): boolean {
  if (line.style || line.filled.length === 0 || line.isBlank) return false;
  line.squares ??= squaresOf(line);
  return countOf(line.squares, "empty", ...kinds) === line.squares.length;
}

const isAround = (line: Row): boolean => holdsOnly(line, "landmark", "aside");

export const HEADINGS: HeadingRules = {
  isGap: ({ kind }) => kind === "blank" || kind === "empty row",
  titleIn: (line, { style }) =>
    isAround(line) || (holdsOnly(line, "title") && isDate(line.raw))
      ? textOf(line)
      : titleOverLetters(line, LETTERING, style),
  isSureTitle: (line) => isMarked(line) || holdsOnly(line, "landmark", "aside", "title"),
};

export function takePackedRoom(begun: Section, rows: Rows, height?: number): PackedRoom {
  const above = linesAbove(rows);
  const section = fillSection(begun, rows, HEADINGS, height);
  const title = section.titles.find((line) => !isAround(line));
  const below = section.height > 0 ? linesBelow(rows) : [];
  for (const _ of below) rows.take();
  const around = [...above, ...below];
  return { ...section, name: title && HEADINGS.titleIn(title, section, rows), around };
}

/** Up to the first undamaged row. */
function linesAbove(rows: Rows): PlanLine[] {
  const lines: PlanLine[] = [];
  for (const line of linesAhead(rows, MOST_LINES_AROUND)) {
    if (line.style?.labels) break;
    lines.push(line);
  }
  return lines;
}

/** Up to the last line of a landmark, a legend or a total that comes before anything else. */
function linesBelow(rows: Rows): PlanLine[] {
  const lines: PlanLine[] = [];
  for (const line of linesAhead(rows, MOST_LINES_AROUND)) {
    if (!HEADINGS.isGap(line) && !isAround(line)) {
      // What touches the next room's rows is that room's.
      return lines
        .slice(0, Math.max(0, lines.findLastIndex(HEADINGS.isGap)))
        .slice(0, lines.findLastIndex(isAround) + 1);
    }
    lines.push(line);
  }
  return lines.slice(0, lines.findLastIndex(isAround) + 1);
}

/** Only a contest's room, which is pasted from code, may be indented unevenly. */
export function packedRoomIn(section: PackedRoom, contestSide?: number): Question {
  if (section.plain) return plainQuestion(section.plain, section.name);
  strayRows(section);
  if (isOnOneLine(section, MARKS)) return boardOnLine(section);
  const packed = isPacked(section);
  const whole = withNumbersApart(
    withoutMargins(unmerged(gridOf(section.rows, packed ? section.style : undefined), () => true)),
  );
  const ruled = insideRulers(
    whole,
    edgesWhere(countingEdges(whole), (labels) => labels.every(isNumberLabel)),
  );
  const grid = ruled?.grid ?? whole;
  const indented = grid.find(({ line }) => line.separator === "" && line.cells[0].from !== grid[0].line.cells[0].from);
  const areAlike = section.rows.every(({ style }) => style?.layout === "packed");
  if (indented && areAlike && !ruled && grid.length !== contestSide)
    throw fault("seatsOutOfLine").placedAt(spotOn(indented.line));
  return { ...questionOf(grid, packed, section.name, ruled?.labels), mayStartWithTitle: mayStartWithTitle(section) };
}

/** The same room, with the landmarks above and below its rows. */
export function withLandmarks(question: Question, { around, plain, rows }: PackedRoom): Question {
  const first = plain?.line ?? rows[0].number;
  const indent = Math.max(0, rows[0]?.cells[0].from ?? 0);
  const lines = question.board.map((_, r) => first + r);
  const columns = Array.from(question.board[0], (_, c) => indent + c);
  const landmarks = landmarksOn(around, lines, columns);
  return landmarks ? { ...question, labels: { ...question.labels, landmarks } } : question;
}
