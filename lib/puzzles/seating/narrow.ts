// A zone that is narrow enough to be swept whole.

import type { Budget } from "../effort.ts";
import { choicesOf } from "./choices.ts";
import type { Plan } from "./plan.ts";
import { boundOf, PARTS, priced, roundsWithin, totalOf } from "./prices.ts";
import { sweep } from "./sweep.ts";
import type { Zone } from "./zone.ts";

const ROUNDS = { rough: 150, fine: 1500 };
/** How many plans each sweep may keep. Past the last, a sweep that is not exact seldom seats anyone more. */
const WIDTHS = { first: 100, firstExact: 20_000, second: 1000, mostExact: 2 ** 19, last: 24_000 };
/** No sweep visits more plans than this, whatever the effort, as it keeps a thirtieth of them. */
const MOST_STEPS_A_SWEEP = 500_000_000;

/**
 * Improves the plan in about this many steps, and gives a bound on its worth, which is its own if that is proven.
 * Each narrow sweep raises the goal, and so prunes the exact one after it. Most rooms end in the first two.
 */
export function fillNarrow(plan: Plan, zone: Zone, steps: number, budget: Budget): number {
  const end = budget.spent + steps;
  const worth = (): number => plan.worthIn(zone.cells);
  const widthWithin = (most: number): number => {
    const affordable = Math.min(end - budget.spent, MOST_STEPS_A_SWEEP) / zone.cells.length;
    return Math.max(WIDTHS.first, Math.min(most, Math.floor(affordable)));
  };
  const sweeperFor = (rounds: number) => {
    const cliques = priced(zone, Math.min(rounds, roundsWithin(steps, zone)), budget);
    const choices = choicesOf(zone, cliques);
    const proves = (width: number, mustBeExact = false): boolean => {
      const aim = { bound: totalOf(cliques), goal: (worth() + 1) * PARTS, width: widthWithin(width), mustBeExact };
      const { seats, isExact } = sweep(choices, aim, budget);
      if (seats) {
        plan.vacate(zone.cells);
        plan.fill(seats.map((seat) => zone.cells[seat]));
      }
      return isExact;
    };
    return { proves, bound: boundOf(cliques) };
  };

  const start = worth();
  const rough = sweeperFor(ROUNDS.rough);
  if (rough.proves(WIDTHS.first) || rough.proves(WIDTHS.firstExact, true)) return worth();
  const fine = sweeperFor(ROUNDS.fine);
  if (fine.proves(WIDTHS.second) || fine.proves(WIDTHS.mostExact, true)) return worth();
  // Where no sweep has beaten the lattice, the room is as good as bare, and a wide sweep is left to a higher effort.
  const { effort } = plan.room.settings;
  if ((worth() > start || effort > 1) && fine.proves(Math.min(WIDTHS.mostExact, effort * WIDTHS.last))) return worth();
  return Math.min(rough.bound, fine.bound);
}
