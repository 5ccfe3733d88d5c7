import type { Puzzle } from "../puzzle.ts";
import { cuts, lettersOn, relettered, withEachReplaced } from "../reshape.ts";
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
  contest: { sides: [1, 100], simplify },
};

function* simplify(board: readonly string[]): Generator<string[]> {
  const without = (rows: readonly string[], chars: string[]): string[] =>
    rows.map((row) => row.replace(/[A-Z*]/g, (char) => (chars.includes(char) ? "." : char)));
  const letters = lettersOn(board);
  if (board.some((row) => row.includes("*"))) yield without(board, ["*"]);
  if (letters.length > 1) for (const letter of letters) yield without(board, [letter]);
  for (const cut of cuts(board, 1)) {
    const cells = cut.join("");
    const unpaired = letters.filter((letter) => cells.indexOf(letter) === cells.lastIndexOf(letter));
    if (unpaired.length < letters.length) yield without(cut, unpaired);
  }
  yield* withEachReplaced(board, "*", ".");
  yield* relettered(board);
}
