// A call of someone's solution, and the one way in which its answers are compared.

import { type Answer, answerOf } from "../puzzles/puzzle.ts";
import type { Mistake, Problem, Rows } from "./problem.ts";

/** The boards of one call. */
export type Boards = readonly Rows[];

export type Reply = { ms: number } & (
  | { kind: "answer"; value: unknown }
  | { kind: "crash"; ending: string; errors: string }
  | { kind: "timeout" }
);

/** The solution under test. */
export interface Submission {
  /** Set when a call takes a list of this many boards, and gives a list of answers. */
  boardsPerCall?: number;
  /** Unless the call is `fresh`, globals may be as the last call left them. */
  call(boards: Boards, options: { timeoutMs: number; fresh: boolean }): Promise<Reply>;
}

export interface Call {
  boards: Boards;
  reply: Reply;
  /** For each board, what the solution gave, and what is right. */
  given: unknown[];
  expected: Answer[];
  verdict: "right" | "wrong" | "crash" | "timeout";
}

/** Text has no types, so digits in a program's output or an answer file are a number. */
export const answerIn = (text: string): Answer => (/^\s*\d+\s*$/.test(text) ? Number(text) : text.trim());

/** As on the judge, `"14"` and `[14]` are not 14, and `"abc"` is not `"ABC"`. */
export const isSameAnswer = (given: unknown, expected: Answer): boolean => given === expected;

export async function call(
  { puzzle }: Problem,
  submission: Submission,
  boards: Boards,
  options: { timeoutMs: number; fresh: boolean },
): Promise<Call> {
  const reply = await submission.call(boards, options);
  const expected = boards.map((board) => answerOf(puzzle, board));
  if (reply.kind !== "answer") return { boards, reply, given: [], expected, verdict: reply.kind };
  const list = submission.boardsPerCall ? reply.value : [reply.value];
  const given = Array.isArray(list) && list.length === boards.length ? list : [];
  const isRight = expected.every((answer, i) => isSameAnswer(given[i], answer));
  return { boards, reply, given, expected, verdict: isRight ? "right" : "wrong" };
}

/** The boards in order, as many to a call as it takes. The last call is filled up from the start. */
export function* inCalls(boards: Iterable<Rows>, size = 1): Generator<Boards> {
  const first: Rows[] = [];
  const next: Rows[] = [];
  for (const board of boards) {
    if (first.length < size) first.push(board);
    if (next.push(board) === size) yield next.splice(0);
  }
  if (next.length > 0) yield Array.from({ length: size }, (_, i) => next[i] ?? first[(i - next.length) % first.length]);
}

/** The known mistake that gives the very answers of all these calls, of which some must be wrong. */
export function mistakeIn({ mistakes }: Problem, calls: readonly Call[]): Mistake | undefined {
  const wrong = calls.filter(({ verdict }) => verdict !== "right");
  if (wrong.length === 0) return undefined;
  const fits = (mistake: Mistake, { boards, given }: Call): boolean =>
    mistake.answers(boards).every((answer, i) => isSameAnswer(given[i], answer));
  // The wrong calls come first, as they rule out the most.
  return mistakes.find((mistake) => [...wrong, ...calls].every((each) => fits(mistake, each)));
}

/** The known mistakes that get every one of these boards right. */
export function mistakesPassing({ puzzle, mistakes, boardsPerCall }: Problem, boards: Boards): Mistake[] {
  const calls = [...inCalls(boards, boardsPerCall)];
  const isRight = (mistake: Mistake, each: Boards): boolean =>
    mistake.answers(each).every((answer, i) => isSameAnswer(answer, answerOf(puzzle, each[i])));
  return mistakes.filter((mistake) => calls.every((each) => isRight(mistake, each)));
}
