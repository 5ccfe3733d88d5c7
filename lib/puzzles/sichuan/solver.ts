// Remove pairs of equal tiles, smallest label first, along paths with at most one bend.
//
// A pair has two routes: each of its tiles starts one, along its row and then along its partner's column.
// A blocked route waits on the first tile in its way and goes on from there when that tile is removed, so no route is
// walked twice. An empty stretch stays empty: a route that crosses a long one leaves signposts, by which later ones leap.

import { checkDeadline } from "../../errors.ts";
import { Code } from "../alphabet.ts";
import { max, min, sign } from "../bits.ts";
import { MOST_CELLS } from "../board.ts";
import { cellBytes } from "../packed.ts";
import type { Result } from "../puzzle.ts";
import { PairSet } from "./pair-set.ts";
import { Ground, type Pairs } from "./pairs.ts";

export const IMPOSSIBLE = "IMPOSSIBLE";

export const play = createSolver();

export function solve(pairs: Pairs, deadline?: number): Result<string> {
  return { answer: spell(pairs, play(pairs, deadline)) };
}

function createSolver() {
  const MOVES_PER_CLOCK_READING = 1024;
  const NOBODY = -1;
  const BLOCKED = -1;
  /** Shorter stretches are crossed as quickly as they are signposted. */
  const LONG_STRETCH = 100;

  const ground = cellBytes();
  const tiles = new Int32Array(MOST_CELLS);
  /** By route, the cell where it turns, and the cell from which it goes on. Route `t` starts at tile `t`. */
  const corners = new Int32Array(MOST_CELLS);
  const reached = new Int32Array(MOST_CELLS);
  /** By cell, the first route that waits on it, for ever at a wall; and by route, the next that waits with it. */
  const waiting = new Int32Array(MOST_CELLS);
  const nextWaiting = new Int32Array(MOST_CELLS);
  /** By cell of a signpost, the last cell of its stretch, and the step that leads there. */
  const ahead = new Int32Array(MOST_CELLS);
  const steps = new Int16Array(MOST_CELLS);
  /** The pairs that have a route which is not known to be blocked. */
  const candidates = new PairSet();

  /** The pairs in the order of their removal, as far as it goes. */
  function play(pairs: Pairs, deadline?: number): number[] {
    const { count, cols } = pairs;
    setUp(pairs);
    const order = new Array<number>(count);
    let moves = 0;
    while (!candidates.isEmpty) {
      const pair = candidates.takeSmallest();
      if (!arrives(cols, 2 * pair) && !arrives(cols, 2 * pair + 1)) continue;
      order[moves++] = pair;
      remove(tiles[2 * pair]);
      remove(tiles[2 * pair + 1]);
      if (moves % MOVES_PER_CLOCK_READING === 0) checkDeadline(deadline);
    }
    return moves < count ? order.slice(0, moves) : order;
  }

  function setUp({ rows, cols, count, tiles: given, ground: start }: Pairs): void {
    ground.set(start.subarray(0, rows * cols));
    candidates.reset(count);
    for (let tile = 0; tile < 2 * count; tile += 2) {
      const first = given[tile];
      const second = given[tile + 1];
      const across = (second % cols) - (first % cols);
      tiles[tile] = reached[tile] = first;
      tiles[tile + 1] = reached[tile + 1] = second;
      corners[tile] = first + across;
      corners[tile + 1] = second - across;
      ground[first] = ground[second] = Ground.Tile;
      waiting[first] = waiting[second] = NOBODY;
      candidates.add(tile >> 1);
    }
  }

  /** Takes a route as far as it goes, and leaves it waiting there unless that is its end. */
  function arrives(cols: number, route: number): boolean {
    if (reached[route] === BLOCKED) return false;
    const end = tiles[route ^ 1];
    const stop = walk(cols, reached[route], corners[route], end);
    if (stop === end) return true;
    reached[route] = BLOCKED;
    nextWaiting[route] = waiting[stop];
    waiting[stop] = route;
    return false;
  }

  function remove(cell: number): void {
    ground[cell] = Ground.Empty;
    for (let route = waiting[cell]; route !== NOBODY; route = nextWaiting[route]) {
      reached[route] = cell;
      if (ground[tiles[route]] === Ground.Tile) candidates.add(route >> 1);
    }
  }

  /** The first taken cell after `from` on a route: `end` itself when nothing is in the way. */
  function walk(cols: number, from: number, corner: number, end: number): number {
    if (Math.abs(corner - from) >= cols) return cross(from, end, sign(end - from) * cols);
    const stop = cross(from, corner, sign(corner - from));
    return stop !== from && isTaken(stop) ? stop : cross(corner, end, sign(end - corner) * cols);
  }

  /** The first taken cell after `from` in a straight line, or else `to`. */
  function cross(from: number, to: number, step: number): number {
    let at = from;
    while (at !== to) {
      do at = (at + step) | 0;
      while (ground[at] === Ground.Empty && at !== to);
      if (ground[at] !== Ground.Signpost) break;
      if (steps[at] === step) at = step > 0 ? min(ahead[at], to) : max(ahead[at], to);
    }
    if (Math.abs(at - from) > LONG_STRETCH * Math.abs(step)) signpost(from, at - step, step);
    return at;
  }

  function isTaken(cell: number): boolean {
    return ground[cell] !== Ground.Empty && ground[cell] !== Ground.Signpost;
  }

  /** They stand ever further apart, so that they are few, and a route that joins the stretch anywhere soon meets one. */
  function signpost(from: number, last: number, step: number): void {
    for (let distance = 1; distance < (last - from) / step; distance *= 4) {
      const cell = from + distance * step;
      ground[cell] = Ground.Signpost;
      steps[cell] = step;
      ahead[cell] = last;
    }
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
