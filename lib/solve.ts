import { BoardError, checkDeadline } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Board } from "./puzzles/board.ts";
import { type PuzzleName, type PuzzleNamed, requirePuzzle } from "./puzzles/index.ts";
import type { Checked, Explained, Puzzle, Result } from "./puzzles/puzzle.ts";
import type { Spelled } from "./puzzles/spelling.ts";
import { figure } from "./words.ts";

export interface SolveOptions {
  explain?: boolean;
  /** A time as `Date.now()` gives it. Work that passes it throws `timed-out`. */
  deadline?: number;
}

type SolutionOf<P> = P extends { id: infer Id extends string; explain(...args: never): infer Found }
  ? { puzzle: Id | `${Id},${string}`; rows: number; cols: number } & Found
  : never;

export type ExplainedSolution<Name = PuzzleName> = SolutionOf<PuzzleNamed<Name>>;
export type Solution<Name = PuzzleName> = Omit<ExplainedSolution<Name>, "explanation"> &
  Partial<Pick<ExplainedSolution<Name>, "explanation">>;

/** Checks and solves one board, and never changes it. Throws `BoardError` when the board is not legal. */
export function solve<Name extends PuzzleName>(
  puzzle: Spelled<Name>,
  board: Board,
  options: SolveOptions & { explain: true },
): ExplainedSolution<Name>;
export function solve<Name extends PuzzleName>(
  puzzle: Spelled<Name>,
  board: Board,
  options?: SolveOptions,
): Solution<Name>;
export function solve(name: PuzzleName, board: Board, options?: SolveOptions): object {
  const puzzle = requirePuzzle(name);
  return solutionOf(puzzle, puzzle.check(board), options?.explain, options?.deadline);
}

export type Solved = { puzzle: string; rows: number; cols: number } & Result & Partial<Explained>;

export function solutionOf(puzzle: Puzzle, board: Checked, explain?: boolean, deadline?: number): Solved {
  const { rows, cols } = board;
  checkDeadline(deadline);
  if (explain) checkCells(board, LIMITS.explainedCells, "explained");
  const result = explain ? puzzle.explain(board, deadline) : puzzle.solve(board, deadline);
  // Spreading costs as much as solving a small board, and most results are an answer alone.
  if (explain || result.proven === false) return { puzzle: puzzle.name, rows, cols, ...result };
  return { puzzle: puzzle.name, rows, cols, answer: result.answer };
}

export function checkCells({ rows, cols }: Checked, limit: number, done: "explained" | "drawn"): void {
  if (rows * cols <= limit) return;
  const cause = `The board has ${figure(rows * cols)} cells, and at most ${figure(limit)} can be ${done}.`;
  throw new BoardError("too-large", `${cause} Ask for its answer alone.`);
}
