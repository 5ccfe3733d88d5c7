import { BoardError } from "../errors.ts";
import { type PuzzleName, requirePuzzle } from "../puzzles/index.ts";
import { blocks } from "./blocks/index.ts";
import { distancing } from "./distancing/index.ts";
import type { Problem } from "./problem.ts";
import { sichuan } from "./sichuan/index.ts";

const PROBLEMS = [sichuan, blocks, distancing];

export function requireProblem(name: PuzzleName): Problem {
  const puzzle = requirePuzzle(name);
  const problem = PROBLEMS.find((each) => each.puzzle === puzzle);
  if (!problem) throw new BoardError("bad-option", `${puzzle.id} is not one of the contest's puzzles.`);
  return problem;
}
