import { MARKS } from "../../room/floor.ts";
import { count } from "../../words.ts";
import { type Definition, matchesNumber } from "../puzzle.ts";
import { type Explanation, explain } from "./explain.ts";
import { generator } from "./generator.ts";
import { check, type Room, rules, type Settings } from "./room.ts";
import { solve } from "./solver.ts";
import { narrate, story } from "./story.ts";

export const seating: Definition<"seating", number, Explanation, Room, Settings> = {
  id: "seating",
  title: "Seating plan",
  summary: "Seat as many people (P) as is safe on the seats (O), between partitions (X) and floor (.). Who must move?",
  rules,
  writing: () => ({ dialect: "room", alphabet: MARKS }),
  examples: [
    ["OPOO.OOOO", "OOPO.OXPO", "OOOO.OXOO", ".........", "POPO.OOOO", "OOOO.OOOP"],
    ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
  ],
  check,
  solve,
  explain,
  verdicts: [],
  matches: matchesNumber,
  headline: ({ answer, proven }) =>
    `${proven === false ? "At least " : ""}${count(answer, "person fits", "people fit")}`,
  narrate,
  story,
  generator,
};
