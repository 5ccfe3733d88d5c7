// Without gravity a removal only opens paths. So let a tile go alone, as soon as it can reach the place of any partner
// that is still allowed, whether that partner is there or not. Whatever a real play removes, this one removes too.
// If it sticks, every real play sticks; and once each tile has one partner, it is a real play.

import type { Budget } from "../effort.ts";
import type { Deal } from "./deal.ts";
import { Table } from "./table.ts";

/** A tile's partner, and the variable that says whether the two pair up. */
export interface Option {
  partner: number;
  variable: number;
}

export class HopefulPlay {
  readonly #table: Table;
  readonly #options: Option[][];
  readonly #budget: Budget;
  /** The tiles that are gone, in order, and then the rest in the order in which they last went. */
  readonly #order: number[];
  #gone = 0;
  /** By tile, the option by which it went. */
  readonly #reasons: Option[];

  constructor(deal: Deal, options: Option[][], budget: Budget) {
    this.#table = new Table(deal);
    this.#options = options;
    this.#budget = budget;
    this.#order = deal.cells.map((_, tile) => tile);
    this.#reasons = options.map(([first]) => first);
  }

  get stuck(): number[] {
    return this.#order.slice(this.#gone);
  }

  /** The tiles that are gone, in order, each with the option by which it went. */
  get steps(): [number, Option][] {
    return this.#order.slice(0, this.#gone).map((tile) => [tile, this.#reasons[tile]]);
  }

  findStep(test: (option: Option) => boolean): Option | undefined {
    const tile = this.#order.find((each) => test(this.#reasons[each]));
    return tile === undefined ? undefined : this.#reasons[tile];
  }

  /** Keeps the last play up to its first step that is now ruled out, plays on, and tells whether all tiles go. */
  clears(isRuledOut: (variable: number) => boolean): boolean {
    const order = this.#order;
    let kept = 0;
    while (kept < this.#gone && !isRuledOut(this.#reasons[order[kept]].variable)) kept++;
    while (this.#gone > kept) this.#table.putBack(order[--this.#gone]);
    this.#budget.spend(kept >> 2);
    for (let before = -1; before < this.#gone; ) {
      before = this.#gone;
      const waiting: number[] = [];
      for (let i = before; i < order.length; i++) {
        if (this.#remove(order[i], isRuledOut)) order[this.#gone++] = order[i];
        else waiting.push(order[i]);
      }
      for (let i = 0; i < waiting.length; i++) order[this.#gone + i] = waiting[i];
    }
    return this.#gone === order.length;
  }

  /** The variables that would let a stuck tile go. One of them must be true. */
  waysOut(): number[] {
    const variables = new Set<number>();
    for (const tile of this.stuck) {
      this.#table.survey(tile);
      for (const option of this.#options[tile]) if (this.#reaches(tile, option)) variables.add(option.variable);
    }
    return [...variables];
  }

  #remove(tile: number, isRuledOut: (variable: number) => boolean): boolean {
    this.#table.survey(tile);
    for (const option of this.#options[tile]) {
      if (isRuledOut(option.variable) || !this.#reaches(tile, option)) continue;
      this.#reasons[tile] = option;
      this.#table.remove(tile);
      return true;
    }
    return false;
  }

  #reaches(tile: number, { partner }: Option): boolean {
    this.#budget.spend(3);
    this.#table.survey(partner);
    return this.#table.joins(tile, partner);
  }
}
