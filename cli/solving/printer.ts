// Reports are printed in the order of their boards, whichever is done first.

import { exitWith, Output, warn } from "../terminal.ts";
import type { Report } from "./report.ts";

/** Reading stops while reports of this length wait for their turn. */
const MOST_HELD = 2 ** 23;
const LEAST_LENGTH = 2 ** 10;

const lengthOf = ({ pieces }: Report): number =>
  pieces.reduce((sum, { output, warning = "" }) => sum + output.length + warning.length, LEAST_LENGTH);

export class Printer {
  readonly #output = new Output();
  readonly #isAwaited: boolean;
  /** For each report that is not yet printed, the promise that it will be. */
  readonly #turns: Promise<void>[] = [];
  #held = 0;

  /** `isAwaited`: a person or a program may be waiting for each answer before it gives the next board. */
  constructor(isAwaited: boolean) {
    this.#isAwaited = isAwaited;
  }

  /** `inTurn` gives the report as it is to be printed, once all before it have been. */
  async add(pending: Promise<Report>, inTurn = (report: Report) => report): Promise<void> {
    const before = this.#turns.at(-1);
    const turn = pending.then(async (report) => {
      const length = lengthOf(report);
      this.#held += length;
      await before;
      await this.#print(inTurn(report));
      this.#held -= length;
      this.#turns.shift();
    });
    // A write that fails, as on a full disk, is thrown to whoever next waits for a turn.
    turn.catch(() => {});
    this.#turns.push(turn);
    while (this.#held > MOST_HELD) await this.#turns[0];
  }

  async end(): Promise<void> {
    await this.#turns.at(-1);
    await this.#output.flush();
  }

  async #print({ pieces, status }: Report): Promise<void> {
    exitWith(status);
    for (const { output, warning } of pieces) {
      if (this.#output.add(output) || warning || this.#isAwaited) await this.#output.flush();
      if (warning) warn(warning);
    }
  }
}
