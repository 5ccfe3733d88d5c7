// Reports are printed in the order of their boards, whichever is done first. Each is written as soon as its turn
// has come: a program may be waiting for it, and Ctrl-C must not lose it.

import { exitWith, Output, warn } from "../terminal.ts";
import type { Report } from "./report.ts";

/** Reading stops while reports of this length wait for their turn. */
const MOST_HELD = 2 ** 23;
const LEAST_LENGTH = 2 ** 10;

const lengthOf = ({ pieces }: Report): number =>
  pieces.reduce((sum, { output, warning = "" }) => sum + output.length + warning.length, LEAST_LENGTH);

export class Printer {
  readonly #output = new Output();
  /** For each report that is not yet printed, the promise that it will be. */
  readonly #turns: Promise<void>[] = [];
  #held = 0;
  #hasFailed = false;

  /** `inTurn` gives the report as it is to be printed, once all before it have been. */
  async add(pending: Promise<Report>, inTurn = (report: Report) => report): Promise<void> {
    const before = this.#turns.at(-1);
    const turn = pending.then(
      async (report) => {
        const length = lengthOf(report);
        this.#held += length;
        await before;
        await this.#print(inTurn(report));
        this.#held -= length;
        this.#turns.shift();
      },
      async (error) => {
        await before;
        throw error;
      },
    );
    // A failed thread or a full disk is thrown to whoever next adds a report, or waits for one.
    turn.catch(() => (this.#hasFailed = true));
    this.#turns.push(turn);
    while (this.#held > MOST_HELD || this.#hasFailed) await this.#turns[0];
  }

  async end(): Promise<void> {
    await this.#turns.at(-1);
  }

  async #print({ pieces, status }: Report): Promise<void> {
    exitWith(status);
    for (const { output, warning } of pieces) {
      if (this.#output.add(output) || warning) await this.#output.flush();
      if (warning) warn(warning);
    }
    await this.#output.flush();
  }
}
