// The alphabet of a game in which any character, word or number may be a tile's face.

import type { Alphabet, Label } from "./alphabet.ts";
import { type Board, type Cell, cellsIn } from "./board.ts";
import type { Look } from "./story.ts";

export const EMPTY = ".";
export const WALL = "*";

const LONGEST_FACE = 40;
/** A longer one would lose digits. */
const SHORT_NUMBER = /^-?\d{1,15}(?:\.\d{1,6})?$/;
const LOOKS: Record<string, Look> = { [EMPTY]: "empty", [WALL]: "wall" };

/** What a game writes for an empty cell and for a wall, beside the usual marks. Each is "" unless it is named. */
export type Marks = { empty: string; wall: string };

export class Faces implements Alphabet {
  readonly looks = LOOKS;
  readonly description = "a character, a word or a number; . or - or 0 (empty); or * or # (a wall)";
  readonly marks: Marks;
  readonly #meanings = new Map<Label | undefined, string>([
    ["", EMPTY],
    ["-", EMPTY],
    ["#", WALL],
  ]);

  constructor({ empty, wall }: Marks) {
    this.marks = { empty, wall };
    this.#meanings.set(spellingOf(empty || 0), EMPTY);
    if (wall) this.#meanings.set(spellingOf(wall), WALL);
  }

  /** A face, `EMPTY` or `WALL`; or nothing for what is no cell. */
  labelOf(cell: Cell): Label | undefined {
    const spelling = spellingOf(cell);
    return spelling === undefined ? undefined : (this.#meanings.get(spelling) ?? spelling);
  }

  show(board: Board): string[][] {
    return board.map((row) => Array.from<Cell, string>(cellsIn(row), (cell) => String(this.labelOf(cell) ?? cell)));
  }
}

/** One spelling for all that look alike: `7`, `"07"` and `"7.0"`, or a heart with and without its emoji selector. */
export function spellingOf(cell: Cell): Label | undefined {
  if (typeof cell === "number") return Number.isFinite(cell) ? cell : undefined;
  if (cell !== null && typeof cell !== "string") return undefined;
  const text = cell?.trim() ?? "";
  if (text.length > LONGEST_FACE || /[\p{Cc}\uFFFD]/u.test(text)) return undefined;
  if (SHORT_NUMBER.test(text)) return Number(text);
  return /\P{ASCII}/u.test(text) ? text.normalize().replace(/(?<=.)[\uFE0E\uFE0F]$/u, "") : text;
}
