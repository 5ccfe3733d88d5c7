import { Alphabet } from "../alphabet.ts";
import { type Board, checkShape, inWholeCharacters } from "../board.ts";
import { alphabet as seats } from "../distancing/seats.ts";
import { floorOf } from "../distancing/solver.ts";
import { DISTANCE, type Floor } from "../distancing/walks.ts";
import { EFFORT } from "../effort.ts";
import type { Checked } from "../puzzle.ts";
import type { Rules } from "../rules.ts";

export const LONGEST_SIDE = 200;

export type Settings = { distance: number; seated: "stay" | "free"; effort: number };

export const rules: Rules<Settings> = {
  distance: DISTANCE,
  seated: {
    meaning: "whether to keep as many seated people in place as can be",
    usual: "stay",
    choices: ["stay", "free"],
  },
  effort: EFFORT,
};

export const alphabet = new Alphabet({ ...seats.symbols, usualSide: undefined, keepsEmptyRows: true });

export interface Room extends Checked, Floor {
  settings: Settings;
}

export function check(given: Board, settings: Settings): Room {
  checkShape(inWholeCharacters(given), LONGEST_SIDE);
  return { ...floorOf(given), given, settings };
}
