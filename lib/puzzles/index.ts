import { BoardError } from "../errors.ts";
import { listed, quote } from "../words.ts";
import { blocks } from "./blocks/index.ts";
import { distancing } from "./distancing/index.ts";
import type { Definition, Puzzle } from "./puzzle.ts";
import { canonicalName, settingsOf } from "./rules.ts";
import { seating } from "./seating/index.ts";
import { shisen } from "./shisen/index.ts";
import { sichuan } from "./sichuan/index.ts";

const REGISTRY = [sichuan, blocks, distancing, shisen, seating] as const;

/** Each with its usual rules. */
export const PUZZLES: readonly Puzzle[] = REGISTRY.map((definition) => withRules(definition, []));

export const IDS = PUZZLES.map(({ id }) => id);

type Registered = (typeof REGISTRY)[number];
export type PuzzleId = Registered["id"];
/** An id in any letter case or a problem's number, with any rules after it: `shisen,gravity=down`. */
export type PuzzleName = PuzzleId | (string & {}) | number;
type IdIn<Name> = Name extends `${infer Id},${string}` ? Id : Name;
/** The puzzle that a name stands for; any of them, when the name is not known until run time. */
export type PuzzleNamed<Name> = IdIn<Name> extends PuzzleId ? Extract<Registered, { id: IdIn<Name> }> : Registered;

function withRules(definition: Definition, pieces: string[]): Puzzle {
  const { id, rules } = definition;
  const settings = settingsOf(id, rules, pieces);
  const name = canonicalName(id, rules, settings);
  return { ...definition, name, settings, check: (board) => definition.check(board, settings) };
}

function piecesOf(name: unknown): string[] {
  const text = typeof name === "string" || typeof name === "number" ? String(name) : "";
  return text.split(",").map((piece) => piece.trim().toLowerCase());
}

/** Whatever rules follow its id. */
export function findDefinition(name: unknown): Definition | undefined {
  const [first] = piecesOf(name);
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
  if (definition) return withRules(definition, rules);
  const named = typeof name === "string" || typeof name === "number";
  const cause = named ? `There is no puzzle called ${quote(String(name))}.` : "No puzzle is named for this board.";
  const where = 'in a "puzzle" field, with -p, or as the folder that holds the file';
  throw new BoardError("unknown-puzzle", `${cause} Name ${listed(IDS, "or")}: ${where}.`);
}
