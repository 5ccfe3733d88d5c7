import { LETTERS } from "../../puzzles/alphabet.ts";
import { requirePuzzle } from "../../puzzles/index.ts";
import { cuts, lettersOn, relettered, withEachReplaced } from "../boards.ts";
import type { Problem, Rows } from "../problem.ts";
import { designs } from "./designs.ts";
import { mistakes } from "./mistakes.ts";

const puzzle = requirePuzzle("sichuan");

export const sichuan: Problem = {
  puzzle,
  sides: puzzle.generator.sides,
  cells: `${LETTERS}.*`,
  // The starter code warns that globals must be reset inside the function.
  keepsGlobals: true,
  excusedLetters: "",
  mistakes,
  designs,
  simplify,
};

function* simplify(board: Rows): Generator<Rows> {
  const without = (rows: Rows, chars: string[]): Rows =>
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
