import { distancing as puzzle } from "../../puzzles/distancing/index.ts";
import { withEachReplaced } from "../boards.ts";
import type { Problem } from "../problem.ts";
import { designs } from "./designs.ts";
import { mistakes } from "./mistakes.ts";

export const distancing: Problem = {
  puzzle,
  cells: "POX",
  keepsGlobals: false,
  excusedLetters: "",
  mistakes,
  designs,
  simplify: (room) => withEachReplaced(room, "PX", "O"),
};
