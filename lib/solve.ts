import { BoardError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { type Board, checkShape } from "./puzzles/board.ts";
import { type PuzzleName, type PuzzleNamed, requirePuzzle } from "./puzzles/index.ts";
import type { Puzzle } from "./puzzles/puzzle.ts";
import { figure } from "./words.ts";

export interface SolveOptions {
  explain?: boolean;
  /** A time as `Date.now()` gives it. Long work that passes it throws `timed-out`. */
  deadline?: number;
}

type Explained<P> =
  P extends Puzzle<infer Id, infer Answer, infer Explanation>
    ? { puzzle: Id; rows: number; cols: number; answer: Answer; explanation: Explanation }
    : never;

export type ExplainedSolution<Name = PuzzleName> = Explained<PuzzleNamed<Name>>;
export type Solution<Name = PuzzleName> = Omit<ExplainedSolution<Name>, "explanation"> &
  Partial<Pick<ExplainedSolution<Name>, "explanation">>;

/** Checks and solves one board, and never changes it. Throws `BoardError` when the board is not legal. */
export function solve<Name extends PuzzleName>(
  puzzle: Name,
  board: Board,
  options: SolveOptions & { explain: true },
): ExplainedSolution<Name>;
export function solve<Name extends PuzzleName>(puzzle: Name, board: Board, options?: SolveOptions): Solution<Name>;
export function solve(name: PuzzleName, board: Board, options?: SolveOptions): object {
  const puzzle = requirePuzzle(name);
  if (options?.explain) return explain(puzzle, board, options.deadline);
  const answer = puzzle.solve(board, options?.deadline);
  return { puzzle: puzzle.id, rows: board.length, cols: board[0].length, answer };
}

function explain(puzzle: Puzzle, board: Board, deadline: number | undefined): object {
  checkCells(board, LIMITS.explainedCells, "explained");
  return { puzzle: puzzle.id, rows: board.length, cols: board[0].length, ...puzzle.explain(board, deadline) };
}

export function checkCells(board: Board, limit: number, done: "explained" | "drawn"): void {
  const cells = checkShape(board) * board.length;
  if (cells <= limit) return;
  const cause = `The board has ${figure(cells)} cells, and at most ${figure(limit)} can be ${done}.`;
  throw new BoardError("too-large", `${cause} Ask for its answer alone.`);
}
