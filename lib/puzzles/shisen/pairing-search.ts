// Without gravity the order of moves does not matter, only who pairs with whom (de Bondt, arXiv 1203.6559).
// So each possible pair is a variable, and each play that sticks teaches a clause: one of its ways out is needed.

import type { Budget } from "../effort.ts";
import { type Clause, Clauses, isFalse, isTrue } from "./clauses.ts";
import type { Deal, Face } from "./deal.ts";
import { HopefulPlay, type Option } from "./hopeful-play.ts";
import type { Search } from "./search.ts";

/** With more tiles a face, there are too many ways to pair them. */
const MOST_TILES_A_FACE = 16;

export function isDecidedByPairings({ settings, faces }: Deal): boolean {
  return settings.gravity === "none" && faces.every(({ first, end }) => end - first <= MOST_TILES_A_FACE);
}

export class PairingSearch implements Search {
  play: readonly number[] = [];
  readonly #clauses: Clauses;
  readonly #hopeful: HopefulPlay;
  readonly #isRuledOut = (variable: number): boolean => this.#clauses.holds(isFalse(variable));

  constructor(deal: Deal, budget: Budget) {
    const options = deal.cells.map((): Option[] => []);
    const variables = deal.faces.reduce((next, face) => addOptions(face, next, options), 0);
    this.#clauses = new Clauses(variables, budget);
    this.#hopeful = new HopefulPlay(deal, options, budget);
    for (const { first, end } of deal.faces) {
      // Up to four, the partner of one tile settles the rest.
      for (let tile = first; tile < (end - first > 4 ? end : first + 1); tile++) this.#requireOne(options[tile]);
    }
  }

  advance(steps: number): boolean | undefined {
    const hopeful = this.#hopeful;
    const isSolvable = this.#clauses.solve({ objection: () => this.#objection(), guess: () => this.#guess() }, steps);
    if (isSolvable) this.play = [...new Set(hopeful.steps.flatMap(([tile, { partner }]) => [tile, partner]))];
    return isSolvable;
  }

  /** The tiles that stay even when every pairing is allowed. */
  neverFree(): number[] {
    this.#hopeful.clears(() => false);
    return this.#hopeful.stuck;
  }

  #objection(): Clause | undefined {
    return this.#hopeful.clears(this.#isRuledOut) ? undefined : this.#hopeful.waysOut().map(isTrue);
  }

  /** Makes the first pairing that the hopeful play only hopes for. When there is none, that play is real. */
  #guess(): number | undefined {
    const option = this.#hopeful.findStep(({ variable }) => !this.#clauses.holds(isTrue(variable)));
    return option && isTrue(option.variable);
  }

  #requireOne(options: Option[]): void {
    const variables = options.map(({ variable }) => variable);
    this.#clauses.add(variables.map(isTrue));
    for (const [i, one] of variables.entries()) {
      for (const other of variables.slice(0, i)) this.#clauses.add([isFalse(one), isFalse(other)]);
    }
  }
}

/** Gives the next unused variable. Among four tiles, a pair shares its variable with the other two. */
function addOptions({ first, end }: Face, next: number, options: Option[][]): number {
  const isFour = end - first === 4;
  let pairs = 0;
  for (let a = first; a < end; a++) {
    for (let b = a + 1; b < end; b++, pairs++) {
      const variable = next + (isFour ? Math.min(pairs, 5 - pairs) : pairs);
      options[a].push({ partner: b, variable });
      options[b].push({ partner: a, variable });
    }
  }
  return next + (isFour ? 3 : pairs);
}
