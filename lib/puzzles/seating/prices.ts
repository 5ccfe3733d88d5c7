// An upper bound. Give each clique a price, so that the cliques of every seat cost at least what it is worth. A plan
// uses a clique at most once, so it is worth no more than all the prices. The lowest such prices solve a linear program.

import type { Budget } from "../effort.ts";
import type { Zone } from "./zone.ts";

/** Prices are whole numbers of this part of a person, so that a proof involves no rounding. */
export const PARTS = 4096;

export interface Priced {
  seats: number[];
  price: number;
}

export const totalOf = (cliques: Priced[]): number => cliques.reduce((sum, { price }) => sum + price, 0);

/** A step is about as long as two members of a clique take. */
export const stepsPerRound = ({ cliques }: Zone): number => cliques.reduce((sum, { length }) => sum + length / 2, 1);

export const boundOf = (cliques: Priced[]): number => Math.floor(totalOf(cliques) / PARTS);

const FEWEST_ROUNDS = 20;

/** Prices get a third of a zone's steps at most. */
export const roundsWithin = (steps: number, zone: Zone): number =>
  Math.max(FEWEST_ROUNDS, steps / 3 / stepsPerRound(zone));

/** The prices are sound after any number of rounds, and lower after more. */
export function priced(zone: Zone, rounds: number, budget: Budget): Priced[] {
  const prices = estimate(zone, rounds, budget);
  const cliques = zone.cliques.map((seats, i) => ({ seats, price: Math.round(prices[i] * PARTS) }));
  const shortfall = zone.worths.map((worth) => worth * PARTS);
  for (const { seats, price } of cliques) for (const seat of seats) shortfall[seat] -= price;
  for (const clique of cliques) {
    const change = clique.seats.reduce((most, seat) => Math.max(most, shortfall[seat]), -clique.price);
    clique.price += change;
    for (const seat of clique.seats) shortfall[seat] -= change;
  }
  const alone = shortfall.map((price, seat) => ({ seats: [seat], price }));
  return [...cliques, ...alone].filter(({ price }) => price > 0);
}

/**
 * Primal-dual hybrid gradient, where `shares` is the fractional plan that the prices answer to. A clique's price moves
 * in steps that are in scale with its dearest seat, or those of seated people would take thousands of rounds to arrive.
 */
function estimate({ worths, cliques }: Zone, rounds: number, budget: Budget): Float64Array {
  const sizes = new Int32Array(cliques.map(({ length }) => length));
  const members = new Int32Array(sizes.reduce((sum, size) => sum + size, 0));
  for (let clique = 0, at = 0; clique < cliques.length; clique++) {
    for (const seat of cliques[clique]) members[at++] = seat;
  }
  const scales = cliques.map((seats) => seats.reduce((most, seat) => Math.max(most, worths[seat]), 1));
  const priceSteps = new Float64Array(scales.map((scale, clique) => scale / sizes[clique]));
  const inertia = new Float64Array(worths.length).fill(1);
  for (const [clique, seats] of cliques.entries()) for (const seat of seats) inertia[seat] += scales[clique];
  const prices = new Float64Array(cliques.length);
  const shares = new Float64Array(worths.length);
  const ahead = new Float64Array(worths.length);
  const costs = new Float64Array(worths.length);
  for (let round = 0; round < rounds; round++) {
    for (let seat = 0; seat < shares.length; seat++) {
      const share = Math.max(0, Math.min(1, shares[seat] + (worths[seat] - costs[seat]) / inertia[seat]));
      ahead[seat] = 2 * share - shares[seat];
      shares[seat] = share;
      costs[seat] = 0;
    }
    for (let clique = 0, start = 0; clique < sizes.length; start += sizes[clique++]) {
      const end = start + sizes[clique];
      let use = 0;
      for (let at = start; at < end; at++) use += ahead[members[at]];
      const price = Math.max(0, prices[clique] + (use - 1) * priceSteps[clique]);
      prices[clique] = price;
      for (let at = start; at < end; at++) costs[members[at]] += price;
    }
    budget.spend(members.length >> 1);
  }
  return prices;
}
