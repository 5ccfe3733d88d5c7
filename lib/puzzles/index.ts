import { BoardError } from "../errors.ts";
import { listed, quote } from "../words.ts";
import { blocks } from "./blocks/index.ts";
import { distancing } from "./distancing/index.ts";
import type { Puzzle } from "./puzzle.ts";
import { sichuan } from "./sichuan/index.ts";

const REGISTRY = [sichuan, blocks, distancing] as const;

export const PUZZLES: readonly Puzzle[] = REGISTRY;

type Registered = (typeof REGISTRY)[number];
export type PuzzleId = Registered["id"];
/** An id in any letter case, or the problem's number. */
export type PuzzleName = PuzzleId | (string & {}) | number;
/** The puzzle that a name stands for; any of them, when the name is not known until run time. */
export type PuzzleNamed<Name> = Name extends PuzzleId ? Extract<Registered, { id: Name }> : Registered;

export function findPuzzle(name: unknown): Puzzle | undefined {
  for (let i = 0; i < PUZZLES.length; i++) if (PUZZLES[i].id === name) return PUZZLES[i];
  if (typeof name !== "string" && typeof name !== "number") return undefined;
  const plain = String(name).trim().toLowerCase();
  return PUZZLES.find(({ id, number }) => plain === id || plain === String(number));
}

export function requirePuzzle(name: unknown): Puzzle {
  const puzzle = findPuzzle(name);
  if (puzzle) return puzzle;
  throw unknownPuzzle(name);
}

function unknownPuzzle(name: unknown): BoardError {
  const ids = PUZZLES.map(({ id }) => id);
  const named = typeof name === "string" || typeof name === "number";
  const cause = named ? `There is no puzzle called ${quote(String(name))}.` : "No puzzle is named for this board.";
  const where = 'in a "puzzle" field, with -p, or as the folder that holds the file';
  return new BoardError("unknown-puzzle", `${cause} Name ${listed(ids, "or")}: ${where}.`);
}
