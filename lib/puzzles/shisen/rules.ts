import { EFFORT } from "../effort.ts";
import type { Rules } from "../rules.ts";

export type Settings = {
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
};
