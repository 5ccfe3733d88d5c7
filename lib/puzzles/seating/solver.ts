// Seat as many as can be. People who should stay come first: each is worth more than all the empty seats near their group.

import { Budget } from "../effort.ts";
import type { Result } from "../puzzle.ts";
import { WINDOW_SEATS } from "./choices.ts";
import { fillFromLattice } from "./lattice.ts";
import { fillNarrow } from "./narrow.ts";
import { Plan } from "./plan.ts";
import { boundOf, priced, roundsWithin } from "./prices.ts";
import type { Room } from "./room.ts";
import { fillWide } from "./wide.ts";
import { type Zone, Zoning } from "./zone.ts";

const HEAD_COUNT_ROUNDS = 100;
const STEPS_PER_EFFORT = 80_000_000;

export function solve(room: Room, deadline?: number): Result<number> {
  return planFor(room, budgetFor(room, deadline)).result;
}

export function budgetFor({ settings }: Room, deadline?: number): Budget {
  return new Budget(STEPS_PER_EFFORT * settings.effort, deadline);
}

export function planFor(room: Room, budget: Budget): { result: Result<number>; plan: Plan } {
  const plan = new Plan(room);
  settleSeated(plan);
  const zoning = new Zoning(plan);
  const open = plan.seats.filter((seat) => plan.hasRoomFor(seat));
  let seatsLeft = open.length;
  let isProven = true;
  let spare = 0;
  // The small groups come first, and what they do not use goes to the large ones.
  for (const group of plan.groupsOf(open).sort((a, b) => a.length - b.length)) {
    const steps = (budget.left * group.length) / seatsLeft;
    const zone = zoning.zoneOf(group);
    fillFromLattice(plan, group);
    const isNarrow = zone.span < WINDOW_SEATS;
    const bound = isNarrow ? fillNarrow(plan, zone, steps, budget) : fillWide(plan, zone, zoning, steps, budget);
    const doubt = bound - plan.worthIn(group);
    isProven &&= doubt === 0;
    if (doubt > 0) spare += morePeopleAtMost(plan, zone, doubt, steps, budget);
    seatsLeft -= group.length;
  }
  const answer = plan.countIn(plan.seats);
  return { result: isProven ? { answer } : { answer, proven: false, atMost: answer + spare }, plan };
}

/**
 * The best plan keeps no fewer of any seated group than this one, so it has no more extra people than extra worth.
 * Where seated people are worth much, a bound on people alone may be lower.
 */
function morePeopleAtMost(plan: Plan, zone: Zone, doubt: number, steps: number, budget: Budget): number {
  if (zone.worths.every((worth) => worth === 1)) return doubt;
  const heads = { ...zone, worths: zone.worths.map(() => 1) };
  const bound = boundOf(priced(heads, Math.min(HEAD_COUNT_ROUNDS, roundsWithin(steps, zone)), budget));
  return Math.min(doubt, bound - plan.countIn(zone.cells));
}

/** Seats those who are too close to nobody, and raises the worth of the others. */
function settleSeated(plan: Plan): void {
  const { cells } = plan.room;
  const seated = plan.seats.filter((seat) => plan.isToStay(seat));
  for (const group of plan.groupsOf(seated)) {
    if (group.length === 1) plan.fill(group);
    const emptySeats = new Set<number>();
    for (const seat of group) {
      for (const clique of plan.cliquesOf[seat]) {
        for (const near of plan.cliques[clique]) if (cells[near] === "O") emptySeats.add(near);
      }
    }
    for (const seat of group) plan.worthOf[seat] += emptySeats.size;
  }
}
