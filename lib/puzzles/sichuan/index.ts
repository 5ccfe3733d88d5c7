import type { Puzzle } from "../puzzle.ts";
import { type Explanation, explain } from "./explain.ts";
import { maker } from "./maker.ts";
import { ANY_ORDER, matches, mismatch } from "./mismatch.ts";
import { alphabet } from "./pairs.ts";
import { IMPOSSIBLE, solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

export const sichuan: Puzzle<"sichuan", string, Explanation> = {
  id: "sichuan",
  number: 1836,
  title: "Little Friends Sichuan",
  rules: "Remove pairs of equal tiles along paths with at most one bend. The answer is the order that comes first.",
  alphabet,
  examples: [
    ["DBA", "C*A", "CDB"],
    ["NRYN", "ARYA"],
    [".ZI.", "M.**", "MZU.", ".IU."],
    ["AB", "BA"],
  ],
  solve: (board) => solve(board),
  explain,
  verdicts: [ANY_ORDER, IMPOSSIBLE],
  matches,
  mismatch,
  narrate,
  story,
  maker,
  contest: { sides: [1, 100] },
};
