import { Walks } from "../../room/walks.ts";
import type { Room } from "./room.ts";

/**
 * Some seats of a room that are safe together. Seats go by their cells.
 *
 * A clique is all the seats within half the distance of one cell, or of two neighbouring cells when the distance is
 * odd. Two seats are too close exactly when they share one, so a plan has at most one seat of each.
 */
export class Plan {
  readonly room: Room;
  readonly seats: number[] = [];
  readonly cliques: number[][] = [];
  /** By seat. */
  readonly cliquesOf: number[][];
  readonly worthOf: Float64Array;
  readonly #isTaken: Uint8Array;
  readonly #isFull: Uint8Array;

  constructor(room: Room) {
    const { cells, settings } = room;
    const isSeat = (cell: number): boolean => cells[cell] === "O" || cells[cell] === "P";
    const walks = new Walks(room);
    this.cliquesOf = Array.from(cells, () => []);
    for (let cell = 0; cell < cells.length; cell++) {
      if (isSeat(cell)) this.seats.push(cell);
      for (const middle of cells[cell] === "X" ? [] : middlesAt(cell, settings.distance, walks)) {
        this.#addClique(walks.within(middle, settings.distance >> 1).filter(isSeat));
      }
    }
    this.room = room;
    this.worthOf = new Float64Array(cells.length).fill(1);
    this.#isTaken = new Uint8Array(cells.length);
    this.#isFull = new Uint8Array(this.cliques.length);
  }

  has(seat: number): boolean {
    return this.#isTaken[seat] === 1;
  }

  isToStay(seat: number): boolean {
    return this.room.settings.seated === "stay" && this.room.cells[seat] === "P";
  }

  countIn(seats: number[]): number {
    return seats.filter((seat) => this.has(seat)).length;
  }

  worthIn(seats: number[]): number {
    return seats.reduce((sum, seat) => (this.has(seat) ? sum + this.worthOf[seat] : sum), 0);
  }

  hasRoomFor(seat: number): boolean {
    for (const clique of this.cliquesOf[seat]) if (this.#isFull[clique] === 1) return false;
    return !this.has(seat);
  }

  /** Takes each of them that there is room for, in order. */
  fill(seats: number[]): void {
    for (const seat of seats) if (this.hasRoomFor(seat)) this.#set(seat, 1);
  }

  /** Gives those that it had. */
  vacate(seats: number[]): number[] {
    const had = seats.filter((seat) => this.has(seat));
    for (const seat of had) this.#set(seat, 0);
    return had;
  }

  /** The seats, split into groups that have nothing to do with each other. */
  groupsOf(seats: number[]): number[][] {
    const left = new Set(seats);
    const groups: number[][] = [];
    for (const first of left) {
      const group = [first];
      left.delete(first);
      for (const seat of group) {
        for (const clique of this.cliquesOf[seat]) {
          for (const other of this.cliques[clique]) if (left.delete(other)) group.push(other);
        }
      }
      groups.push(group.sort((a, b) => a - b));
    }
    return groups;
  }

  #addClique(seats: number[]): void {
    if (seats.length < 2) return;
    for (const seat of seats) this.cliquesOf[seat].push(this.cliques.length);
    // The copy has no spare room, which would be most of a large hall's memory.
    this.cliques.push(seats.slice());
  }

  #set(seat: number, value: number): void {
    this.#isTaken[seat] = value;
    for (const clique of this.cliquesOf[seat]) this.#isFull[clique] = value;
  }
}

function middlesAt(cell: number, distance: number, walks: Walks): number[][] {
  if (distance % 2 === 0) return [[cell]];
  return walks.stepsFrom(cell).flatMap((next) => (next > cell ? [[cell, next]] : []));
}
