// A small suite that few wrong solutions pass.

import { DEFAULT_SEED, type Generated, Series } from "../generate.ts";
import type { PuzzleName } from "../puzzles/index.ts";
import { answerOf } from "../puzzles/puzzle.ts";
import { Random } from "../puzzles/random.ts";
import type { Spelled } from "../puzzles/spelling.ts";
import { requireProblem } from "./index.ts";
import type { Design, Problem, Rows } from "./problem.ts";

export const SUITE_BOARDS = 30;
const CANDIDATES = 300;
/** A board that a person can still work through by hand. */
const MOST_CANDIDATE_CELLS = 150;

export interface SuiteBoard extends Generated {
  /** What the board is there for. */
  name: string;
  board: Rows;
}

/** At most 30 boards that the contest allows, with their answers. The large ones come last. */
export function suite<Name extends PuzzleName>(
  name: Spelled<Name>,
  { seed = DEFAULT_SEED }: { seed?: number } = {},
): SuiteBoard[] {
  const problem = requireProblem(name);
  const { id, examples } = problem.puzzle;
  const designs = [{ name: "from the statement", board: examples[0] }, ...problem.designs(new Random(seed, 0))];
  const isLarge = ({ board }: Design): number => Number(board.length * board[0].length > 4 * MOST_CANDIDATE_CELLS);
  return [...designs, ...telling(problem, seed, SUITE_BOARDS - designs.length)]
    .sort((a, b) => isLarge(a) - isLarge(b))
    .map(({ name, board }) => ({ puzzle: id, name, board, expected: answerOf(problem.puzzle, board) }));
}

/** Random boards on which many known mistakes show. Much happens on them, so unknown mistakes tend to show too. */
function telling({ puzzle, mistakes }: Problem, seed: number, count: number): Design[] {
  const candidates = count > 0 ? [...new Series(puzzle.id, { seed, count: CANDIDATES }).boards()] : [];
  return candidates
    .map(({ board, expected }) => ({ board: board as Rows, expected }))
    .filter(({ board }) => board.length * board[0].length <= MOST_CANDIDATE_CELLS)
    .map(({ board, expected }) => ({
      board,
      shown: mistakes.filter(({ answers }) => answers([board])[0] !== expected).length,
    }))
    .sort((a, b) => b.shown - a.shown)
    .slice(0, count)
    .map(({ board }) => ({ name: "a busy board", board }));
}
