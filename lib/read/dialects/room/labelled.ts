// A room in labels, to marks. Each label is a seat; `X` is a seat that cannot be used, and so is floor; `#` is a partition.

import type { Position } from "../../../puzzles/board.ts";
import { isTaken, seatIn } from "../../../room/seat.ts";
import type { Question } from "../../entry.ts";
import { fault, type ReadError } from "../../faults.ts";
import { spotOf } from "../../places.ts";
import { kindOfText } from "./squares.ts";

/** `written` is the question's board as texts. The labels of its rows, if it has any, join numbers that repeat. */
export function inMarks(question: Question, written: string[][]): Question {
  const placed = (error: ReadError, at: Position): ReadError => error.placedAt(spotOf(question.places, at));
  const own = written.map((row) => row.map((text) => (kindOfText(text) === "label" ? seatIn(text).label : "")));
  const numeral = numeralIn(own);
  if (numeral) throw placed(fault("numbersAsMarks", { text: own[numeral[0]][numeral[1]] }), numeral);
  const board = written.map((row, r) =>
    row.map((text, c) => {
      const mark = markOf(text);
      if (!mark) throw placed(fault("wordAmongSeats", { text, at: [r, c] }), [r, c]);
      return mark;
    }),
  );
  const seats = repeatIn(own) ? withRows(own, question.labels?.rows) : own;
  const twice = repeatIn(seats);
  if (twice) throw placed(fault("labelTwice", { text: own[twice[0]][twice[1]] }), twice);
  return { ...question, board, labels: { ...question.labels, seats, written } };
}

function markOf(text: string): string | undefined {
  const kind = kindOfText(text);
  const seat = seatIn(text);
  if (kind === "label") return isTaken(seat) ? "P" : "O";
  if (kind === "seat") return seat.label.toUpperCase();
  if (kind === "cross" && seat.label === "#") return "X";
  return kind === "cross" || kind === "empty" || kind === "dot" || kind === "landmark" ? "." : undefined;
}

/** The first place of a label that has stood before. */
function repeatIn(labels: string[][]): Position | undefined {
  const seen = new Set<string>();
  for (const [r, row] of labels.entries()) {
    for (const [c, label] of row.entries()) {
      if (label !== "" && seen.has(label)) return [r, c];
      seen.add(label);
    }
  }
  return undefined;
}

/** The place of a number that stands for a kind of cell: a 1 on most seats that have no 0, or a 0 with no seat 1 beside it. */
function numeralIn(labels: string[][]): Position | undefined {
  const all = labels.flat().filter(Boolean);
  const ones = all.filter((label) => label === "1").length;
  const areOnesMarks = ones > 1 && ones > all.length / 2 - all.filter((label) => label === "0").length;
  for (const [r, row] of labels.entries()) {
    const isNumeral = (label: string, c: number): boolean =>
      label === "1" ? areOnesMarks : label === "0" && row[c - 1] !== "1" && row[c + 1] !== "1";
    if (row.some(isNumeral)) return [r, row.findIndex(isNumeral)];
  }
  return undefined;
}

/** Seat 7 is `C7` in row C, and `3-7` in the row that is numbered 3 or is the third with seats. */
function withRows(labels: string[][], names: string[] | undefined): string[][] {
  let rowsWithSeats = 0;
  return labels.map((row, r) => {
    rowsWithSeats += Number(row.some(Boolean));
    const name = names?.[r] || String(rowsWithSeats);
    return row.map((label) => (/^\d+$/.test(label) ? `${name}${/\d$/.test(name) ? "-" : ""}${label}` : label));
  });
}
