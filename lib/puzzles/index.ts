import { BoardError } from "../errors.ts";
import { listed, quote } from "../words.ts";
import { blocks } from "./blocks/index.ts";
import { distancing } from "./distancing/index.ts";
import type { Puzzle } from "./puzzle.ts";
import { sichuan } from "./sichuan/index.ts";

const REGISTRY = [sichuan, blocks, distancing] as const;

export const PUZZLES: readonly Puzzle[] = REGISTRY;

export const IDS = PUZZLES.map(({ id }) => id);

type Registered = (typeof REGISTRY)[number];
export type PuzzleId = Registered["id"];
/** An id in any letter case, or the problem's number. */
export type PuzzleName = PuzzleId | (string & {}) | number;
/** The puzzle that a name stands for; any of them, when the name is not known until run time. */
export type PuzzleNamed<Name> = Name extends PuzzleId ? Extract<Registered, { id: Name }> : Registered;

export function findPuzzle(name: unknown): Puzzle | undefined {
  if (typeof name !== "string" && typeof name !== "number") return undefined;
  const plain = String(name).trim().toLowerCase();
  return PUZZLES.find(({ id, number }) => plain === id || plain === String(number));
}

export const isVerdict = (word: string): boolean =>
  PUZZLES.some(({ verdicts }) => verdicts.includes(word.toUpperCase()));

/** An exact id is found without a call, as finding the puzzle is a tenth of the work on a small board. */
export function requirePuzzle(name: unknown): Puzzle {
  for (let i = 0; i < IDS.length; i++) if (IDS[i] === name) return PUZZLES[i];
  return requireByAnyName(name);
}

function requireByAnyName(name: unknown): Puzzle {
  const puzzle = findPuzzle(name);
  if (puzzle) return puzzle;
  const named = typeof name === "string" || typeof name === "number";
  const cause = named ? `There is no puzzle called ${quote(String(name))}.` : "No puzzle is named for this board.";
  const where = 'in a "puzzle" field, with -p, or as the folder that holds the file';
  throw new BoardError("unknown-puzzle", `${cause} Name ${listed(IDS, "or")}: ${where}.`);
}
