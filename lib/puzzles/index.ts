import { BoardError } from "../errors.ts";
import { listed, quote } from "../words.ts";
import { blocks } from "./blocks/index.ts";
import { distancing } from "./distancing/index.ts";
import type { Definition, Puzzle } from "./puzzle.ts";
import { canonicalName, type Settings, settingsIn, usualSettings } from "./rules.ts";
import { seating } from "./seating/index.ts";
import { shisen } from "./shisen/index.ts";
import { sichuan } from "./sichuan/index.ts";

const REGISTRY = [sichuan, blocks, distancing, shisen, seating] as const;

/** Each with its usual rules. */
export const PUZZLES: readonly Puzzle[] = REGISTRY.map((definition) => withSettings(definition, {}));

export const IDS = PUZZLES.map(({ id }) => id);

type Registered = (typeof REGISTRY)[number];
export type PuzzleId = Registered["id"];
/** An id in any letter case or a problem's number, with any rules after it: `shisen,gravity=down`. */
export type PuzzleName = PuzzleId | (string & {}) | number;
type IdIn<Name> = Name extends `${infer Id},${string}` ? Id : Name;
/** The puzzle that a name stands for; any of them, when the name is not known until run time. */
export type PuzzleNamed<Name> = IdIn<Name> extends PuzzleId ? Extract<Registered, { id: IdIn<Name> }> : Registered;

/** The rules that `given` does not name are as usual. */
export function withSettings(definition: Definition, given: Settings): Puzzle {
  const { id, rules } = definition;
  const settings = { ...usualSettings(rules), ...given };
  const name = canonicalName(id, rules, settings);
  const { alphabet } = definition.writing(settings);
  const { check } = REGISTRY.find((each) => each.id === id) as Definition;
  return { ...definition, name, settings, alphabet, check: (board) => check(board, settings) };
}

function piecesOf(name: unknown): string[] {
  const text = typeof name === "string" || typeof name === "number" ? String(name) : "";
  return text.split(",").map((piece) => piece.trim());
}

/** Whatever rules follow its id. */
export function findDefinition(name: unknown): Definition | undefined {
  const first = piecesOf(name)[0].toLowerCase();
  return REGISTRY.find(({ id, number = id }) => first === id || first === String(number));
}

/** Whether a board may take seconds. */
export const isSearch = (name: unknown): boolean => findDefinition(name)?.rules.effort !== undefined;

export const isVerdict = (word: string): boolean =>
  PUZZLES.some(({ verdicts }) => verdicts.includes(word.toUpperCase()));

/** The boards of a file mostly follow one another under one name, which is then resolved once. */
const last: { name: unknown; puzzle: Puzzle } = { name: IDS[0], puzzle: PUZZLES[0] };

export function requirePuzzle(name: unknown): Puzzle {
  if (name !== last.name) {
    last.puzzle = PUZZLES.find(({ id }) => id === name) ?? resolve(name);
    last.name = name;
  }
  return last.puzzle;
}

function resolve(name: unknown): Puzzle {
  const [first, ...rules] = piecesOf(name);
  const definition = findDefinition(first);
  if (definition) return withSettings(definition, settingsIn(definition.id, definition.rules, rules));
  const named = typeof name === "string" || typeof name === "number";
  const cause = named ? `There is no puzzle called ${quote(String(name))}.` : "No puzzle is named for this board.";
  const where = 'in a "puzzle" field, with -p, or as the folder that holds the file';
  throw new BoardError("unknown-puzzle", `${cause} Name ${listed(IDS, "or")}: ${where}.`);
}
