// What it means, at each seat of a sweep, to take it or to pass it by.

import type { Window } from "./front.ts";
import { PARTS, type Priced } from "./prices.ts";
import type { Zone } from "./zone.ts";

export const WINDOW_SEATS = 64;

/** A clique's seats after the present one. Its price is lost when all of them are ruled out. */
export interface Stake extends Window {
  price: number;
}

export interface Choice {
  /** The later seats that taking this one rules out. */
  rulesOut: Window;
  /** Its worth, less the prices of its own cliques, which it uses up. */
  gain: number;
  /** Its own cliques, which passing it by may lose; and the other cliques that taking it may lose. */
  own: Stake[];
  others: Stake[];
}

export function choicesOf(zone: Zone, cliques: Priced[]): Choice[] {
  const rulesOut = zone.cells.map((): Window => ({ low: 0, high: 0 }));
  for (const seats of zone.cliques) for (const seat of seats) addLater(rulesOut[seat], seats, seat);
  const choices = zone.worths.map(
    (worth, seat): Choice => ({ rulesOut: rulesOut[seat], gain: worth * PARTS, own: [], others: [] }),
  );
  // A seat can be ruled out only once the first seat that it is too close to has been reached.
  const firstRival = zone.cells.map((_, seat) => seat);
  for (const seats of zone.cliques) for (const seat of seats) firstRival[seat] = Math.min(firstRival[seat], seats[0]);

  for (const { seats, price } of cliques) {
    const last = seats[seats.length - 1];
    for (const seat of seats) choices[seat].gain -= price;
    let from = 0;
    for (const seat of seats) from = Math.max(from, firstRival[seat]);
    for (let seat = Math.min(from, seats[0]); seat <= last; seat++) {
      if (last - seat >= WINDOW_SEATS) continue;
      const stake = addLater({ low: 0, high: 0, price: price | 0 }, seats, seat);
      const { rulesOut, own, others } = choices[seat];
      if (seats.includes(seat)) own.push(stake);
      else if ((stake.low & rulesOut.low) !== 0 || (stake.high & rulesOut.high) !== 0) others.push(stake);
    }
  }
  return choices;
}

function addLater<W extends Window>(window: W, seats: number[], present: number): W {
  for (const seat of seats) {
    const bit = seat - present;
    if (bit >= 32) window.high |= 1 << bit;
    else if (bit > 0) window.low |= 1 << bit;
  }
  return window;
}
