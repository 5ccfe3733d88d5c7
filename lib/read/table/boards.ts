// A section's rows, to its board.

import { ambiguous, BoardError, unreadable } from "../../errors.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import { type Board, type Size, sizeMismatch, tooLong } from "../../puzzles/board.ts";
import { quote } from "../../words.ts";
import { type Entry, type Question, refusal } from "../entry.ts";
import { statesAnswer } from "../keys.ts";
import { FLAT_LIST } from "../values.ts";
import { type Line, MOST_FIELDS, PRINTED, sizeIn, textOf } from "./lines.ts";
import { type Grid, insideRulers } from "./rulers.ts";
import type { Section } from "./sections.ts";
import { agree, CELLS, type Style } from "./style.ts";

const TITLE_ADVICE = 'Start a title with "// ".';
const WORD = /\p{L}{2}/u;
const DIGIT_STRINGS = /^\s*\[(?:\s*["']\d{2,}["'],?){1,2048}\]/;

/** The board's cells are checked when it is solved. */
export function boardOf(section: Section, alphabet: Alphabet): Entry {
  const { rows, name, size, style, packed } = section;
  if (packed) return usualBoard(packed, section, alphabet);
  for (const line of rows) {
    const fault = section.height > rows.length ? tooLong("rows") : faultIn(line, style, alphabet);
    if (fault) return refusal(fault, line.number, name);
  }
  const question = style.layout === "board" ? boardOnLine(section) : boardOfRows(section, alphabet);
  if (question instanceof BoardError) return refusal(question, rows[0].number, name);
  const mismatch = size && sizeMismatch(question.board, size);
  if (mismatch) return refusal(mismatch, size.line ?? rows[0].number, name);
  if ((!rows[0].style || alphabet.symbols.faceOf) && WORD.test(rows[0].raw)) question.reword = withTitleAdvice;
  return question;
}

function usualBoard(board: string[], { line, style }: Section, { symbols }: Alphabet): Question {
  const mayBeTitle = symbols.faceOf && style.layout === "packed" && WORD.test(board[0]);
  return {
    board,
    lineOf: (row = 0) => line + row,
    fieldOf: (col) => (style.layout === "packed" ? 0 : col),
    reword: mayBeTitle ? withTitleAdvice : undefined,
  };
}

const withTitleAdvice: Question["reword"] = (message, at) => (at?.[0] === 0 ? `${message} ${TITLE_ADVICE}` : message);

/** What the solver could not tell from the cells. */
function faultIn(line: Line, { layout, labels }: Style, { symbols }: Alphabet): BoardError | undefined {
  if (line.fields.length >= MOST_FIELDS) return tooLong("columns");
  if (line.style?.layout === layout && (!labels || line.style.labels === labels)) return undefined;
  const quoted = quote(textOf(line));
  if (statesAnswer(textOf(line))) return unreadable(`Rows cannot carry an answer such as ${quoted}. Use --expect.`);
  const isWord = (field: string): boolean => /^[a-z]{2,}\.*$/i.test(field) && !CELLS[labels ?? "upper"].test(field);
  if (layout === "cells" || !symbols.labelled || symbols.faceOf || !line.filled.some(isWord)) return undefined;
  return ambiguous(`${quoted} may be words or a row. ${TITLE_ADVICE} Write a board in one letter case.`);
}

function boardOnLine({ rows: [line], name }: Section): Question | BoardError {
  const size = sizeIn(line.filled.slice(0, 2));
  const board = line.filled.slice(size ? 2 : 0);
  const expected = /^\d+$/.test(board[board.length - 1]) ? Number(board.pop()) : undefined;
  if (board.length < 2) return ambiguous(`${quote(textOf(line))} is one row, among boards that have a line each.`);
  return sizeMismatch(board, size ?? {}) ?? { board, expected, name: line.note ?? name, lineOf: () => line.number };
}

function boardOfRows(section: Section, alphabet: Alphabet): Question | BoardError {
  const { rows: written, style, size, name } = section;
  const isPacked = style.layout === "packed" && size?.cols !== 1 && written.some((line) => line.style);
  const isUsual = written.every((line) => line.packed && agree(line.style, style));
  const grid: Grid | BoardError = isUsual
    ? { lines: written, rows: [], firstField: 0 }
    : gridOf(section, isPacked, alphabet);
  if (grid instanceof BoardError) return grid;
  let board: Board = isPacked ? grid.rows.map((row) => row.join(" ").trim()) : grid.rows;
  if (isUsual) board = written.map(({ packed = "" }) => packed);
  const lineOf = (row = 0): number => (grid.lines[row] ?? written[0]).number;
  return { board, name, labels: grid.labels, lineOf, fieldOf: (col) => grid.firstField + (isPacked ? 0 : col) };
}

function gridOf({ rows: lines, style, size }: Section, isPacked: boolean, alphabet: Alphabet): Grid | BoardError {
  // A packed row that a slip has split stays whole, so that the error counts and quotes it as it stands.
  const rows = lines.map((line) => (isPacked && line.separator !== style.separator ? [textOf(line)] : line.fields));
  const whole = { lines, rows, firstField: 0 };
  const inside = insideRulers(withoutMargins(whole), alphabet, size?.rows);
  if (inside || size) return inside ?? withoutMargins(whole, isPacked ? {} : size);
  const keepsMargins = alphabet.symbols.keepsEmptyRows && !alphabet.hasAisles && !isPacked;
  return otherReading(lines, style, alphabet) ?? (keepsMargins ? whole : withoutMargins(whole));
}

/** Drops the empty columns and rows around the cells, as far as the size leaves room. */
function withoutMargins({ lines, rows }: Grid, { rows: height = 0, cols: width = 0 }: Size = {}): Grid {
  const filled = rows.filter((row) => row.some(Boolean));
  const right = Math.max(width, ...filled.map((row) => row.findLastIndex(Boolean) + 1));
  const left = Math.min(right - width, ...filled.map((row) => row.findIndex(Boolean)));
  const bottom = Math.max(height, rows.lastIndexOf(filled[filled.length - 1]) + 1);
  const top = Math.min(bottom - height, Math.max(0, rows.indexOf(filled[0])));
  const inner = rows.slice(top, bottom).map((row) => row.slice(left, right));
  return { lines: lines.slice(top, bottom), rows: inner, firstField: left };
}

/** Why rows with no stated size have a second reading that is just as ordinary. */
function otherReading(lines: Line[], style: Style, { symbols }: Alphabet): BoardError | undefined {
  const [first] = lines;
  const size = first.kind === "size" && style.layout === "cells" ? sizeIn(first.filled) : undefined;
  if (size?.cols === style.width && (size.rows === lines.length - 1 || size.cols > 2)) {
    return ambiguous("The first line fits as the size and as a row. Write a size as 4x5, or use JSON.");
  }
  if (lines.length === 1 && PRINTED.test(first.raw)) return unreadable(FLAT_LIST);
  if (lines.every(({ raw }) => DIGIT_STRINGS.test(raw))) {
    return ambiguous("Each list of digits may be a row of cells or a board. Put a board's rows in one outer list.");
  }
  const isSpaced = (line: Line): boolean => agree(line.style, style) && /^[a-z.*# ]+$/i.test(line.raw);
  if (!symbols.labelled || !lines.some(({ raw }) => raw.includes(" ")) || !lines.every(isSpaced)) return undefined;
  const areUneven = new Set(lines.map(({ raw }) => raw.trimEnd().replace(/\S/g, "x"))).size > 1;
  // An editor may have trimmed the lines of a board that has no other empty cells.
  const mayBeTrimmed = symbols.keepsEmptyRows && lines.every(({ raw }) => !raw.includes("."));
  if (!areUneven || !(mayBeTrimmed || lines.every(({ raw }) => raw.length === first.raw.length))) return undefined;
  return ambiguous('The rows line up only if their spaces are cells. Write "." for an empty cell, and indent evenly.');
}
