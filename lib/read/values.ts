// What a JSON value means, whether it was written as JSON or pasted from code.

import { BoardError } from "../errors.ts";
import { WHOLE_NUMBER } from "../puzzles/alphabet.ts";
import type { Board } from "../puzzles/board.ts";
import { count } from "../words.ts";
import { type Entry, refusal, sizeMismatch } from "./entry.ts";

/** For the lists and objects that span lines: the line on which each of their items starts. */
export type Lines = Map<object, Record<string | number, number> | number[]>;

/** What is said about the boards in a value. Inner objects add to it. */
export interface Facts {
  puzzle?: unknown;
  name?: string;
  expected?: unknown;
  explain?: boolean;
  rows?: number;
  cols?: number;
  lines?: Lines;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isDigits = (value: unknown): boolean => typeof value === "string" && WHOLE_NUMBER.test(value.trim());

const isSingle = (value: unknown): boolean =>
  typeof value === "string" ? value.length < 2 || value.trim().length < 2 : value === null || typeof value === "number";

const isCell = (value: unknown): boolean => isSingle(value) || isDigits(value);

/** A flat list that could be one row, as a debugging loop prints it. */
export const isRowOfCells = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.every(isCell);

export function entriesOf(value: unknown, line: number, facts: Facts): Iterable<Entry> {
  if (isObject(value)) return entriesOfObject(value, line, facts);
  if (!Array.isArray(value))
    return [unreadable("A board is a list of rows, and this value is not a list.", line, facts)];
  const [m, n, board] = value;
  if (value.length === 3 && typeof m === "number" && typeof n === "number" && Array.isArray(board)) {
    return entriesOfList(board, lineIn(value, 2, line, facts), { ...facts, rows: m, cols: n });
  }
  const isOneRow = isRowOfCells(value) && value.some((cell) => typeof cell === "number");
  return entriesOfList(isOneRow ? [value] : value, line, facts);
}

function entriesOfObject(object: Record<string, unknown>, line: number, outer: Facts): Iterable<Entry> {
  let { puzzle, name, expected, explain, rows, cols } = outer;
  let holder: string | undefined;
  let holders = 0;
  for (const key in object) {
    const value = object[key];
    if (value === null) continue;
    // The two usual keys are spared the change of case, which costs as much as a small board.
    switch (key === "board" || key === "puzzle" ? key : key.trim().toLowerCase()) {
      case "board":
      case "boards":
      case "places":
        holder = key;
        holders++;
        break;
      case "puzzle":
        if (value !== "") puzzle = value;
        break;
      case "name":
        if (typeof value !== "object") name = String(value);
        break;
      case "expected":
        expected = value;
        break;
      case "explain":
        explain = value === true || value === 1 || (typeof value === "string" && value.toLowerCase() === "true");
        break;
      case "m":
        rows = sideOf(value);
        break;
      case "n":
        cols = sideOf(value);
    }
  }
  const facts = { puzzle, name, expected, explain, rows, cols, lines: outer.lines };
  if (holder === undefined) {
    return [
      refusal(new BoardError("no-board", 'The object has no board. Put its rows under the key "board".'), line, name),
    ];
  }
  if (holders > 1) {
    const message = 'The object has more than one of "board", "boards" and "places". Keep one.';
    return [refusal(new BoardError("ambiguous", message), line, name)];
  }
  if (Number.isNaN(rows) || Number.isNaN(cols)) return [unreadable('"m" and "n" must be whole numbers.', line, facts)];
  const held = object[holder];
  const list = typeof held === "string" ? held.trim().split(/\s*\n\s*/) : held;
  if (!Array.isArray(list)) return [unreadable("The board must be a list of rows.", line, facts)];
  return entriesOfList(list, lineIn(object, holder, line, facts), facts, holder.length > "board".length);
}

const sideOf = (value: unknown): number => (Number.isInteger(value) || isDigits(value) ? Number(value) : Number.NaN);

function entriesOfList(list: unknown[], line: number, facts: Facts, plural = false): Iterable<Entry> {
  return holdsBoards(list, plural) ? entriesOfEach(list, line, facts) : [question(list as Board, line, facts)];
}

/**
 * Inner lists are rows when most of their items are cells, so that one mistyped cell does not turn rows into boards.
 * Under a key that promises several boards, a string of digits is a packed row.
 */
function holdsBoards(list: unknown[], plural: boolean): boolean {
  if (typeof list[0] === "string") return false;
  let cells = 0;
  let items = 0;
  for (const inner of list) {
    if (isObject(inner)) return true;
    if (!Array.isArray(inner)) continue;
    items += inner.length;
    for (const item of inner) if (plural ? isSingle(item) : isCell(item)) cells++;
  }
  return items > 0 && 2 * cells <= items;
}

function* entriesOfEach(list: unknown[], line: number, facts: Facts): Generator<Entry> {
  const { expected } = facts;
  if (Array.isArray(expected) && expected.length !== list.length) {
    const found = `There are ${count(list.length, "board")} but ${count(expected.length, "expected answer")}.`;
    yield refusal(new BoardError("size-mismatch", `${found} Give one for each board.`), line, facts.name);
    return;
  }
  for (const [i, item] of list.entries()) {
    const own = Array.isArray(expected) ? { ...facts, expected: expected[i] ?? undefined } : facts;
    yield* entriesOf(item, lineIn(list, i, line, facts), own);
  }
}

function question(board: Board, line: number, facts: Facts): Entry {
  const { puzzle, name, explain, lines } = facts;
  const error = facts.rows === undefined && facts.cols === undefined ? undefined : sizeMismatch(board, facts);
  if (error) return refusal(error, line, name);
  const expected = Array.isArray(facts.expected) ? listedAnswer(facts.expected) : facts.expected;
  if (typeof expected === "object") return unreadable('"expected" must be a number or a string.', line, facts);
  const rowLines = lines?.get(board);
  return { board, puzzle, name, expected, explain, lineOf: (row) => (row !== undefined && rowLines?.[row]) || line };
}

/** One board's answer, given as a list: the answer alone, or an order of labels. */
function listedAnswer(items: unknown[]): unknown {
  if (items.some((item) => typeof item === "object")) return items;
  return items.length === 1 ? items[0] : items.join(" ");
}

const lineIn = (parent: object, key: string | number, line: number, { lines }: Facts): number =>
  (lines?.get(parent) as Record<string | number, number> | undefined)?.[key] ?? line;

const unreadable = (message: string, line: number, { name }: Facts): Entry =>
  refusal(new BoardError("unreadable", message), line, name);
