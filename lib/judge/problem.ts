import type { Answer, Puzzle } from "../puzzles/puzzle.ts";
import type { Random } from "../puzzles/random.ts";

/** A board as the contest gives it: packed rows, in upper case. */
export type Rows = readonly string[];

/** What judging needs to know of a contest's puzzle. */
export interface Problem {
  puzzle: Puzzle;
  /** The shortest and the longest side that the contest allows. */
  sides: readonly [number, number];
  /** Set when `solution` takes a list of this many boards. Otherwise it takes `m, n, board`. */
  boardsPerCall?: number;
  /** The cells that the contest allows. */
  cells: string;
  /** Whether the contest's judge calls a solution again and again in one process, so that its globals carry over. */
  keepsGlobals: boolean;
  /** Letters that a solution may fail on and still be accepted, because it marks empty cells with one of them. */
  excusedLetters: string;
  mistakes: readonly Mistake[];
  /** Boards that are each built to show one kind of fault. There is room for a few more in a suite. */
  designs(random: Random): Design[];
  /** Boards that the contest allows and that are a step simpler, boldest first. No chain of them is endless. */
  simplify(board: Rows): Iterable<Rows>;
}

export interface Design {
  name: string;
  board: Rows;
}

/** A mistake that people really make. */
export interface Mistake {
  name: string;
  advice: string;
  /** What a solution that makes it answers, for the boards of one call. */
  answers(boards: readonly Rows[]): Answer[];
}

/** A catalogue from one plain solver, which makes the mistake that it is told to. */
export function mistakesOf<Name extends string>(
  advice: Record<Name, string>,
  solve: (board: Rows, mistake: NoInfer<Name>) => Answer,
): Mistake[] {
  return (Object.keys(advice) as Name[]).map((name) => ({
    name,
    advice: advice[name],
    answers: (boards) => boards.map((board) => solve(board, name)),
  }));
}
