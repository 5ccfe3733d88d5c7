// A zone that is too wide to be swept whole is planned anew block by block, across and down in turn.

import type { Budget } from "../effort.ts";
import { Random } from "../random.ts";
import { choicesOf } from "./choices.ts";
import type { Plan } from "./plan.ts";
import { boundOf, PARTS, priced, roundsWithin, stepsPerRound, totalOf } from "./prices.ts";
import { sweep } from "./sweep.ts";
import type { Zone, Zoning } from "./zone.ts";

const ROUNDS = 1500;
/** At the greatest distance, a block of this breadth still fits a sweep's window. */
const BLOCK = { breadth: 14, length: 60, rounds: 20, width: 150 };
/** Cutting a block out and preparing its sweep take about as long as this many rounds. */
const ROUNDS_OF_OVERHEAD = 60;

/** Improves the plan for about this many steps, and gives a bound on its worth. */
export function fillWide(plan: Plan, zone: Zone, zoning: Zoning, steps: number, budget: Budget): number {
  const isOn = budget.turnOf(steps);
  const bound = boundOf(priced(zone, Math.min(ROUNDS, roundsWithin(steps, zone)), budget));
  const seats = zone.cells.toSorted((a, b) => a - b);
  const random = new Random(0, 0);
  for (let pass = 0; isOn() && plan.worthIn(seats) < bound; pass++) {
    for (const block of blocksOf(seats, plan.room.cols, pass % 2 === 0, random)) {
      if (isOn()) improve(plan, block, zoning, budget);
    }
  }
  return bound;
}

function blocksOf(seats: number[], cols: number, areUpright: boolean, random: Random): number[][] {
  const height = areUpright ? BLOCK.length : BLOCK.breadth;
  const width = areUpright ? BLOCK.breadth : BLOCK.length;
  const top = random.below(height);
  const left = random.below(width);
  const blocks: number[][] = [];
  for (const seat of seats) {
    const down = Math.floor((Math.floor(seat / cols) + top) / height);
    const across = Math.floor(((seat % cols) + left) / width);
    const block = down * (cols + 1) + across;
    blocks[block] ??= [];
    blocks[block].push(seat);
  }
  const filled = blocks.filter(Boolean);
  return Array.from(random.order(filled.length), (i) => filled[i]);
}

/** Plans a block among the people around it. A plan that is only as good is taken too, for a change. */
function improve(plan: Plan, block: number[], zoning: Zoning, budget: Budget): void {
  const goal = plan.worthIn(block) * PARTS;
  const before = plan.vacate(block);
  const zone = zoning.zoneOf(block.filter((seat) => plan.hasRoomFor(seat)));
  const cliques = priced(zone, BLOCK.rounds, budget);
  const { seats } = sweep(choicesOf(zone, cliques), { bound: totalOf(cliques), goal, width: BLOCK.width }, budget);
  plan.fill(seats?.map((seat) => zone.cells[seat]) ?? before);
  budget.spend(ROUNDS_OF_OVERHEAD * (block.length + stepsPerRound(zone)));
}
