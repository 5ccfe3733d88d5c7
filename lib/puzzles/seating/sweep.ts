// Goes through the seats in order, keeping for each set of seats that are ruled out ahead the best plan so far.
// A plan whose promise falls short of the goal is dropped, which loses nothing. If no other is dropped, the sweep is exact.

import { allIfZero } from "../bits.ts";
import type { Budget } from "../effort.ts";
import type { Choice, Stake } from "./choices.ts";
import { Front } from "./front.ts";

export interface Swept {
  /** The best plan that it found that reaches the goal. */
  seats?: number[];
  isExact: boolean;
}

export interface Aim {
  /** In parts of a person, as is the goal. */
  bound: number;
  goal: number;
  /** About how many plans it keeps. */
  width: number;
  /** Whether to stop at once when there are more. */
  mustBeExact?: boolean;
}

const SEATS_PER_CHECKPOINT = 30;
/** The share of its width that a full front is cut to, so that it is not cut at every seat. */
const NARROWED = 0.75;
const STEPS_PER_SEAT = 100;

type Checkpoint = Pick<Front, "origin" | "taken">;

export function sweep(choices: Choice[], { bound, goal, width, mustBeExact }: Aim, budget: Budget): Swept {
  const checkpoints: Checkpoint[] = [];
  let front = new Front();
  let next = new Front();
  let isExact = true;
  front.reset(1);
  front.offer(0, 0, bound, 0, 0);
  for (const [seat, choice] of choices.entries()) {
    if (front.size === 0) return { isExact };
    const isFull = front.size > width;
    if (isFull && mustBeExact) return { isExact: false };
    isExact &&= !isFull;
    if (isFull) front.narrow(NARROWED * width);
    advance(front, next, choice, goal, 1 << (seat % SEATS_PER_CHECKPOINT));
    budget.spend(front.size + STEPS_PER_SEAT);
    [front, next] = [next, front];
    if ((seat + 1) % SEATS_PER_CHECKPOINT === 0 || seat + 1 === choices.length) checkpoints.push(checkpointOf(front));
  }
  // Past the last seat nothing is ruled out, so one plan is left at most.
  return { seats: front.size > 0 ? traceBack(checkpoints) : undefined, isExact };
}

/** `bit` marks this seat as taken. */
function advance(front: Front, next: Front, { rulesOut, gain, own, others }: Choice, goal: number, bit: number): void {
  const { low, high, promise, origin, taken, size } = front;
  next.reset(2 * size);
  for (let at = 0; at < size; at++) {
    const isFree = (low[at] & 1) === 0;
    const ifPassed = isFree ? promise[at] - priceOfLost(own, low[at], high[at]) : promise[at];
    if (ifPassed >= goal) next.offer(nextLow(low[at], high[at]), high[at] >>> 1, ifPassed, origin[at], taken[at]);
    if (!isFree) continue;
    const newLow = low[at] | rulesOut.low;
    const newHigh = high[at] | rulesOut.high;
    const lost = priceOfLost(others, newLow, newHigh) - priceOfLost(others, low[at], high[at]);
    const ifTaken = promise[at] + gain - lost;
    if (ifTaken >= goal) next.offer(nextLow(newLow, newHigh), newHigh >>> 1, ifTaken, origin[at], taken[at] | bit);
  }
}

/** The window moves on by a seat. */
function nextLow(low: number, high: number): number {
  return (low >>> 1) | (high << 31);
}

function priceOfLost(stakes: Stake[], low: number, high: number): number {
  let price = 0;
  for (let i = 0; i < stakes.length; i++) {
    const stake = stakes[i];
    price += stake.price & allIfZero((stake.low & ~low) | (stake.high & ~high));
  }
  return price;
}

function checkpointOf(front: Front): Checkpoint {
  const checkpoint = { origin: front.origin.slice(0, front.size), taken: front.taken.slice(0, front.size) };
  for (let at = 0; at < front.size; at++) front.origin[at] = at;
  front.taken.fill(0, 0, front.size);
  return checkpoint;
}

function traceBack(checkpoints: Checkpoint[]): number[] {
  const seats: number[] = [];
  for (let stretch = checkpoints.length - 1, at = 0; stretch >= 0; stretch--) {
    const { origin, taken } = checkpoints[stretch];
    for (let bit = 0; bit < SEATS_PER_CHECKPOINT; bit++) {
      if (taken[at] & (1 << bit)) seats.push(stretch * SEATS_PER_CHECKPOINT + bit);
    }
    at = origin[at];
  }
  return seats;
}
