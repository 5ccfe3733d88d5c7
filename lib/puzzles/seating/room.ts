import { BoardError } from "../../errors.ts";
import { type Floor, floorOf } from "../../room/floor.ts";
import { DISTANCE } from "../../room/walks.ts";
import { type Board, checkShape, inWholeCharacters } from "../board.ts";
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

export interface Room extends Checked, Floor {
  settings: Settings;
}

export function check(given: Board, settings: Settings): Room {
  checkShape(inWholeCharacters(given), LONGEST_SIDE);
  const floor = floorOf(given);
  if (!/[OP]/.test(floor.cells)) {
    throw new BoardError(
      "no-board",
      "The room has no seat. X is a partition; write O, or a label such as A1, for a seat.",
    );
  }
  return { ...floor, given, settings };
}
