import { LETTERS } from "../../puzzles/alphabet.ts";
import { requirePuzzle } from "../../puzzles/index.ts";
import { cuts, lettersOn, relettered } from "../boards.ts";
import type { Problem, Rows } from "../problem.ts";
import { designs } from "./designs.ts";
import { mistakes } from "./mistakes.ts";

const puzzle = requirePuzzle("blocks");

export const blocks: Problem = {
  puzzle,
  sides: puzzle.generator.sides,
  cells: LETTERS,
  keepsGlobals: false,
  // A solution that fails on A or Z alone has more likely cut a range short.
  excusedLetters: LETTERS.slice(1, -1),
  mistakes,
  designs,
  simplify,
};

function* simplify(board: Rows): Generator<Rows> {
  yield* cuts(board, 2);
  const letters = lettersOn(board);
  for (const [i, letter] of letters.entries()) {
    for (const earlier of letters.slice(0, i)) yield board.map((row) => row.replaceAll(letter, earlier));
  }
  yield* relettered(board);
}
