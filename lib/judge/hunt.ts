// Tries a solution on a suite and on generated boards, and shrinks the first that it fails.

import { Series } from "../generate.ts";
import { LETTERS } from "../puzzles/alphabet.ts";
import { lettersOn, renamed } from "./boards.ts";
import { type Boards, type Call, call, inCalls, mistakeIn, type Submission } from "./calls.ts";
import type { Mistake, Problem, Rows } from "./problem.ts";
import { shrink, simplerBoards } from "./shrink.ts";
import { SUITE_BOARDS, suite } from "./suite.ts";

export interface Failure {
  call: Call;
  /** Set when the call is right alone, and fails only after these. */
  earlier?: Boards[];
  /** Set when it fails only with this letter on the board. */
  letter?: string;
}

export interface Findings {
  /** How many were tried up to the failure. */
  boards: number;
  slowestMs: number;
  failure?: Failure;
  mistake?: Mistake;
  /** Failures that go away once a letter is renamed. The hunt went on without those letters. */
  ofLetters: Failure[];
}

/** How long shrinking may take, and how long the look for a smaller failure after it. */
const SHRINK_MS = 20_000;
const SECOND_LOOK_MS = 3000;
const SECOND_LOOK_CALLS = 1000;
/** A failure on more cells than this is worth a second look. */
const FEW_CELLS = 6;
const QUICK_TIMEOUT_MS = 250;
/** A solution that seems to fail on more letters than this has some other fault. */
const MOST_LETTERS = 2;
const EARLIER_CALLS_TRIED = 30;

const cellsIn = ([board]: Boards): number => board.length * board[0].length;

export class Hunt {
  readonly #problem: Problem;
  readonly #submission: Submission;
  readonly #timeoutMs: number;
  readonly #findings: Findings = { boards: 0, slowestMs: 0, ofLetters: [] };
  /** The calls since the last fresh one, and the calls that a known mistake must explain. */
  #sinceFresh: Boards[] = [];
  #evidence: Call[] = [];

  constructor(problem: Problem, submission: Submission, timeoutMs: number) {
    this.#problem = problem;
    this.#submission = submission;
    this.#timeoutMs = timeoutMs;
  }

  async run(seed: number, count: number, onBoards: (boards: number) => void): Promise<Findings> {
    const findings = this.#findings;
    const calls = inCalls(this.#boards(seed, count), this.#submission.boardsPerCall);
    for (let next = calls.next(); !next.done; next = calls.next()) {
      const made = await this.#call(next.value, this.#timeoutMs, !this.#problem.keepsGlobals);
      findings.boards += made.boards.length;
      onBoards(made.boards.length);
      if (made.verdict === "right") continue;
      const failure = await this.#examine(made);
      if (!failure.letter) return { ...findings, ...(await this.#conclude(failure, calls, seed)) };
      findings.ofLetters.push(failure);
      this.#evidence = [];
    }
    return findings;
  }

  *#boards(seed: number, count: number): Generator<Rows> {
    const { id } = this.#problem.puzzle;
    let given = 0;
    for (const source of [suite(id, { seed }), new Series(id, { seed, count: 2 * count }).boards()]) {
      for (const { board } of source) {
        const usable = this.#withoutBlamedLetters(board as Rows);
        if (usable) yield usable;
        if (usable && ++given === count) return;
      }
    }
  }

  /** Gives nothing for a board that has no letters to spare. */
  #withoutBlamedLetters(board: Rows): Rows | undefined {
    const blamed = this.#findings.ofLetters.flatMap(({ letter }) => letter ?? []);
    if (blamed.length === 0) return board;
    const spare = this.#spareLetters(board);
    return spare.length >= blamed.length ? renamed(board, blamed, spare) : undefined;
  }

  #spareLetters(board: Rows): string[] {
    const taken = [...lettersOn(board), ...this.#findings.ofLetters.map(({ letter }) => letter)];
    return [...LETTERS].filter((letter) => !taken.includes(letter));
  }

  async #call(boards: Boards, timeoutMs: number, fresh = true): Promise<Call> {
    const made = await call(this.#problem, this.#submission, boards, { timeoutMs, fresh });
    if (fresh) this.#sinceFresh = [];
    this.#sinceFresh.push(boards);
    if (made.verdict === "right") this.#findings.slowestMs = Math.max(this.#findings.slowestMs, made.reply.ms);
    if (made.reply.kind === "answer") this.#evidence.push(made);
    return made;
  }

  /** Makes the earlier calls, which must be right, and then the last, from a fresh start. */
  async #fails(earlier: Boards[], boards: Boards, timeoutMs: number): Promise<Failure | undefined> {
    for (const [i, each] of earlier.entries()) {
      if ((await this.#call(each, timeoutMs, i === 0)).verdict !== "right") return undefined;
    }
    const made = await this.#call(boards, timeoutMs, earlier.length === 0);
    return made.verdict === "right" ? undefined : { call: made, ...(earlier.length > 0 && { earlier }) };
  }

  /** Finds out what the failure depends on, and shrinks it. */
  async #examine(made: Call): Promise<Failure> {
    const earlier = this.#sinceFresh.slice(0, -1);
    const alone = earlier.length > 0 ? await this.#fails([], made.boards, this.#timeoutMs) : { call: made };
    if (alone) {
      const failure = await this.#shrink(alone);
      return { ...failure, letter: await this.#letterBehind(failure.call) };
    }
    for (const boards of [made.boards, ...earlier.slice(-EARLIER_CALLS_TRIED).reverse()]) {
      const afterOne = await this.#fails([boards], made.boards, this.#timeoutMs);
      if (afterOne) return this.#shrink(afterOne);
    }
    return { call: made, earlier };
  }

  /** Keeps to one kind of failure. Shrinks with a short timeout, and confirms a timeout with the full one. */
  async #shrink(first: Failure, end = Date.now() + SHRINK_MS): Promise<Failure> {
    const { verdict, reply } = first.call;
    const timeoutMs = this.#quickTimeout(verdict === "timeout" ? 0 : reply.ms);
    const attempt = (earlier: Boards[], boards: Boards) => async (): Promise<Failure | undefined> => {
      const failure = await this.#fails(earlier, boards, timeoutMs);
      if (failure?.call.verdict !== verdict) return undefined;
      return earlier.length > 0 && (await this.#fails([], boards, timeoutMs)) ? undefined : failure;
    };
    const problem = this.#problem;
    function* simpler({ call: { boards }, earlier = [] }: Failure) {
      for (const each of simplerBoards(problem, boards)) yield attempt(earlier, each);
      for (const each of earlier.length > 0 ? simplerBoards(problem, earlier[0]) : []) yield attempt([each], boards);
    }
    const best = await shrink(first, simpler, () => Date.now() > end);
    if (best === first || verdict !== "timeout") return best;
    return (await this.#fails(best.earlier ?? [], best.call.boards, this.#timeoutMs)) ?? first;
  }

  #quickTimeout(knownMs = 0): number {
    return Math.min(this.#timeoutMs, QUICK_TIMEOUT_MS + 2 * (this.#findings.slowestMs + knownMs));
  }

  /** Renaming all the letters keeps their order, and so the board's meaning. Then each is renamed alone. */
  async #letterBehind({ boards: [board] }: Call): Promise<string | undefined> {
    const letters = lettersOn(board);
    const spare = this.#spareLetters(board);
    const canBeRenamed = this.#problem.cells.includes(LETTERS) && spare.length > letters.length;
    if (!canBeRenamed || this.#findings.ofLetters.length === MOST_LETTERS) return undefined;
    const passes = async (from: string[], to: string[]): Promise<boolean> =>
      !(await this.#fails([], [renamed(board, from, to)], this.#quickTimeout()));
    if (!(await passes(letters, spare)) || !(await passes(letters, spare.slice(-letters.length)))) return undefined;
    for (const letter of letters) {
      if ((await passes([letter], spare)) && (await passes([letter], spare.slice(-1)))) return letter;
    }
    return undefined;
  }

  /** Shrinking can stall on a large board, so the boards that remain get a short look. They help to name the mistake. */
  async #conclude(
    first: Failure,
    rest: Iterable<Boards>,
    seed: number,
  ): Promise<Pick<Findings, "failure" | "mistake">> {
    if (first.earlier) return { failure: first };
    let best = first;
    let calls = 0;
    const end = Date.now() + SECOND_LOOK_MS;
    const fewCells = Math.max(FEW_CELLS, this.#problem.sides[0] ** 2);
    for (const boards of rest) {
      if (cellsIn(best.call.boards) <= fewCells || ++calls > SECOND_LOOK_CALLS || Date.now() > end) break;
      if (cellsIn(boards) > 2 * cellsIn(best.call.boards)) continue;
      const failure = await this.#fails([], boards, this.#quickTimeout());
      const shrunk = failure?.call.verdict === "wrong" ? await this.#shrink(failure, end) : best;
      if (cellsIn(shrunk.call.boards) < cellsIn(best.call.boards)) best = shrunk;
    }
    return { failure: best, mistake: best.call.verdict === "wrong" ? await this.#mistake(seed) : undefined };
  }

  /** Several mistakes may fit the boards so far, so the whole suite is put to the solution first. */
  async #mistake(seed: number): Promise<Mistake | undefined> {
    if (!mistakeIn(this.#problem, this.#evidence)) return undefined;
    for (const boards of inCalls(this.#boards(seed, SUITE_BOARDS), this.#submission.boardsPerCall)) {
      if ((await this.#call(boards, this.#timeoutMs)).reply.kind !== "answer") return undefined;
    }
    return mistakeIn(this.#problem, this.#evidence);
  }
}
