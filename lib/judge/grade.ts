// One submission against a list of tests.

import { type Call, call, inCalls, isSameAnswer, mistakeIn, type Submission } from "./calls.ts";
import type { Design, Mistake, Problem } from "./problem.ts";

export type Verdict = Call["verdict"] | "does-not-build";

export interface Grade {
  /** That of the first test that fails. */
  verdict: Verdict;
  passed: number;
  /** The first test that fails, and the call that held it. */
  failing?: { test: string; call: Call; board: number };
  mistake?: Pick<Mistake, "name" | "advice">;
}

export const STALE_GLOBALS = {
  name: "stale-globals",
  advice: "The judge calls the function many times in one process, so reset every global at its start.",
};

/** A timeout ends the run, so that a solution that hangs costs the time limit only once. */
export async function grade(
  problem: Problem,
  submission: Submission,
  tests: Design[],
  timeoutMs: number,
): Promise<Grade> {
  const calls: Call[] = [];
  for (const boards of inCalls(
    tests.map(({ board }) => board),
    submission.boardsPerCall,
  )) {
    calls.push(await call(problem, submission, boards, { timeoutMs, fresh: !problem.keepsGlobals }));
    if (calls.at(-1)?.verdict === "timeout") break;
  }
  const results = calls.flatMap((made) =>
    made.expected.map((answer, board) => ({ call: made, board, isRight: isSameAnswer(made.given[board], answer) })),
  );
  // The boards that fill up the last call count as the tests that they repeat.
  const failed = new Set(results.flatMap(({ isRight }, i) => (isRight ? [] : i % tests.length)));
  const passed = Math.min(results.length, tests.length) - failed.size;
  const first = results.findIndex(({ isRight }) => !isRight);
  if (first < 0) return { verdict: "right", passed };

  const { call: made, board } = results[first];
  const failing = { test: tests[first % tests.length].name, call: made, board };
  const isRightAlone =
    problem.keepsGlobals &&
    first > 0 &&
    (await call(problem, submission, made.boards, { timeoutMs, fresh: true })).verdict === "right";
  return { verdict: made.verdict, passed, failing, mistake: isRightAlone ? STALE_GLOBALS : mistakeIn(problem, calls) };
}
