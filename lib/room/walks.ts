// Two people are too close when a walk of at most `distance` steps joins them: across and down, and round partitions.

import type { Rule } from "../puzzles/rules.ts";
import type { Floor } from "./floor.ts";

export const DISTANCE: Rule<number> = {
  meaning: "people are too close when a walk of this many steps joins them",
  usual: 2,
  least: 1,
  most: 4,
};

export class Walks {
  readonly #floor: Floor;
  /** By cell, the last walk that reached it. */
  readonly #reachedBy: Int32Array;
  #walk = 0;

  constructor(floor: Floor) {
    this.#floor = floor;
    this.#reachedBy = new Int32Array(floor.cells.length);
  }

  /** In reading order. */
  stepsFrom(cell: number): number[] {
    const { cols, cells } = this.#floor;
    const col = cell % cols;
    const steps: number[] = [];
    if (cell >= cols && cells[cell - cols] !== "X") steps.push(cell - cols);
    if (col > 0 && cells[cell - 1] !== "X") steps.push(cell - 1);
    if (col + 1 < cols && cells[cell + 1] !== "X") steps.push(cell + 1);
    if (cell + cols < cells.length && cells[cell + cols] !== "X") steps.push(cell + cols);
    return steps;
  }

  /** A shortest walk that passes nobody, with both its ends. There must be one within this many steps. */
  between(from: number, to: number, steps: number): number[] {
    const nearestFirst = this.within([to], steps, "P").filter((cell) => cell === to || this.#floor.cells[cell] !== "P");
    const walk = [from];
    for (let at = from; at !== to; walk.push(at)) {
      const next = this.stepsFrom(at);
      at = nearestFirst.find((cell) => next.includes(cell)) ?? to;
    }
    return walk;
  }

  /** The cells within this many steps of any start, nearest first. A walk ends at a cell that holds `stop`. */
  within(starts: number[], steps: number, stop?: string): number[] {
    const walk = ++this.#walk;
    const reached = [...starts];
    for (const start of starts) this.#reachedBy[start] = walk;
    for (let step = 0, next = 0; step < steps; step++) {
      for (const end = reached.length; next < end; next++) {
        if (step > 0 && this.#floor.cells[reached[next]] === stop) continue;
        for (const cell of this.stepsFrom(reached[next])) {
          if (this.#reachedBy[cell] !== walk) reached.push(cell);
          this.#reachedBy[cell] = walk;
        }
      }
    }
    return reached;
  }
}
