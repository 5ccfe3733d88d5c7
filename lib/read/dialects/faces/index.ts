// The dialect of a game's levels, where any character, word or number is a face.

import { Characters, LARGEST_LABEL, LETTERS } from "../../../puzzles/alphabet.ts";
import { type Board, cellsIn } from "../../../puzzles/board.ts";
import { EMPTY, type Faces, spellingOf, WALL } from "../../../puzzles/faces.ts";
import type { Writing } from "../../../puzzles/puzzle.ts";
import type { Question } from "../../entry.ts";
import { fault } from "../../faults.ts";
import { type Line, textOf } from "../../syntax/sheet.ts";
import type { Dialect } from "../dialect.ts";
import { strayRows } from "../letters/boards.ts";
import { titleAmongCode } from "../letters/titles.ts";
import { type Grid, gridOf, plainQuestion, questionOf, unmerged, withoutMargins } from "../table/grid.ts";
import { type Grammar, readTable } from "../table/index.ts";
import { doubtAboutLoneLine, slipBetween } from "../table/neighbours.ts";
import { plainRule } from "../table/rows.ts";
import {
  bothWays,
  countingEdges,
  type Edges,
  frameOf,
  innerText,
  insideRulers,
  isNumberLabel,
  looksRuled,
} from "../table/rulers.ts";
import { refuseSecondReading } from "../table/second-readings.ts";
import { fillSection, isPacked, type Section } from "../table/sections.ts";
import type { Style } from "../table/style.ts";
import { isMarked } from "../table/titles.ts";
import { letteringOfTiles } from "../tiles.ts";
import { isLayout, refuseDoubtfulCells, refuseTwoLevels } from "./doubts.ts";
import { titleOverFaces } from "./titles.ts";

/** Among code, a line is told from a row as it is for letters. */
const LETTERING = letteringOfTiles(
  new Characters({ letters: LETTERS, largestNumber: LARGEST_LABEL, walls: "*#", looks: {}, description: "" }),
);

/** Words that end as a sentence or a caption does, or that start as one. */
const SENTENCE = /\p{L}[.!?:。](?: |$)|^\p{Lu}\p{Ll}+ (?:\d|\p{Ll}+ \p{Ll})|\p{Lo}{2} \p{Lo}+ \p{Lo}/u;

export function faces({ alphabet }: Extract<Writing, { dialect: "faces" }>): Dialect {
  const grammar: Grammar = {
    styleOf,
    isFrame: ({ raw }) => raw.includes("--"),
    plain: plainRule(() => true, false),
    isGap: ({ kind }) => kind === "blank",
    titleIn: titleOverFaces,
    isSureTitle: isMarked,
    fillSection: (section, rows, height) => fillSection(section, rows, grammar, height),
    questionIn: (section) => questionIn(section, alphabet),
    doubtAbout: doubtAboutLoneLine,
    doubtBetween: slipBetween,
  };
  return {
    read: (sheet) => readTable(sheet, grammar),
    fromValues(question, hasOwnKey) {
      refuseDoubtfulCells(question, alphabet);
      return hasOwnKey && isLayout(question.board, alphabet) ? { ...question, isLayout: true } : question;
    },
    styleOf,
    titleAlone: (text) => titleAmongCode(text, LETTERING),
    mayBeRow: (line) => !SENTENCE.test(textOf(line)),
    isLongCell: () => true,
    isCell: () => true,
    labelsIn: (cells) => [...new Set(cells.flat())].filter((cell) => cell !== EMPTY && cell !== WALL),
    spell: (shown, { board }) => spellingIn(board, shown, alphabet),
  };
}

function styleOf({ filled, cells, separator }: Line): Style | undefined {
  if (filled.length === 0) return undefined;
  if (cells.length > 1) return { layout: "cells", separator, width: cells.length };
  return { layout: "packed", separator, width: cellsIn(filled[0]).length };
}

/** A level's extent is its own cells, unless its size is stated. */
function questionIn(section: Section, alphabet: Faces): Question {
  const { rows, size, name } = section;
  if (section.plain) return plainQuestion(section.plain, name);
  strayRows(section);
  const packed = isPacked(section);
  const isMark = ({ text }: { text: string }): boolean => [EMPTY, WALL].includes(String(alphabet.labelOf(text)));
  const whole = unmerged(gridOf(rows, packed ? section.style : undefined), isMark);
  const trimmed = withoutMargins(whole);
  const ruled = insideRulers(trimmed, rulersOf(trimmed, size?.rows));
  if (!ruled && !size) refuseSecondReading(section, true);
  const grid = ruled?.grid ?? (packed ? trimmed : withoutMargins(whole, size));
  const question = questionOf(grid, packed, name, ruled?.labels);
  refuseDoubtfulCells(question, alphabet);
  if (!ruled && !size) refuseTwoLevels(grid, alphabet);
  return { ...question, mayStartWithTitle: /\p{L}{2}/u.test(grid[0].line.raw) };
}

/** Any label could be a face, so there must be rulers both ways: under an empty corner, or round a stated height. */
function rulersOf(grid: Grid, height: number | undefined): Edges {
  const edges = countingEdges(grid);
  const frame = bothWays(edges);
  const isNoFace = (label: string): boolean =>
    !(isNumberLabel(label) ? /[1-9]/ : /[a-z]/i).test(innerText(grid, edges));
  const isUnderCorner =
    frame !== undefined && grid[0].cells[0].text === "" && [frame[0], frame[frame.length - 1]].some(isNoFace);
  if (isUnderCorner || (frame && height === edges.left?.length)) return frameOf(edges, grid);
  if (height === undefined && looksRuled(edges, grid)) throw fault("rulerOrRow");
  return {};
}

/** A mark as the level writes it elsewhere, or else as the rules name it. */
function spellingIn(board: Board, shown: string, alphabet: Faces): string {
  const cells = board.flatMap((row) => [...cellsIn(row)]);
  const twin = cells.find((cell) => spellingOf(cell) !== "" && String(alphabet.labelOf(cell)) === shown);
  const { empty, wall } = alphabet.marks;
  return String(twin ?? ((shown === EMPTY && empty) || (shown === WALL && wall) || shown));
}
