// Quick plays take turns with a search that can prove, and each turn is twice as long as the last.

import { Budget } from "../effort.ts";
import type { Result } from "../puzzle.ts";
import type { Deal } from "./deal.ts";
import { MoveSearch } from "./move-search.ts";
import { isDecidedByPairings, PairingSearch } from "./pairing-search.ts";
import { QuickPlays } from "./quick-plays.ts";
import type { Search } from "./search.ts";

export type Verdict = "SOLVABLE" | "IMPOSSIBLE" | "UNDECIDED";

export interface Finding {
  result: Result<Verdict>;
  /** The play that clears the deal, or else the longest that was found: two tiles to a move. */
  play: readonly number[];
}

const STEPS_PER_EFFORT = 90_000_000;
const FIRST_TURN_STEPS = 10_000;
/** How many times as long the turns of the search are as those of the quick plays. */
const SEARCH_SHARE = 12;

export function solve(deal: Deal, deadline?: number): Result<Verdict> {
  return decide(deal, budgetFor(deal, deadline)).result;
}

export function budgetFor({ settings }: Deal, deadline?: number): Budget {
  return new Budget(STEPS_PER_EFFORT * settings.effort, deadline);
}

/** The turns do not depend on the budget, so what a small one decides, a large one decides alike. */
export function decide(deal: Deal, budget: Budget): Finding {
  const plays = new QuickPlays(deal, budget);
  let search: Search | undefined;
  const longest = (): readonly number[] => (search && search.play.length > plays.play.length ? search : plays).play;
  for (let steps = FIRST_TURN_STEPS; budget.left > 0; steps *= 2) {
    if (plays.advance(steps)) return { result: { answer: "SOLVABLE" }, play: plays.play };
    search ??= isDecidedByPairings(deal) ? new PairingSearch(deal, budget) : new MoveSearch(deal, budget);
    const isSolvable = search.advance(SEARCH_SHARE * steps);
    if (isSolvable !== undefined) {
      return { result: { answer: isSolvable ? "SOLVABLE" : "IMPOSSIBLE" }, play: longest() };
    }
  }
  return { result: { answer: "UNDECIDED", proven: false }, play: longest() };
}
