import { matchesNumber, type Puzzle } from "../puzzle.ts";
import { alphabet } from "./columns.ts";
import { type Explanation, explain } from "./explain.ts";
import { maker } from "./maker.ts";
import { solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

export const blocks: Puzzle<"blocks", number, Explanation> = {
  id: "blocks",
  number: 17679,
  title: "Friends 4 Block",
  rules: "Every 2×2 square of one label vanishes and the blocks above fall, until none is left. How many blocks go?",
  alphabet,
  examples: [
    ["CCBDE", "AAADE", "AAABF", "CCBBF"],
    ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"],
  ],
  solve,
  explain,
  verdicts: [],
  matches: matchesNumber,
  narrate,
  story,
  maker,
  contest: { sides: [2, 30] },
};
