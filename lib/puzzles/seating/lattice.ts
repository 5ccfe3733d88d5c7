import type { Plan } from "./plan.ts";

/** By distance, the densest plan of an endless room: the seats where `row + slope × col` is a multiple of `period`. */
const LATTICES: Record<number, { slope: number; period: number }> = {
  1: { slope: 1, period: 2 },
  2: { slope: 2, period: 5 },
  3: { slope: 3, period: 8 },
  4: { slope: 5, period: 13 },
};

/** Fills the seats from the best position and mirror image of the lattice. The seated come first, and gaps last. */
export function fillFromLattice(plan: Plan, seats: number[]): void {
  const { cols, settings } = plan.room;
  const { slope, period } = LATTICES[settings.distance];
  const seated = seats.filter((seat) => plan.isToStay(seat));
  let bestWorth = 0;
  let best: number[] = [];
  for (const across of new Set([slope, period - slope])) {
    for (let offset = 0; offset < period; offset++) {
      const isOn = (seat: number): boolean => (Math.floor(seat / cols) + across * (seat % cols)) % period === offset;
      for (const some of [seated.filter(isOn), seated, seats.filter(isOn), seats]) plan.fill(some);
      const worth = plan.worthIn(seats);
      const taken = plan.vacate(seats);
      if (worth > bestWorth) best = taken;
      bestWorth = Math.max(bestWorth, worth);
    }
  }
  plan.fill(best);
}
