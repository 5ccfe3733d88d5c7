// What an object's keys say: where its boards are, and the facts and the rules that go with them.

import { LIMITS } from "../limits.ts";
import { WHOLE_NUMBER } from "../puzzles/alphabet.ts";
import { PUZZLES, requirePuzzle, withSettings } from "../puzzles/index.ts";
import { setTwice, settingOf } from "../puzzles/rules.ts";
import type { Identity, Size } from "./entry.ts";
import { fault } from "./faults.ts";
import { keyOf } from "./keys.ts";
import { itemOf, textOfValue, type Written } from "./syntax/code/outline.ts";

type Keyed = Record<string, unknown>;

/** What is said about the boards in a value. Inner objects add to it. */
export interface Facts extends Size, Identity {
  /** The puzzle of boards that name none. */
  given: unknown;
  puzzle?: unknown;
  /** By name, the values of the keys that are a rule of any puzzle. */
  rules?: [name: string, value: unknown][];
  expected?: unknown;
  explain?: boolean;
  /** The boards stand under a key of the game's own. */
  hasOwnKey?: boolean;
}

const RULES = new Set(PUZZLES.flatMap(({ rules }) => Object.keys(rules)));
const GROUP_OF_RULES = /^(?:rules|settings|options|config|properties)$/i;
/** In order of trust: beside `cols`, a `width` is likely in pixels. */
const WIDTH_KEYS = ["n", "cols", "col", "columns", "width", "w"];
const HEIGHT_KEYS = ["m", "rows", "row", "height", "h"];

export const isObject = (value: unknown): value is Keyed =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isDigits = (value: unknown): boolean => typeof value === "string" && WHOLE_NUMBER.test(value.trim());

const sideOf = (value: unknown): number => (Number.isInteger(value) || isDigits(value) ? Number(value) : Number.NaN);

/** An outer object's `id` is not that of an inner one. */
export function factsOf(object: Keyed, written: Written, outer: Facts): Facts {
  let { puzzle, name, rules, expected, explain, rows, cols } = outer;
  let id: unknown;
  for (const word in object) {
    const key = keyOf(word);
    const value = object[word];
    if (value === null || key === "board") continue;
    if (key === "puzzle" && value !== "") puzzle = value;
    else if (key === "expected") expected = value;
    else if (key === "name" && typeof value !== "object") name = String(value);
    else if (key === "id") id = idOf(value, itemOf(written, word));
    else if (key === "explain") explain = typeof value !== "object" && /^(?:true|1)$/i.test(String(value));
    else if (key === "m") rows = sideOf(value);
    else if (key === "n") cols = sideOf(value);
    else if (key === undefined) rules = withRulesIn({ [word]: value }, rules);
  }
  return { given: outer.given, puzzle, name, id, rules, expected, explain, rows, cols, hasOwnKey: outer.hasOwnKey };
}

/** A whole number that a double cannot hold keeps its digits, as text. */
const idOf = (value: unknown, written: Written): unknown =>
  Number.isInteger(value) && !Number.isSafeInteger(value) ? (textOfValue(written) ?? value) : value;

/** Every record of a list repeats what its boards share, so that must be short. */
export const isShort = (value: unknown): boolean => String(JSON.stringify(value)).length <= LIMITS.nameLength + 2;

/** A later rule takes the place of an earlier one. */
export function withRulesIn(object: Keyed, rules: Facts["rules"]): Facts["rules"] {
  let all = rules;
  for (const [word, value] of Object.entries(object)) {
    const name = word.trim().toLowerCase();
    if (RULES.has(name) && value !== null && value !== "") all = [...(all ?? []), [name, value]];
    else if (isObject(value) && GROUP_OF_RULES.test(name)) all = withRulesIn(value, all);
  }
  return all;
}

/** The board's own puzzle, if it names one or sets a rule. A key wins over the given puzzle's rule, but not over its own. */
export function puzzleOf({ given, puzzle, rules }: Facts): unknown {
  if (!rules) return puzzle;
  const named = requirePuzzle(puzzle ?? given);
  const own = [...new Map(rules)].filter(([name]) => Object.hasOwn(named.rules, name));
  const settings = { ...named.settings };
  for (const [name, value] of own) {
    settings[name] = settingOf(name, named.rules[name], value);
    const isNamed = puzzle !== undefined && named.settings[name] !== named.rules[name].usual;
    if (isNamed && settings[name] !== named.settings[name]) throw setTwice(name);
  }
  return own.length > 0 ? withSettings(named, settings).name : puzzle;
}

/** The key under which the object holds its boards, or the keys of a pack whose levels are objects under their names. */
export function holderIn(object: Keyed): string | string[] {
  let holder: string | undefined;
  let answers = 0;
  for (const word in object) {
    const key = object[word] === null ? undefined : keyOf(word);
    if (key === "board" && holder !== undefined) throw fault("twoBoardKeys", { keys: [holder, word] });
    if (key === "board") holder = word;
    if (key === "expected" && ++answers > 1) throw fault("twoAnswerKeys");
  }
  if (holder !== undefined) return holder;
  const keys = candidatesIn(object);
  if (keys.length > 0 && keys.every((key) => isObject(object[key]))) return keys;
  if (keys.length > 1) throw fault("twoBoardKeys", { keys: keys.slice(0, 2) });
  if (keys.length === 0) throw fault("noBoardInObject");
  return keys[0];
}

/** The game's own keys that hold rows, cells or objects with those. A list that cannot be a board counts only alone. */
function candidatesIn(object: Keyed): string[] {
  const size = flatSizeIn(object);
  const keys = Object.keys(object).filter((key) => keyOf(key) === undefined && mayHoldBoards(object[key], size.cols));
  const fitting = keys.filter((key) => fits(object[key], size));
  return fitting.length > 0 ? fitting : keys;
}

function mayHoldBoards(value: unknown, width: number | undefined): boolean {
  if (isObject(value))
    return Object.keys(value).some((key) => keyOf(key) === "board") || candidatesIn(value).length > 0;
  if (!Array.isArray(value) || value.length === 0) return false;
  if (isObject(value[0])) return value.some((item) => mayHoldBoards(item, undefined));
  return Array.isArray(value[0]) || typeof value[0] === "string" || width !== undefined;
}

function fits(value: unknown, size: Size): boolean {
  if (!Array.isArray(value) || (typeof value[0] === "object" && value[0] !== null)) return true;
  return fills(value, size) || value.every((row) => typeof row === "string" && row.length === value[0].length);
}

export const fills = ({ length }: unknown[], { rows, cols }: Size): boolean =>
  cols !== undefined && (rows === undefined ? length % cols === 0 : length === rows * cols);

/** The size that goes with a flat list of cells. */
export function flatSizeIn(object: Keyed): Size {
  const sides = new Map(Object.entries(object).map(([key, value]) => [key.toLowerCase(), sideOf(value)]));
  const first = (keys: string[]): number | undefined => keys.map((key) => sides.get(key)).find(Boolean);
  return { rows: first(HEIGHT_KEYS), cols: first(WIDTH_KEYS) };
}
