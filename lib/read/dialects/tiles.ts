// The dialect of boards whose tiles are letters or numbers: a contest's, as they are typed, printed or kept in a sheet.

import { type Characters, Code } from "../../puzzles/alphabet.ts";
import { holdsNumbers } from "../../puzzles/board.ts";
import type { Writing } from "../../puzzles/puzzle.ts";
import type { Question } from "../entry.ts";
import { fault } from "../faults.ts";
import { isDigits } from "../objects.ts";
import { spotOn, textOf } from "../syntax/sheet.ts";
import type { Dialect } from "./dialect.ts";
import { boardOnLine, inOwnCase, isOnOneLine, mayStartWithTitle, strayRows } from "./letters/boards.ts";
import { CELLS, isDamagedBoard, styleOfLetters } from "./letters/style.ts";
import { type Lettering, titleAmongCode, titleOverLetters } from "./letters/titles.ts";
import { type Grid, gridOf, plainQuestion, questionOf, unmerged, withoutMargins } from "./table/grid.ts";
import { type Grammar, readTable } from "./table/index.ts";
import { doubtAboutLoneLine, mayBeWords, slipBetween } from "./table/neighbours.ts";
import { plainRule } from "./table/rows.ts";
import {
  bothWays,
  countingEdges,
  type Edges,
  edgesWhere,
  frameOf,
  innerText,
  insideRulers,
  isNumberLabel,
  looksRuled,
  withNumbersApart,
} from "./table/rulers.ts";
import { refuseSecondReading } from "./table/second-readings.ts";
import { fillSection, isPacked, type Section } from "./table/sections.ts";
import { isMarked } from "./table/titles.ts";

type Tiles = Extract<Writing, { dialect: "tiles" }>;

/** Letters are free labels, so a word is told from a row by its letter case. */
export const letteringOfTiles = (alphabet: Characters): Lettering => ({
  alphabet,
  isOwn: (text, labels) =>
    alphabet.spells(text) && (labels ? [CELLS[labels]] : Object.values(CELLS)).some((kind) => kind.test(text)),
});

export function tiles(writing: Tiles): Dialect {
  const { alphabet, emptyRows } = writing;
  const lettering = letteringOfTiles(alphabet);
  const grammar: Grammar = {
    styleOf: (line) => styleOfLetters(line, alphabet),
    isFrame: () => true,
    plain: plainRule((char) => alphabet.spells(char), emptyRows === "gaps"),
    isGap: ({ kind }) => kind === "blank" || (kind === "empty row" && emptyRows === "gaps"),
    titleIn: (line, { style }) => titleOverLetters(line, lettering, style),
    isSureTitle: isMarked,
    fillSection: (section, rows, height) => fillSection(section, rows, grammar, height),
    questionIn: (section) => questionIn(section, writing),
    doubtAbout: doubtAboutLoneLine,
    doubtBetween(first, second, isInRun) {
      const { layout, labels } = first.section.style;
      if (layout !== "board") return slipBetween(first, second, isInRun);
      return labels === "lower" && mayBeWords(first, second) ? "boardsOrWords" : undefined;
    },
  };
  return {
    read: (sheet) => readTable(sheet, grammar),
    fromValues: (question) => question,
    styleOf: grammar.styleOf,
    titleAlone: (text) => titleAmongCode(text, lettering),
    mayBeRow: (line) =>
      grammar.styleOf(line) !== undefined ||
      isDamagedBoard(line, alphabet) ||
      line.filled.every((text) => CELLS.upper.test(text)),
    isLongCell: isDigits,
    isCell: (text) => alphabet.spells(text),
    labelsIn(cells) {
      const label = holdsNumbers(cells) ? /^\d+$/ : /^[A-Z]$/;
      return [...new Set(cells.flat())].filter((cell) => label.test(cell));
    },
    spell: inOwnCase,
  };
}

function questionIn(section: Section, { alphabet, emptyRows }: Tiles): Question {
  const { rows, size, name } = section;
  if (section.plain) return plainQuestion(section.plain, name);
  refuseWords(section);
  if (isOnOneLine(section, alphabet)) return boardOnLine(section);
  const packed = isPacked(section);
  const whole = unmerged(gridOf(rows, packed ? section.style : undefined), () => true);
  const trimmed = withoutMargins(whole);
  const numbered = withNumbersApart(trimmed);
  const ruled = insideRulers(numbered, rulersOf(numbered, alphabet, size?.rows));
  if (!ruled && !size) refuseSecondReading(section, emptyRows === "rows");
  const keepsMargins = emptyRows === "rows" && !size;
  const unruled = packed ? trimmed : keepsMargins ? whole : withoutMargins(whole, size);
  return {
    ...questionOf(ruled?.grid ?? unruled, packed, name, ruled?.labels),
    mayStartWithTitle: mayStartWithTitle(section),
  };
}

/** A word in another letter case than the board's would be solved as a row. */
function refuseWords(section: Section): void {
  const { layout, labels = "upper" } = section.style;
  const isWord = (text: string): boolean => /^[a-z]{2,}\.*$/i.test(text) && !CELLS[labels].test(text);
  const words = strayRows(section).find(({ filled }) => layout !== "cells" && filled.some(isWord));
  if (words) throw fault("wordsOrRow", { text: textOf(words) }).placedAt(spotOn(words));
}

/**
 * Numbers beside letters are a ruler by themselves. Other labels need rulers both ways, and something that settles it:
 * a label that is no cell of this board, or a stated height.
 */
function rulersOf(grid: Grid, alphabet: Characters, height: number | undefined): Edges {
  const edges = countingEdges(grid);
  const isNoCell = (label: string): boolean =>
    alphabet.codeOf(label) === Code.Bad || (isNumberLabel(label) ? /[a-z]/i : /\d/).test(inner);
  const inner = Object.values(edges).some(Boolean) ? innerText(grid, edges) : "";
  const numbers = edgesWhere(edges, (labels) => labels.some((label) => isNumberLabel(label) && isNoCell(label)));
  const frame = bothWays(edges);
  if (frame && (frame.some(isNoCell) || height === edges.left?.length)) return { ...frameOf(edges, grid), ...numbers };
  if (height === undefined && !numbers.top && looksRuled(edges, grid)) throw fault("rulerOrRow");
  return numbers;
}
