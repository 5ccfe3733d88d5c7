import { requirePuzzle } from "../../puzzles/index.ts";
import { withEachReplaced } from "../boards.ts";
import type { Problem } from "../problem.ts";
import { designs } from "./designs.ts";
import { mistakes } from "./mistakes.ts";

const puzzle = requirePuzzle("distancing");

export const distancing: Problem = {
  puzzle,
  sides: puzzle.generator.sides,
  boardsPerCall: 5,
  cells: "POX",
  keepsGlobals: false,
  excusedLetters: "",
  mistakes,
  designs,
  simplify: (room) => withEachReplaced(room, "PX", "O"),
};
