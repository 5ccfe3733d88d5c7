import { checkDeadline } from "../errors.ts";
import type { Rule } from "./rules.ts";

export const EFFORT: Rule<number> = {
  meaning: "how long to search, as a multiple of about two seconds",
  usual: 1,
  least: 1,
  most: 1000,
};

const STEPS_PER_CLOCK_READING = 100_000;

/** A search is bounded by steps and never by the clock, so a board gets the same answer on every machine. */
export class Budget {
  spent = 0;
  readonly #steps: number;
  readonly #deadline: number | undefined;
  #nextReading = 0;

  constructor(steps: number, deadline?: number) {
    this.#steps = steps;
    this.#deadline = deadline;
  }

  get left(): number {
    return this.#steps - this.spent;
  }

  /** Gives a test of whether a turn of this many steps, starting now, is still on. */
  turnOf(steps: number): () => boolean {
    const end = Math.min(this.spent + steps, this.#steps);
    return () => this.spent < end;
  }

  /** Throws `timed-out` past the deadline. */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent < this.#nextReading) return;
    this.#nextReading = this.spent + STEPS_PER_CLOCK_READING;
    checkDeadline(this.#deadline);
  }
}
