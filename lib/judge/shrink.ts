import type { Boards } from "./calls.ts";
import type { Problem } from "./problem.ts";

/** Takes the first simpler input that still fails, again and again, until none does or it is time to `stop`. */
export async function shrink<Failure>(
  first: Failure,
  simpler: (failure: Failure) => Iterable<() => Promise<Failure | undefined>>,
  stop: () => boolean,
): Promise<Failure> {
  for (const attempt of simpler(first)) {
    if (stop()) break;
    const failure = await attempt();
    if (failure) return shrink(failure, simpler, stop);
  }
  return first;
}

/** A call is simplest when all its boards are the same one. */
export function* simplerBoards({ simplify }: Problem, boards: Boards): Generator<Boards> {
  if (boards.every((board) => board === boards[0])) {
    for (const board of simplify(boards[0])) yield boards.map(() => board);
    return;
  }
  for (const board of boards) yield boards.map(() => board);
  for (const [i, board] of boards.entries()) for (const simpler of simplify(board)) yield boards.with(i, simpler);
}
