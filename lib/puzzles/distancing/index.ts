import { matchesNumber, type Puzzle } from "../puzzle.ts";
import { type Explanation, explain } from "./explain.ts";
import { maker } from "./maker.ts";
import { alphabet } from "./seats.ts";
import { solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

/** For the answers 0 and 1. */
const VERDICTS = ["BREACH", "SAFE"];

export const distancing: Puzzle<"distancing", 0 | 1, Explanation> = {
  id: "distancing",
  number: 81302,
  title: "Check the distancing",
  rules: "People (P) must not sit side by side or touch the same empty table (O). Partitions (X) keep them apart.",
  alphabet,
  examples: [
    ["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"],
    ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"],
    ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"],
    ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"],
    ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"],
  ],
  solve,
  explain,
  verdicts: VERDICTS,
  matches: (answer, expected) => expected === VERDICTS[answer] || matchesNumber(answer, expected),
  narrate,
  story,
  maker,
  contest: { sides: [5, 5], boardsPerCall: 5 },
};
