// Tries a solution on generated boards, and shrinks the first that it fails.

import { Series } from "../../lib/generate.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import type { Attempt, Subject, Trial } from "./subject.ts";

export interface Find {
  trial: Trial;
  attempt: Attempt;
}

/** How long the search may go on after a find, for a smaller one. */
const SHRINK_MS = 20_000;
const SECOND_LOOK_MS = 3000;
const SECOND_LOOK_CALLS = 1000;
/** A find of more cells than this is worth a second look. */
const FEW_CELLS = 12;
const QUICK_TIMEOUT_MS = 250;

const cellsIn = ({ trial: [board] }: Pick<Find, "trial">): number => board.length * board[0].length;

export class Hunt {
  boards = 0;
  slowestMs = 0;
  #calls = 0;
  readonly #puzzle: Puzzle;
  readonly #subject: Subject;
  readonly #timeoutMs: number;

  constructor(puzzle: Puzzle, subject: Subject, timeoutMs: number) {
    this.#puzzle = puzzle;
    this.#subject = subject;
    this.#timeoutMs = timeoutMs;
  }

  async run(seed: number, count: number, onBoards: (boards: number) => void): Promise<Find | undefined> {
    const trials = this.#trials(seed, count);
    for (let next = trials.next(); !next.done; next = trials.next()) {
      const find = await this.#try(next.value, this.#timeoutMs);
      this.boards += next.value.length;
      onBoards(next.value.length);
      if (find) return this.#smallest(find, trials);
    }
    return undefined;
  }

  expected(trial: Trial): string[] {
    return trial.map((board) => String(this.#puzzle.solve(board)));
  }

  answersIn(text: string): string[] {
    return this.#subject.boardsPerCall ? text.split(/[\s,()[\]]+/).filter(Boolean) : [text.trim()];
  }

  *#trials(seed: number, count: number): Generator<Trial, undefined> {
    const size = this.#subject.boardsPerCall ?? 1;
    const trial: Trial = [];
    for (const { board } of new Series(this.#puzzle.id, { seed, count: size * Math.ceil(count / size) }).boards()) {
      if (trial.push(board as string[]) === size) yield trial.splice(0);
    }
  }

  async #try(trial: Trial, timeoutMs: number): Promise<Find | undefined> {
    this.#calls++;
    const attempt = await this.#subject.call(trial, timeoutMs);
    const isRight = attempt.kind === "answer" && this.answersIn(attempt.text).join() === this.expected(trial).join();
    if (isRight) this.slowestMs = Math.max(this.slowestMs, attempt.ms);
    return isRight ? undefined : { trial, attempt };
  }

  /** Shrinking can stall on a large board, so the small boards that remain get a short look too. */
  async #smallest(first: Find, rest: Iterable<Trial>): Promise<Find> {
    let best = await this.#shrink(first);
    const [lastCall, end] = [this.#calls + SECOND_LOOK_CALLS, Date.now() + SECOND_LOOK_MS];
    const fewCells = Math.max(FEW_CELLS, this.#puzzle.contest.sides[0] ** 2);
    for (const trial of rest) {
      if (cellsIn(best) <= fewCells || this.#calls > lastCall || Date.now() > end) break;
      if (cellsIn({ trial }) > 2 * cellsIn(best)) continue;
      const find = await this.#try(trial, this.#quickTimeout());
      if (find?.attempt.kind !== "answer") continue;
      const shrunk = await this.#shrink(find, end);
      if (cellsIn(shrunk) < cellsIn(best)) best = shrunk;
    }
    return best;
  }

  /**
   * Keeps to one kind of failure. Waiting out the full limit at every step would take too long, so it is checked
   * last.
   */
  async #shrink(first: Find, end = Date.now() + SHRINK_MS): Promise<Find> {
    const timeoutMs = Math.min(
      this.#timeoutMs,
      this.#quickTimeout() + (first.attempt.kind === "time-out" ? 0 : 2 * first.attempt.ms),
    );
    let best = first;
    for (let last: Find | undefined; best !== last; ) {
      last = best;
      for (const trial of this.#simpler(best.trial)) {
        if (Date.now() > end) break;
        const find = await this.#try(trial, timeoutMs);
        if (find?.attempt.kind !== first.attempt.kind) continue;
        best = find;
        break;
      }
    }
    if (best === first || first.attempt.kind !== "time-out") return best;
    return (await this.#try(best.trial, this.#timeoutMs)) ?? first;
  }

  #quickTimeout(): number {
    return Math.min(this.#timeoutMs, QUICK_TIMEOUT_MS + 2 * this.slowestMs);
  }

  /** A call is simplest when all its boards are the same one. */
  *#simpler(trial: Trial): Generator<Trial> {
    const { simplify } = this.#puzzle.contest;
    if (trial.every((board) => board === trial[0])) {
      for (const board of simplify(trial[0])) yield trial.map(() => board);
      return;
    }
    for (const board of trial) yield trial.map(() => board);
    for (const [i, board] of trial.entries()) for (const simpler of simplify(board)) yield trial.with(i, simpler);
  }
}
