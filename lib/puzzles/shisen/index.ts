import type { Definition } from "../puzzle.ts";
import { check, type Deal } from "./deal.ts";
import { type Explanation, explain } from "./explain.ts";
import { generator } from "./generator.ts";
import { move } from "./replay.ts";
import { rules, type Settings, writing } from "./rules.ts";
import { solve, type Verdict } from "./solver.ts";
import { narrate, story } from "./story.ts";

export const shisen: Definition<"shisen", Verdict, Explanation, Deal, Settings> = {
  id: "shisen",
  title: "Shisen-Sho",
  summary: "Remove pairs of equal tiles along paths with at most two bends, round the outside too. Can they all go?",
  rules,
  writing,
  examples: [
    ["ABCDEF", "FCEBAD", "DEAFCB", "BFDACE"],
    ["🍎🍋🍇🍒", "🍇#🍒🍋", "🍋🍎#🍇", "🍎🍇🍎🍋"],
    ["AB", "BA"],
  ],
  check,
  solve,
  explain,
  verdicts: ["SOLVABLE", "IMPOSSIBLE"],
  matches: (answer, expected) => answer === (TRUTHS[expected] ?? expected),
  headline: ({ answer }) => HEADLINES[answer],
  narrate,
  story,
  move,
  generator,
};

/** A pack may say `true` or `false` of whether a level can be cleared. */
const TRUTHS: Record<string, Verdict> = { 1: "SOLVABLE", 0: "IMPOSSIBLE" };

const HEADLINES = { SOLVABLE: "Can be cleared", IMPOSSIBLE: "Cannot be cleared", UNDECIDED: "Undecided" };
