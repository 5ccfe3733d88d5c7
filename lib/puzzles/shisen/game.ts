import type { Layout } from "./deal.ts";
import { Gravity } from "./gravity.ts";
import { Table } from "./table.ts";

/** A deal in play. Tiles keep their order as they fall, so the position depends only on which of them are gone. */
export class Game {
  readonly table: Table;
  /** The tiles that are gone, two to a move. */
  readonly played: number[] = [];
  readonly #tiles: number;
  readonly #gravity: Gravity | undefined;
  /** A bit for each tile that is gone, sixteen to a number. */
  readonly #gone: number[];

  constructor(layout: Layout) {
    this.table = new Table(layout);
    this.#tiles = layout.cells.length;
    this.#gravity = layout.settings.gravity === "none" ? undefined : new Gravity(layout, this.table);
    this.#gone = Array.from({ length: (this.#tiles + 15) >> 4 }, () => 0);
  }

  get isCleared(): boolean {
    return this.played.length === this.#tiles;
  }

  /** Equal keys are equal positions. A hash would not do for a proof. */
  get key(): string {
    return String.fromCharCode(...this.#gone);
  }

  holds(tile: number): boolean {
    return (this.#gone[tile >> 4] & (1 << (tile & 15))) === 0;
  }

  /** Writes the tiles of this range that are still there into the list, and counts them. */
  listHeld(first: number, end: number, list: Int32Array): number {
    let count = 0;
    for (let tile = first; tile < end; tile++) {
      list[count] = tile;
      count += 1 - ((this.#gone[tile >> 4] >> (tile & 15)) & 1);
    }
    return count;
  }

  /** How many tiles hold this one up. */
  levelOf(tile: number): number {
    return this.#gravity?.levels[tile] ?? 0;
  }

  /** Whether no tile would fall if this one went. */
  isOnTop(tile: number): boolean {
    return !this.#gravity || (this.played.length > 0 && this.#gravity.isOnTop(tile));
  }

  move(a: number, b: number): void {
    if (this.played.length === 0) this.#gravity?.settle();
    this.#remove(a);
    this.#remove(b);
  }

  undo(): void {
    this.#putBackLast();
    this.#putBackLast();
    if (this.played.length === 0) this.#gravity?.unsettle();
  }

  /** Goes to the position after this many moves of a play. */
  replay(play: readonly number[], moves: number): void {
    let shared = 0;
    while (shared < 2 * moves && this.played[shared] === play[shared]) shared++;
    while (this.played.length > shared) this.undo();
    for (let at = this.played.length; at < 2 * moves; at += 2) this.move(play[at], play[at + 1]);
  }

  #remove(tile: number): void {
    this.played.push(tile);
    this.#gone[tile >> 4] ^= 1 << (tile & 15);
    if (this.#gravity) this.#gravity.remove(tile);
    else this.table.remove(tile);
  }

  #putBackLast(): void {
    const tile = this.played.pop() as number;
    this.#gone[tile >> 4] ^= 1 << (tile & 15);
    if (this.#gravity) this.#gravity.putBack(tile);
    else this.table.putBack(tile);
  }
}
