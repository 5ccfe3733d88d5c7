import type { Alphabet } from "./alphabet.ts";
import type { Board } from "./board.ts";
import type { Random } from "./random.ts";
import type { Story } from "./story.ts";

export type Answer = string | number;

/** Everything that the rest of the project knows about a puzzle. */
export interface Puzzle<Id extends string = string, A extends Answer = Answer, Explanation = unknown> {
  id: Id;
  /** The problem's number on Programmers, which names the puzzle too. */
  number: number;
  title: string;
  /** The rules, in a sentence or two. */
  rules: string;
  alphabet: Alphabet;
  /** The boards of the Kakao statement. */
  examples: readonly (readonly string[])[];

  /** Checks the board and solves it. */
  solve(board: Board, deadline?: number): A;
  explain(board: Board, deadline?: number): { answer: A; explanation: Explanation };
  /** Words that may be expected in place of an answer, in upper case. */
  verdicts: readonly string[];
  /** `expected` is trimmed and in upper case. */
  matches(answer: A, expected: string): boolean;
  /** Where an answer that does not match goes wrong. */
  mismatch?(board: Board, expected: string): string;
  /** The explanation in sentences, one a line. */
  narrate(explanation: Explanation): string[];
  story(board: Board, explanation: Explanation): Story;

  maker: Maker;
  contest: Contest;
}

/** What is asked of a generated board: `outcome`, and the puzzle's own amounts by name. */
export interface Wishes {
  outcome?: string;
  amounts: Record<string, number | undefined>;
}

export interface Maker {
  outcomes: readonly string[];
  amounts: Record<string, { least: number; most: number; meaning: string }>;
  /** Why a board of this size cannot meet the wishes, or nothing when it can. */
  objection(rows: number, cols: number, wishes: Wishes): string | undefined;
  /** Builds a board that meets the wishes. `turn` counts the boards, so that outcomes can take turns. */
  make(rows: number, cols: number, wishes: Wishes, random: Random, turn: number): Board;
}

export interface Contest {
  /** The shortest and the longest side that the contest allows. */
  sides: readonly [number, number];
  /** Set when `solution` takes a list of this many boards. Otherwise it takes `m, n, board`. */
  boardsPerCall?: number;
}

export const matchesNumber = (answer: number, expected: string): boolean =>
  expected !== "" && Number(expected) === answer;
