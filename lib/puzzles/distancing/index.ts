import { MARKS } from "../../room/floor.ts";
import { DISTANCE } from "../../room/walks.ts";
import { type Definition, matchesNumber } from "../puzzle.ts";
import { type Explanation, explain } from "./explain.ts";
import { generator } from "./generator.ts";
import { check, type Room, solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

/** For the answers 0 and 1. */
const VERDICTS = ["BREACH", "SAFE"];

export const distancing: Definition<"distancing", 0 | 1, Explanation, Room, { distance: number }> = {
  id: "distancing",
  number: 81302,
  title: "Check the distancing",
  summary: "People (P) must not sit side by side or touch the same empty table (O). Partitions (X) keep them apart.",
  rules: { distance: DISTANCE },
  writing: () => ({ dialect: "room", alphabet: MARKS, contestSide: 5 }),
  examples: [
    ["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"],
    ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"],
    ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"],
    ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"],
    ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"],
  ],
  check,
  solve,
  explain,
  verdicts: VERDICTS,
  matches: (answer, expected) => expected === VERDICTS[answer] || matchesNumber(answer, expected),
  headline: ({ answer }) => (answer === 1 ? "Safe" : "Not safe"),
  narrate,
  story,
  generator,
};
