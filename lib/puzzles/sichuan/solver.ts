// Remove pairs of equal tiles, smallest label first, along paths with at most one bend.
//
// A pair has two routes: each of its tiles starts one, along its row and then along its partner's column.
// A blocked route waits on the first tile in its way and goes on from there when that tile is removed,
// so no route is walked twice. A removal never blocks anything, so a free pair stays free.

import { checkDeadline } from "../../errors.ts";
import { Code } from "../alphabet.ts";
import { sign } from "../bits.ts";
import { MOST_CELLS } from "../board.ts";
import { cellBytes } from "../packed.ts";
import type { Result } from "../puzzle.ts";
import { FreePairs } from "./free-pairs.ts";
import { Ground, type Pairs } from "./pairs.ts";

export const IMPOSSIBLE = "IMPOSSIBLE";

export const play = createSolver();

export function solve(pairs: Pairs, deadline?: number): Result<string> {
  return { answer: spell(pairs, play(pairs, deadline)) };
}

function createSolver() {
  const MOVES_PER_CLOCK_READING = 1024;
  const NOBODY = -1;
  /** Stands for the corners of a pair that is free. */
  const FREED = -2;

  const ground = cellBytes();
  const tiles = new Int32Array(MOST_CELLS);
  /** By route, the cell where it turns. A route has the number of the tile that starts it. */
  const corners = new Int32Array(MOST_CELLS);
  /** By cell of an awaited tile, the first route that waits on it; and by route, the next that waits with it. */
  const waiting = new Int32Array(MOST_CELLS);
  const nextWaiting = new Int32Array(MOST_CELLS);
  const free = new FreePairs();

  /** The pairs in the order of their removal, as far as it goes. */
  function play(pairs: Pairs, deadline?: number): number[] {
    const { count, cols } = pairs;
    setUp(pairs);
    for (let route = 0; route < 2 * count; route++) advance(cols, route, tiles[route]);
    const order = new Array<number>(count);
    let moves = 0;
    while (!free.isEmpty) {
      const pair = free.takeSmallest();
      order[moves++] = pair;
      remove(cols, tiles[2 * pair]);
      remove(cols, tiles[2 * pair + 1]);
      if (moves % MOVES_PER_CLOCK_READING === 0) checkDeadline(deadline);
    }
    return moves < count ? order.slice(0, moves) : order;
  }

  function setUp({ rows, cols, count, tiles: given, ground: start }: Pairs): void {
    ground.set(start.subarray(0, rows * cols));
    free.reset(count);
    for (let tile = 0; tile < 2 * count; tile += 2) {
      const first = given[tile];
      const second = given[tile + 1];
      const across = (second % cols) - (first % cols);
      tiles[tile] = first;
      tiles[tile + 1] = second;
      corners[tile] = first + across;
      corners[tile + 1] = second - across;
      ground[first] = ground[second] = Ground.Tile;
    }
  }

  function remove(cols: number, cell: number): void {
    let route = firstWaitingAt(cell);
    ground[cell] = Ground.Empty;
    while (route !== NOBODY) {
      const next = nextWaiting[route];
      advance(cols, route, cell);
      route = next;
    }
  }

  function firstWaitingAt(cell: number): number {
    return ground[cell] === Ground.Awaited ? waiting[cell] : NOBODY;
  }

  function advance(cols: number, route: number, from: number): void {
    const corner = corners[route];
    if (corner === FREED) return;
    const end = tiles[route ^ 1];
    const stop = walk(cols, from, corner, end);
    if (stop === end) {
      corners[route] = corners[route ^ 1] = FREED;
      free.add(route >> 1);
    } else if (ground[stop] !== Ground.Wall) {
      nextWaiting[route] = firstWaitingAt(stop);
      waiting[stop] = route;
      ground[stop] = Ground.Awaited;
    }
  }

  /** The first taken cell after `from` on a route: `end` itself when nothing is in the way. */
  function walk(cols: number, from: number, corner: number, end: number): number {
    let at = from;
    if (Math.abs(corner - at) < cols) {
      const across = sign(corner - at);
      while (at !== corner) {
        at += across;
        if (ground[at] !== Ground.Empty) return at;
      }
    }
    const down = sign(end - at) * cols;
    do at += down;
    while (ground[at] === Ground.Empty);
    return at;
  }

  return play;
}

/** Takes the list over, and writes the labels in it. */
export function spell({ count, labels }: Pairs, order: number[]): string {
  if (order.length < count) return IMPOSSIBLE;
  const isLettered = labels[0] > Code.Letter;
  const toCharacter = isLettered ? "A".charCodeAt(0) - 1 - Code.Letter : 0;
  for (let step = 0; step < count; step++) order[step] = labels[2 * order[step]] + toCharacter;
  return isLettered ? String.fromCharCode.apply(null, order) : order.join(" ");
}
