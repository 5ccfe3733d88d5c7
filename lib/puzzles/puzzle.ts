import type { Labels } from "../room/labels.ts";
import type { Alphabet, Characters } from "./alphabet.ts";
import type { Board, Position } from "./board.ts";
import type { Faces } from "./faces.ts";
import type { BoardGenerator } from "./generator.ts";
import type { Rules, Settings } from "./rules.ts";
import type { Story } from "./story.ts";

export type Answer = string | number;

/**
 * A legal board in the form that its solver wants, with the rules that it is played by. It may borrow its puzzle's
 * scratch arrays, and so is good only until that puzzle checks another board.
 */
export interface Checked {
  given: Board;
  rows: number;
  cols: number;
}

export interface Result<A extends Answer = Answer> {
  answer: A;
  /** Set when a search gave up. */
  proven?: false;
  /** A true upper bound, for a number that is not proven. */
  atMost?: number;
}

export interface Explained<A extends Answer = Answer, Explanation = unknown> extends Result<A> {
  explanation: Explanation;
}

/** A move that a player has made, and the board that it leaves. */
export interface Moved {
  path: Position[];
  cells: string[][];
}

/** How a puzzle's boards are written: the dialect that reads them, and what that dialect must know. */
export type Writing =
  /** A spreadsheet's empty row is a row of the board, or a gap between two boards. */
  | { dialect: "tiles"; alphabet: Characters; emptyRows: "rows" | "gaps" }
  | { dialect: "faces"; alphabet: Faces }
  /** A contest's rooms are all squares of one size, so such a square is surely a whole room. */
  | { dialect: "room"; alphabet: Characters; contestSide?: number };

/** Everything that the rest of the project knows about a puzzle. */
export interface Definition<
  Id extends string = string,
  A extends Answer = Answer,
  Explanation = unknown,
  Legal extends Checked = Checked,
  S extends Settings = Settings,
> {
  id: Id;
  /** The problem's number on Programmers, which names a contest's puzzle too. */
  number?: number;
  title: string;
  /** How it is played, in a sentence or two. */
  summary: string;
  rules: Rules<S>;
  /** Throws `bad-option` for settings that do not go together. */
  writing(settings: S): Writing;
  examples: readonly (readonly string[])[];

  /** Throws `BoardError` for a board that is not legal. */
  check(board: Board, settings: S): Legal;
  solve(board: Legal, deadline?: number): Result<A>;
  explain(board: Legal, deadline?: number): Explained<A, Explanation>;
  /** Words that may be expected in place of an answer, in upper case. */
  verdicts: readonly string[];
  /** `expected` is trimmed and in upper case. */
  matches(answer: A, expected: string): boolean;
  /** Where an answer that does not match goes wrong. */
  mismatch?(board: Legal, expected: string): string;
  /** The answer in a few words. */
  headline(result: Result<A>): string;
  /** The explanation in sentences, one a line. A line with tabs is a row of a grid, to be pasted as it is. */
  narrate(explained: Explained<A, Explanation>, labels?: Labels): string[];
  story(board: Legal, explained: Explained<A, Explanation>, labels?: Labels): Story;
  /** For a puzzle that is played by picking pairs. Gives nothing if these two cannot go. */
  move?(board: Legal, from: Position, to: Position): Moved | undefined;

  generator: BoardGenerator<S>;
}

/** A puzzle with its rules set. */
export interface Puzzle extends Definition {
  /** The id, and the rules that are not as usual. */
  name: string;
  settings: Settings;
  alphabet: Alphabet;
  check(board: Board): Checked;
}

export const answerOf = (puzzle: Puzzle, board: Board, deadline?: number): Answer =>
  puzzle.solve(puzzle.check(board), deadline).answer;

export function matchesNumber(answer: number, expected: string): boolean {
  return expected !== "" && Number(expected) === answer;
}
