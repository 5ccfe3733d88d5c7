import { badOption, checkDeadline } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { type Board, checkShape, inWholeCharacters } from "./puzzles/board.ts";
import type { GenerateRequest } from "./puzzles/generator.ts";
import { type PuzzleName, requirePuzzle } from "./puzzles/index.ts";
import { type Answer, answerOf, type Puzzle } from "./puzzles/puzzle.ts";
import { Random } from "./puzzles/random.ts";
import type { Spelled } from "./puzzles/spelling.ts";
import { figure, listed, quote } from "./words.ts";

export interface GenerateOptions {
  rows?: number;
  cols?: number;
  /** 10 unless given. */
  count?: number;
  /** 1 unless given. A board depends on the seed, the other options and its place, but not on `count`. */
  seed?: number;
  outcome?: string;
  /** A layout to deal tiles on: any face marks a place for one. */
  shape?: Board;
  /** For `sichuan`. */
  pairs?: number;
  /** For `blocks`. */
  kinds?: number;
  rounds?: number;
  /** For `shisen`. */
  faces?: number;
  /** For `seating`, in per cent. */
  partitions?: number;
  people?: number;
}

export interface Generated {
  puzzle: string;
  board: Board;
  expected: Answer;
}

const DEFAULT_COUNT = 10;
export const DEFAULT_SEED = 1;

export const COMMON_AMOUNTS = {
  rows: {
    least: 1,
    most: LIMITS.side,
    meaning: "the number of rows; varied within the contest's limits, or the puzzle's usual, unless given",
  },
  cols: { least: 1, most: LIMITS.side, meaning: "the number of columns, likewise" },
  count: { least: 1, most: 1e9, meaning: `the number of boards; ${DEFAULT_COUNT} unless given` },
  seed: { least: 0, most: 2 ** 32 - 1, meaning: `the same seed gives the same boards; ${DEFAULT_SEED} unless given` },
};

/** Boards with their answers. Throws `bad-option` for a request that cannot be met. */
export function generate<Name extends PuzzleName>(puzzle: Spelled<Name>, options: GenerateOptions = {}): Generated[] {
  return [...new Series(puzzle, options).boards()];
}

/** A checked request for boards, which can tell its size before any is built. */
export class Series {
  readonly count: number;
  readonly #puzzle: Puzzle;
  readonly #request: GenerateRequest;

  constructor(name: PuzzleName, options: GenerateOptions) {
    this.#puzzle = requirePuzzle(name);
    this.#request = checkOptions(this.#puzzle, options);
    const { usualSize, sides } = this.#puzzle.generator;
    const longest = usualSize ? sides[1] : LIMITS.side;
    const { rows = longest, cols = longest, count = DEFAULT_COUNT } = this.#request.amounts;
    if (Math.max(rows, cols) > longest) throw badOption(`A side can be at most ${longest} for ${this.#puzzle.id}.`);
    const objection = this.#puzzle.generator.objection(rows, cols, this.#request);
    if (objection) {
      throw badOption(`That cannot be done on ${rows}×${cols}: ${objection}. Ask for less, or for more room.`);
    }
    this.count = count;
  }

  exceeds(cells: number): boolean {
    let total = 0;
    for (let turn = 0; turn < this.count && total <= cells; turn++) {
      const { rows, cols } = this.#begin(turn);
      total += rows * cols;
    }
    return total > cells;
  }

  *boards(deadline?: number): Generator<Generated> {
    const { name, generator } = this.#puzzle;
    for (let turn = 0; turn < this.count; turn++) {
      checkDeadline(deadline);
      const { rows, cols, random } = this.#begin(turn);
      const board = generator.make(rows, cols, this.#request, random, turn);
      yield { puzzle: name, board, expected: answerOf(this.#puzzle, board, deadline) };
    }
  }

  /** Picks a board's size, and grows the sides that were left open until the request fits. */
  #begin(turn: number): { rows: number; cols: number; random: Random } {
    const { amounts } = this.#request;
    const random = new Random(amounts.seed ?? DEFAULT_SEED, turn);
    const { usualSize, sides } = this.#puzzle.generator;
    let rows = amounts.rows ?? usualSize?.[0] ?? pickSide(sides, turn, random);
    let cols = amounts.cols ?? usualSize?.[1] ?? pickSide(sides, turn, random);
    while (this.#puzzle.generator.objection(rows, cols, this.#request)) {
      if (amounts.rows === undefined && (amounts.cols !== undefined || rows < cols)) rows++;
      else cols++;
    }
    return { rows, cols, random };
  }
}

/** The smallest board comes first and the largest tenth. Most are small, where corner cases are close together. */
function pickSide([least, most]: readonly [number, number], turn: number, random: Random): number {
  if (turn === 0) return least;
  if (turn % 50 === 9) return most;
  const upTo = (side: number): number => random.between(least, Math.min(side, most));
  return turn % 5 === 4 ? random.pick([least, most, upTo(most), upTo(most)]) : upTo(random.pick([5, 7, 12]));
}

function checkOptions({ id, settings, generator }: Puzzle, options: GenerateOptions): GenerateRequest {
  const ranges = new Map(Object.entries({ ...COMMON_AMOUNTS, ...generator.amounts }));
  const request: GenerateRequest = { settings, amounts: {} };
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const range = ranges.get(name);
    if (range) {
      if (typeof value !== "number" || !Number.isInteger(value) || value < range.least || value > range.most) {
        throw badOption(`${name} must be a whole number from ${range.least} to ${figure(range.most)}.`);
      }
      request.amounts[name] = value;
    } else if (name === "outcome" && generator.outcomes.length > 0) {
      request.outcome = generator.outcomes.find(
        (outcome) => typeof value === "string" && outcome === value.toLowerCase(),
      );
      if (!request.outcome) throw badOption(`The outcome for ${id} must be ${listed(generator.outcomes, "or")}.`);
    } else if (name === "shape" && generator.takesShape) {
      if (options.rows ?? options.cols) throw badOption("A shape has its own size, so leave rows and cols out.");
      request.shape = inWholeCharacters(value as Board);
      request.amounts.cols = checkShape(request.shape);
      request.amounts.rows = request.shape.length;
    } else {
      const known = [...ranges.keys()];
      if (generator.outcomes.length > 0) known.push("outcome");
      if (generator.takesShape) known.push("shape");
      throw badOption(`${quote(name)} is not an option for ${id}, which takes ${listed(known)}.`);
    }
  }
  return request;
}
