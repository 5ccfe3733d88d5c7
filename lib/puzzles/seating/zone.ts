import type { Plan } from "./plan.ts";

/** Some seats as a problem of their own, numbered from 0 in the order in which they are swept. */
export interface Zone {
  cells: number[];
  worths: number[];
  /** Each in rising order. */
  cliques: number[][];
  /** The farthest apart that two seats of a clique are in that order. */
  span: number;
}

const OUTSIDE = -1;

/** Cuts zones out of one room. */
export class Zoning {
  readonly #plan: Plan;
  /** By cell, its seat's number in the zone that is being cut. */
  readonly #numbers: Int32Array;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#numbers = new Int32Array(plan.room.cells.length).fill(OUTSIDE);
  }

  /** Sweeps along the longer side. `seats` come in reading order. */
  zoneOf(seats: number[]): Zone {
    const { cols } = this.#plan.room;
    const touched = new Set<number[]>();
    for (const seat of seats) for (const clique of this.#plan.cliquesOf[seat]) touched.add(this.#plan.cliques[clique]);
    const byColumn = seats.toSorted((a, b) => (a % cols) - (b % cols) || a - b);
    const cells = this.#number(byColumn, touched) < this.#number(seats, touched) ? byColumn : seats;
    const span = this.#number(cells, touched);
    const cliques = Array.from(touched, (clique) => this.#membersOf(clique)).filter(({ length }) => length > 1);
    for (const cell of cells) this.#numbers[cell] = OUTSIDE;
    return { cells, worths: cells.map((cell) => this.#plan.worthOf[cell]), cliques, span };
  }

  /** Numbers the cells in this order, and gives the span. */
  #number(cells: number[], cliques: Iterable<number[]>): number {
    const numbers = this.#numbers;
    for (let seat = 0; seat < cells.length; seat++) numbers[cells[seat]] = seat;
    let span = 0;
    for (const clique of cliques) {
      let first = cells.length;
      let last = 0;
      for (const cell of clique) {
        if (numbers[cell] !== OUTSIDE) first = Math.min(first, numbers[cell]);
        last = Math.max(last, numbers[cell]);
      }
      span = Math.max(span, last - first);
    }
    return span;
  }

  #membersOf(clique: number[]): number[] {
    const seats = clique.map((cell) => this.#numbers[cell]).sort((a, b) => a - b);
    return seats[0] === OUTSIDE ? seats.slice(seats.lastIndexOf(OUTSIDE) + 1) : seats;
  }
}
