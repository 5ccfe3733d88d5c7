import { badOption } from "../errors.ts";
import { type PuzzleName, requirePuzzle } from "../puzzles/index.ts";
import { listed } from "../words.ts";
import { blocks } from "./blocks/index.ts";
import { distancing } from "./distancing/index.ts";
import type { Problem } from "./problem.ts";
import { sichuan } from "./sichuan/index.ts";

const PROBLEMS = [sichuan, blocks, distancing];

export function requireProblem(name: PuzzleName): Problem {
  const puzzle = requirePuzzle(name);
  const problem = PROBLEMS.find((each) => each.puzzle.name === puzzle.name);
  if (problem) return problem;
  const names = PROBLEMS.map((each) => each.puzzle.name);
  throw badOption(`${puzzle.name} is not one of the contest's puzzles, which are ${listed(names)}.`);
}
