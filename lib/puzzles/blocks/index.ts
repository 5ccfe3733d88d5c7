import { count } from "../../words.ts";
import { type Definition, matchesNumber } from "../puzzle.ts";
import { alphabet, type Columns, check } from "./columns.ts";
import { type Explanation, explain } from "./explain.ts";
import { generator } from "./generator.ts";
import { solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

export const blocks: Definition<"blocks", number, Explanation, Columns> = {
  id: "blocks",
  number: 17679,
  title: "Friends 4 Block",
  summary: "Every 2×2 square of one label vanishes and the blocks above fall, until none is left. How many blocks go?",
  rules: {},
  writing: () => ({ dialect: "tiles", alphabet, emptyRows: "gaps" }),
  examples: [
    ["CCBDE", "AAADE", "AAABF", "CCBBF"],
    ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"],
  ],
  check,
  solve,
  explain,
  verdicts: [],
  matches: matchesNumber,
  headline: ({ answer }) => count(answer, "block goes", "blocks go"),
  narrate,
  story,
  generator,
};
