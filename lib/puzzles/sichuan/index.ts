import type { Definition } from "../puzzle.ts";
import { type Explanation, explain } from "./explain.ts";
import { generator } from "./generator.ts";
import { ANY_ORDER, matches, mismatch } from "./mismatch.ts";
import { alphabet, check, type Pairs } from "./pairs.ts";
import { move } from "./replay.ts";
import { IMPOSSIBLE, solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

export const sichuan: Definition<"sichuan", string, Explanation, Pairs> = {
  id: "sichuan",
  number: 1836,
  title: "Little Friends Sichuan",
  summary: "Remove pairs of equal tiles along paths with at most one bend. The answer is the order that comes first.",
  rules: {},
  writing: () => ({ dialect: "tiles", alphabet, emptyRows: "rows" }),
  examples: [
    ["DBA", "C*A", "CDB"],
    ["NRYN", "ARYA"],
    [".ZI.", "M.**", "MZU.", ".IU."],
    ["AB", "BA"],
  ],
  check,
  solve,
  explain,
  verdicts: [ANY_ORDER, IMPOSSIBLE],
  matches,
  mismatch,
  headline: ({ answer }) => (answer === IMPOSSIBLE ? "Cannot be cleared" : `Cleared: ${answer || "no tiles"}`),
  narrate,
  story,
  move,
  generator,
};
