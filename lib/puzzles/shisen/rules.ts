import { badOption } from "../../errors.ts";
import { EFFORT } from "../effort.ts";
import { EMPTY, Faces, type Marks, spellingOf, WALL } from "../faces.ts";
import type { Writing } from "../puzzle.ts";
import type { Rules } from "../rules.ts";

export type Settings = Marks & {
  gravity: "none" | "down" | "up" | "left" | "right";
  outside: "yes" | "no";
  bends: 1 | 2;
  effort: number;
};

export const rules: Rules<Settings> = {
  gravity: {
    meaning: "the way that every line closes up after a move",
    usual: "none",
    choices: ["none", "down", "up", "left", "right"],
  },
  outside: { meaning: "whether a path may go round the board", usual: "yes", choices: ["yes", "no"] },
  bends: { meaning: "the most bends in a path", usual: 2, choices: [2, 1] },
  effort: EFFORT,
  empty: { meaning: "the game's own mark for an empty cell, in place of 0", usual: "", anyCellBut: WALL },
  wall: { meaning: "the game's own mark for a wall", usual: "", anyCellBut: EMPTY },
};

export function writing(settings: Settings): Writing {
  if (settings.empty && spellingOf(settings.empty) === spellingOf(settings.wall)) {
    throw badOption("The rules empty and wall name the same mark. Give each its own.");
  }
  return { dialect: "faces", alphabet: new Faces(settings) };
}
