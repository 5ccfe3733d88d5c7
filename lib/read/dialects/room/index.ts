// The dialect of rooms. One is written in marks (`O`, `P`, `X`) or in the labels of its seats.

import { LIMITS } from "../../../limits.ts";
import type { Board } from "../../../puzzles/board.ts";
import type { Writing } from "../../../puzzles/puzzle.ts";
import { amongLabels, seatIn } from "../../../room/seat.ts";
import type { Question } from "../../entry.ts";
import { fault, type ReadError } from "../../faults.ts";
import type { Dialect } from "../dialect.ts";
import { inOwnCase } from "../letters/boards.ts";
import { isDamagedBoard, styleOfLetters } from "../letters/style.ts";
import { titleAmongCode } from "../letters/titles.ts";
import { type Grammar, readTable } from "../table/index.ts";
import {
  type Doubt,
  doubtAboutLoneLine,
  mayBeWords,
  type Piece,
  slipBetween,
  startsWithRuler,
} from "../table/neighbours.ts";
import { plainRule } from "../table/rows.ts";
import { inMarks } from "./labelled.ts";
import { HEADINGS, LETTERING, type PackedRoom, packedRoomIn, takePackedRoom, withLandmarks } from "./packed.ts";
import { roomIn } from "./plan.ts";
import { isPlanAhead } from "./plan-lines.ts";
import { type Plan, takePlan } from "./plan-section.ts";
import { isOfRoom, kindOfText, squaresOf } from "./squares.ts";

export function room({ alphabet, contestSide }: Extract<Writing, { dialect: "room" }>): Dialect {
  const isContest = contestSide !== undefined;
  const grammar: Grammar<Plan | PackedRoom> = {
    ...HEADINGS,
    contestSide,
    styleOf: (line) => styleOfLetters(line, alphabet),
    isFrame: () => true,
    // Only a contest has rooms by the thousand. Any other is looked at in full, with what stands below it.
    plain: plainRule((char) => isContest && alphabet.spells(char), false),
    fillSection: (section, rows, height) =>
      isPlanAhead(rows) ? takePlan(section, rows, isContest, height) : takePackedRoom(section, rows, height),
    questionIn: (section) =>
      "around" in section ? withLandmarks(packedRoomIn(section, contestSide), section) : roomIn(section, contestSide),
    doubtAbout: (piece, neighbour) => doubtAbout(piece, neighbour, contestSide),
    doubtBetween: (first, second, isInRun) => doubtBetween(first, second, isInRun, contestSide),
  };
  return {
    read: (sheet) => readTable(sheet, grammar),
    fromValues,
    styleOf: grammar.styleOf,
    titleAlone: (text) => titleAmongCode(text, LETTERING),
    mayBeRow: (line) =>
      grammar.styleOf(line) !== undefined || isDamagedBoard(line, alphabet) || squaresOf(line).some(isOfRoom),
    isLongCell: (text) => kindOfText(text) === "label" && !/^[POX0.]+$/i.test(text.replace(/^[POX]\d+$/i, "A")),
    isCell: (text) => alphabet.spells(text),
    labelsIn: () => [],
    spell(shown, question, [r, c]) {
      const written = question.labels?.written?.[r][c];
      return written === undefined ? inOwnCase(shown, question) : amongLabels(shown, written);
    },
  };
}

/** Lists of cells may hold labels too. */
function fromValues(question: Question): Question {
  const { board } = question;
  if (typeof board[0] === "string" || !holdsLabels(board)) return question;
  const written = board.map((row) => [...row].map((cell) => String(cell ?? "").trim()));
  const width = written.reduce((most, { length }) => Math.max(most, length), 0);
  return inMarks(
    question,
    written.map((row) => Array.from({ length: width }, (_, c) => row[c] ?? "")),
  );
}

function holdsLabels(board: Board): boolean {
  let lead = 0;
  for (const row of board.length <= LIMITS.side ? board : []) {
    if (!Array.isArray(row) || row.length > LIMITS.side) return false;
    for (const cell of row) lead += cell === "O" || cell === "P" ? -3 : Number(/\d/.test(seatIn(String(cell)).label));
  }
  return lead > 0;
}

/** A single row of labels among others may be part of a list, and a contest's rooms may stand back to back. */
function doubtAbout(piece: Piece, neighbour: Piece | undefined, contestSide?: number): ReadError | undefined {
  const { section, rows, cols, entry } = piece;
  if (entry.labels?.seats) return rows === 1 && neighbour ? fault("rowOfLabels") : undefined;
  if (cols === contestSide && rows > cols && rows % cols === 0 && rows === section.height) {
    return fault("stackedRooms", { rows, cols });
  }
  return section.rows[0]?.kind === "number" ? doubtAboutLoneLine(piece, neighbour) : undefined;
}

/** Outside a contest, a blank line may always be meant as an aisle, so each room after the first needs a title. */
function doubtBetween(first: Piece, second: Piece, isInRun: boolean, contestSide?: number): Doubt | undefined {
  const isWhole = ({ rows, cols }: Piece): boolean => rows === contestSide && cols === rows;
  const { opener } = second.section;
  const isTitled = second.entry.name !== undefined;
  if (isWhole(first) && (isTitled || isWhole(second))) return undefined;
  if (first.section.style.layout === "board") return mayBeWords(first, second) ? "boardsOrWords" : undefined;
  if (!opener) return "titleBetweenRows";
  if (isTitled || startsWithRuler(second)) return undefined;
  if (opener.kind === "empty row") return "aisleOrGap";
  return contestSide ? slipBetween(first, second, isInRun) : "strayBlankLine";
}
