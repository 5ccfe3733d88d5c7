// What a value means, whether it was written as JSON or as a literal in code.

import { ambiguous, BoardError, unreadable } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Alphabet, WHOLE_NUMBER } from "../puzzles/alphabet.ts";
import { type Board, cellsIn, type Size, sizeMismatch } from "../puzzles/board.ts";
import { findDefinition } from "../puzzles/index.ts";
import { count } from "../words.ts";
import { type Entry, refusal } from "./entry.ts";
import { isPluralKey, keyOf } from "./keys.ts";

/** For the lists and objects of code that span lines: the line on which each of their items starts. */
export const itemLines = new WeakMap<object, Record<string, number> | number[]>();

function lineIn(parent: object, key: string | number, line: number): number {
  const lines = itemLines.get(parent);
  return (lines && Reflect.get(lines, key)) ?? line;
}

/** What is said about the boards in a value. Inner objects add to it. */
export interface Facts extends Size {
  puzzle?: unknown;
  name?: string;
  expected?: unknown;
  explain?: boolean;
  /** That of the puzzle for boards that name none. */
  alphabet?: Alphabet;
}

export const FLAT_LIST = "A flat list of cells does not say where its rows end. Make each row a list or a string.";
const NO_BOARD = 'The object has no board. Put its rows under the key "board".';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isDigits = (value: unknown): boolean => typeof value === "string" && WHOLE_NUMBER.test(value.trim());

const isSingle = (value: unknown): boolean =>
  typeof value === "string" ? value.length < 2 || value.trim().length < 2 : value === null || typeof value === "number";

const isOneCharacter = (value: unknown): boolean =>
  isSingle(value) || (typeof value === "string" && value.charCodeAt(0) > 127 && cellsIn(value).length === 1);

const isCell = (value: unknown): boolean => isSingle(value) || isDigits(value);

/** A flat list that could be one row, as a debugging loop prints it. */
export const isRowOfCells = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every(isCell);

export function entriesOf(value: unknown, line: number, facts: Facts = {}): Iterable<Entry> {
  if (isObject(value)) return entriesOfObject(value, line, facts);
  if (!Array.isArray(value)) return [refusal(unreadable("A board is a list of rows."), line, facts.name)];
  const said = caseIn(value);
  if (said) return entriesOfList(value[said.at], lineIn(value, said.at, line), { ...facts, ...said });
  const isFlat = value.length > 1 && value.every(isOneCharacter) && facts.rows === undefined;
  return isFlat ? [refusal(unreadable(FLAT_LIST), line, facts.name)] : entriesOfList(value, line, facts);
}

/** A list that is a test's case: `[m, n, board, answer?]`, with a name first or not, or `[board, answer]`. */
export function caseIn(list: unknown[]): (Facts & { at: number }) | undefined {
  const at = list.length <= 5 ? list.findIndex(Array.isArray) : -1;
  if (at < 0 || at > (list.length === 5 ? 3 : 2) || list.length > at + 2) return undefined;
  const rows = list[at - 2];
  const cols = list[at - 1];
  const expected = list[at + 1];
  const said = { at, ...(expected !== undefined && { expected }), ...(at === 3 && { name: String(list[0]) }) };
  if (typeof rows === "number" && typeof cols === "number") return { ...said, rows, cols };
  const isAnswer = typeof expected === "string" || [expected].flat().every(Number.isInteger);
  return at === 0 && isAnswer && !isRowOfCells(list[0]) ? said : undefined;
}

function entriesOfObject(object: Record<string, unknown>, line: number, outer: Facts): Iterable<Entry> {
  let { puzzle, name, expected, explain, rows, cols } = outer;
  let holder: string | undefined;
  let boards = 0;
  let answers = 0;
  for (const word in object) {
    const key = keyOf(word);
    const value = object[word];
    if (value === null) continue;
    if (key === "board" && ++boards === 1) holder = word;
    else if (key === "puzzle" && value !== "") puzzle = value;
    else if (key === "expected" && ++answers === 1) expected = value;
    else if (key === "name" && typeof value !== "object") name = String(value);
    else if (key === "explain") explain = typeof value !== "object" && /^(?:true|1)$/i.test(String(value));
    else if (key === "m") rows = sideOf(value);
    else if (key === "n") cols = sideOf(value);
  }
  const refuse = (error: BoardError): Entry[] => [refusal(error, line, name)];
  if (holder === undefined) return refuse(new BoardError("no-board", NO_BOARD));
  if (boards > 1 || answers > 1) {
    return refuse(ambiguous(`Two keys hold ${boards > 1 ? "boards" : "answers"}. Keep one.`));
  }
  if (Number.isNaN(rows) || Number.isNaN(cols)) return refuse(unreadable('"m" and "n" must be whole numbers.'));
  const held = object[holder];
  const list = typeof held === "string" ? held.match(/\S(?:.*\S)?/g) : held;
  if (!Array.isArray(list)) return refuse(unreadable("The board must be a list of rows."));
  const facts = { puzzle, name, expected, explain, rows, cols, alphabet: outer.alphabet };
  return entriesOfList(list, lineIn(object, holder, line), facts, isPluralKey(holder));
}

const sideOf = (value: unknown): number => (Number.isInteger(value) || isDigits(value) ? Number(value) : Number.NaN);

function entriesOfList(list: unknown[], line: number, facts: Facts, isPlural = false): Iterable<Entry> {
  return holdsBoards(list, isPlural, facts) ? entriesOfEach(list, line, facts) : [question(list as Board, line, facts)];
}

/**
 * Inner lists are rows when most of their items are cells, so that one mistyped cell does not turn rows into boards.
 * Under a key that promises several boards, a string of digits is a packed row, and so is a word that could be a face.
 */
function holdsBoards(list: unknown[], isPlural: boolean, { puzzle, alphabet }: Facts): boolean {
  if (typeof list[0] === "string") return false;
  let cells = 0;
  let items = 0;
  for (const inner of list) {
    if (isObject(inner) || (Array.isArray(inner) && caseIn(inner))) return true;
    if (!Array.isArray(inner)) continue;
    items += inner.length;
    for (const item of inner) if (isPlural ? isSingle(item) : isCell(item)) cells++;
  }
  if (items === 0 || 2 * cells > items) return false;
  return isPlural || !(findDefinition(puzzle)?.alphabet ?? alphabet)?.symbols.faceOf || list.flat().some(Array.isArray);
}

/** One answer may stand for all the boards if it is short, as every record repeats it. */
function* entriesOfEach(list: unknown[], line: number, facts: Facts): Generator<Entry> {
  const { expected, name } = facts;
  const isShared = !Array.isArray(expected) && (typeof expected !== "string" || expected.length <= LIMITS.nameLength);
  const answers = [expected].flat();
  if (!isShared && answers.length !== list.length) {
    const found = `There are ${count(list.length, "board")} but ${count(answers.length, "expected answer")}.`;
    return yield refusal(new BoardError("size-mismatch", `${found} Give one for each board.`), line, name);
  }
  for (const [i, item] of list.entries()) {
    yield* entriesOf(item, lineIn(list, i, line), isShared ? facts : { ...facts, expected: answers[i] ?? undefined });
  }
}

function question(board: Board, line: number, facts: Facts): Entry {
  const { puzzle, name, explain } = facts;
  const error = sizeMismatch(board, facts);
  if (error) return refusal(error, line, name);
  const expected = Array.isArray(facts.expected) ? listedAnswer(facts.expected) : facts.expected;
  if (typeof expected === "object") return refusal(unreadable("An answer must be a number or a string."), line, name);
  return { board, puzzle, name, expected, explain, lineOf: (row = -1) => lineIn(board, row, line) };
}

/** One board's answer, given as a list: the answer alone, or an order of labels. */
function listedAnswer(items: unknown[]): unknown {
  if (items.some((item) => typeof item === "object")) return items;
  return items.length === 1 ? items[0] : items.join(" ");
}
