import type { Label } from "../alphabet.ts";
import { type Position, positionOf, shownCells } from "../board.ts";
import type { Moved } from "../puzzle.ts";
import { Ground, labelOfPair, type Pairs } from "./pairs.ts";

export interface Obstacle {
  /** "*" for a wall. */
  label: Label;
  at: Position;
}

interface Route {
  path: number[];
  /** The first taken cell on the way. */
  stop: number;
}

/** A board of its own on which moves are made one by one, to tell what is open and what is in the way. */
export class Replay {
  readonly #pairs: Pairs;
  readonly #ground: Uint8Array;
  /** By cell of a tile, its pair. */
  readonly #owners: Int32Array;

  constructor(pairs: Pairs) {
    this.#pairs = pairs;
    this.#ground = pairs.ground.slice(0, pairs.rows * pairs.cols);
    this.#owners = new Int32Array(this.#ground.length);
    for (let tile = 0; tile < 2 * pairs.count; tile++) {
      this.#ground[pairs.tiles[tile]] = Ground.Tile;
      this.#owners[pairs.tiles[tile]] = tile >> 1;
    }
  }

  holds(pair: number): boolean {
    return this.#ground[this.#pairs.tiles[2 * pair]] === Ground.Tile;
  }

  pairsLeft(): number[] {
    return Array.from({ length: this.#pairs.count }, (_, pair) => pair).filter((pair) => this.holds(pair));
  }

  remove(pair: number): void {
    const { tiles } = this.#pairs;
    this.#ground[tiles[2 * pair]] = this.#ground[tiles[2 * pair + 1]] = Ground.Empty;
  }

  /** Empty for a pair that is blocked. */
  pathOf(pair: number): Position[] {
    const open = this.#routesOf(pair).find(({ path, stop }) => stop === path.at(-1));
    return open?.path.map((at) => positionOf(at, this.#pairs.cols)) ?? [];
  }

  /** Empty for a pair that is free. */
  obstaclesOf(pair: number): Obstacle[] {
    const routes = this.#routesOf(pair);
    if (routes.some(({ path, stop }) => stop === path.at(-1))) return [];
    return routes.map(({ stop }) => ({
      label: this.#ground[stop] === Ground.Wall ? "*" : labelOfPair(this.#pairs, this.#owners[stop]),
      at: positionOf(stop, this.#pairs.cols),
    }));
  }

  /** Along the row first, then down the column first. */
  #routesOf(pair: number): Route[] {
    const { tiles, cols } = this.#pairs;
    const first = tiles[2 * pair];
    const second = tiles[2 * pair + 1];
    const across = (second % cols) - (first % cols);
    const bends = across === 0 || first + across === second ? [[]] : [[first + across], [second - across]];
    return bends.map((bend) => [first, ...bend, second]).map((path) => ({ path, stop: this.#stopOn(path) }));
  }

  #stopOn([start, ...points]: number[]): number {
    const { cols } = this.#pairs;
    let at = start;
    for (const point of points) {
      const step = Math.sign(point - at) * (Math.abs(point - at) < cols ? 1 : cols);
      do at += step;
      while (at !== point && this.#ground[at] === Ground.Empty);
      if (this.#ground[at] !== Ground.Empty) break;
    }
    return at;
  }
}

export function move(pairs: Pairs, ...ends: [Position, Position]): Moved | undefined {
  const [a, b] = ends.map(([row, col]) => pairs.tiles.subarray(0, 2 * pairs.count).indexOf(row * pairs.cols + col));
  const path = a >= 0 && b === (a ^ 1) ? new Replay(pairs).pathOf(a >> 1) : [];
  if (path.length === 0) return undefined;
  const cells = shownCells(pairs.given);
  for (const [row, col] of ends) cells[row][col] = ".";
  return { path, cells };
}
