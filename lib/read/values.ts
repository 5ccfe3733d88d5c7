// What a value means, whether it was written as JSON or as a literal in code.

import { type Board, type Cell, cellsIn } from "../puzzles/board.ts";
import { dialectOf } from "./dialects/index.ts";
import { type Entry, type Refusal, refusal, sizeMismatch } from "./entry.ts";
import { fault } from "./faults.ts";
import { isPluralKey, keyOf } from "./keys.ts";
import {
  type Facts,
  factsOf,
  fills,
  flatSizeIn,
  holderIn,
  isDigits,
  isObject,
  isShort,
  puzzleOf,
  withRulesIn,
} from "./objects.ts";
import type { Places } from "./places.ts";
import { itemOf, lineOfValue, type Written } from "./syntax/code/outline.ts";
import { isTiledMap, type TiledMap, tileLayerOf } from "./syntax/tiled.ts";

/** A game's own keys that promise several boards. */
const PLURAL_KEY = /(?:boards|levels|stages|maps|layouts|rooms)$/i;

const isSingle = (value: unknown): boolean =>
  typeof value === "string" ? value.length < 2 || value.trim().length < 2 : value === null || typeof value === "number";

const isOneCharacter = (value: unknown): boolean =>
  isSingle(value) || (typeof value === "string" && value.charCodeAt(0) > 127 && cellsIn(value).length === 1);

const isCell = (value: unknown): boolean => isSingle(value) || isDigits(value);

/** A flat list that could be one row, as a debugging loop prints it. */
export const isRowOfCells = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every(isCell);

const refused = (error: unknown, written: Written, facts: Facts): Refusal =>
  refusal(error, { line: lineOfValue(written) }, facts);

export function entriesOf(value: unknown, written: Written, facts: Facts): Iterable<Entry> {
  if (isObject(value)) return entriesOfObject(value, written, factsOf(value, written, facts));
  if (!Array.isArray(value)) return [refused(fault("notRows"), written, facts)];
  const said = caseIn(value);
  if (said) return entriesOfList(value[said.at], itemOf(written, said.at), { ...facts, ...said });
  const isFlat = value.length > 1 && value.every(isOneCharacter) && facts.rows === undefined;
  return isFlat ? [refused(fault("flatList"), written, facts)] : entriesOfList(value, written, facts);
}

/** A list that is a test's case: `[m, n, board, answer?]`, with a name first or not, or `[board, answer]`. */
export function caseIn(list: unknown[]): (Partial<Facts> & { at: number }) | undefined {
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

function entriesOfObject(object: Record<string, unknown>, written: Written, facts: Facts): Iterable<Entry> {
  try {
    if (isTiledMap(object)) return [entryOfMap(object, facts, written)];
    const holder = holderIn(object);
    if (Number.isNaN(facts.rows) || Number.isNaN(facts.cols)) throw fault("badSide");
    if (Array.isArray(holder)) return entriesUnder(holder, object, written, facts);
    const held = object[holder];
    const inner = itemOf(written, holder);
    facts.hasOwnKey = keyOf(holder) !== "board";
    const list = typeof held === "string" ? held.match(/\S(?:.*\S)?/g) : held;
    if (!Array.isArray(list)) throw fault("notRows");
    const width = widthOfFlat(list, object);
    if (width) return [question(inRows(list, width), { kind: "list", width, ...inner }, inner, facts)];
    return entriesOfList(list, inner, facts, facts.hasOwnKey ? PLURAL_KEY.test(holder) : isPluralKey(holder));
  } catch (error) {
    return [refused(error, written, facts)];
  }
}

function* entriesUnder(
  keys: string[],
  pack: Record<string, unknown>,
  written: Written,
  facts: Facts,
): Generator<Entry> {
  for (const key of keys)
    yield* entriesOf(pack[key], itemOf(written, key), keys.length > 1 ? { ...facts, name: key } : facts);
}

/** Gives nothing for a list that is not the cells of all rows, beside a width. */
function widthOfFlat(list: unknown[], object: Record<string, unknown>): number | undefined {
  const [first] = list;
  if ((typeof first === "object" && first !== null) || list.length < 2) return undefined;
  // Most boards are packed rows, and are spared the look at every key.
  if (typeof first === "string" && first.length > 1 && !("width" in object)) return undefined;
  const size = flatSizeIn(object);
  const areRows = typeof first === "string" && cellsIn(first).length === size.cols;
  if (size.cols === undefined || areRows) return undefined;
  if (fills(list, size)) return size.cols;
  if (list.every(isCell) && list.length !== size.rows)
    throw fault("wrongWidth", { cells: list.length, cols: size.cols });
  return undefined;
}

const inRows = (cells: unknown[], width: number): Board =>
  Array.from({ length: cells.length / width }, (_, r) => cells.slice(r * width, (r + 1) * width) as Cell[]);

/** A map that was XML has no places but its start, as nothing of it is written as a literal. */
export function entryOfMap(map: TiledMap, facts: Facts, written: Written): Entry {
  const { width, tiles, properties, path } = tileLayerOf(map);
  const places: Places = { kind: "list", width, ...path.reduce(itemOf, written) };
  const rules = withRulesIn(properties, facts.rules);
  return question(inRows(tiles, width), places, written, { ...facts, rules, hasOwnKey: true });
}

function entriesOfList(list: unknown[], written: Written, facts: Facts, isPlural = false): Iterable<Entry> {
  if (holdsBoards(list, isPlural, facts)) return entriesOfEach(list, written, facts);
  return [question(list as Board, { kind: "list", source: written.source, path: written.path }, written, facts)];
}

/**
 * Inner lists are rows when most of their items are cells, so that one mistyped cell does not turn rows into boards.
 * Under a key that promises several boards, a string of digits is a packed row, and so is a word that could be a face.
 */
function holdsBoards(list: unknown[], isPlural: boolean, { puzzle, given }: Facts): boolean {
  if (typeof list[0] === "string") return false;
  const { isLongCell } = dialectOf(puzzle ?? given);
  let cells = 0;
  let items = 0;
  for (const inner of list) {
    if (isObject(inner) || (Array.isArray(inner) && caseIn(inner))) return true;
    if (!Array.isArray(inner)) continue;
    items += inner.length;
    for (const item of inner)
      if (isSingle(item) || (!isPlural && typeof item === "string" && isLongCell(item))) cells++;
  }
  return items > 0 && 2 * cells <= items;
}

/** One answer may stand for all the boards if it is short, as every record repeats it. */
function* entriesOfEach(list: unknown[], written: Written, outer: Facts): Generator<Entry> {
  const facts = outer.id === undefined || isShort(outer.id) ? outer : { ...outer, id: undefined };
  const { expected } = facts;
  const isShared = !Array.isArray(expected) && (typeof expected !== "string" || isShort(expected));
  const answers = [expected].flat();
  if (!isShared && answers.length !== list.length) {
    return yield refused(fault("wrongAnswers", { boards: list.length, answers: answers.length }), written, facts);
  }
  for (const [i, item] of list.entries()) {
    yield* entriesOf(item, itemOf(written, i), isShared ? facts : { ...facts, expected: answers[i] ?? undefined });
  }
}

function question(board: Board, places: Places, written: Written, facts: Facts): Entry {
  try {
    const mismatch = sizeMismatch(board, facts);
    if (mismatch) throw mismatch;
    const expected = Array.isArray(facts.expected) ? listedAnswer(facts.expected) : facts.expected;
    if (typeof expected === "object") throw fault("badAnswer");
    const { name, id, explain, given, hasOwnKey = false } = facts;
    const puzzle = puzzleOf(facts);
    return dialectOf(puzzle ?? given).fromValues({ board, puzzle, name, id, expected, explain, places }, hasOwnKey);
  } catch (error) {
    return refused(error, written, facts);
  }
}

/** One board's answer, given as a list: the answer alone, or an order of labels. */
function listedAnswer(items: unknown[]): unknown {
  if (items.some((item) => typeof item === "object")) return items;
  return items.length === 1 ? items[0] : items.join(" ");
}
