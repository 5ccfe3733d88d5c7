// Remove pairs of equal tiles, smallest label first, along paths with at most one bend.
//
// A pair has two routes: each of its tiles starts one, along its row and then along its partner's column.
// A blocked route waits on the first tile in its way and goes on from there when that tile is removed,
// so no route is walked twice. A removal never blocks anything, so a free pair stays free.

import { LETTER } from "../alphabet.ts";
import type { Board } from "../board.ts";
import { codes } from "../cells.ts";
import { bytes } from "../packed.ts";
import { anyFree, setFree, takeSmallestFree, treeFor } from "./free-pairs.ts";
import { DOT, readPairs, STAR } from "./pairs.ts";
import { space } from "./space.ts";

export const IMPOSSIBLE = "IMPOSSIBLE";

const NOBODY = -1;
/** Stands for the corners of a pair that is free. */
const FREED = -2;

/** Marks in `bytes` a tile that some route waits on. `waiting` is good for those cells alone. */
const AWAITED = 0;

/** By cell, the first route that waits on the tile there. The codes have been read, so their space is free. */
const waiting = codes;

export function solve(board: Board, onMove?: (pair: number) => void): string {
  const pairs = readPairs(board);
  const cols = board[0].length;
  const tree = treeFor(pairs);
  const { tiles, labels, corners } = space;
  for (let tile = 0; tile < 2 * pairs; tile += 2) {
    const across = (tiles[tile + 1] % cols) - (tiles[tile] % cols);
    corners[tile] = tiles[tile] + across;
    corners[tile + 1] = tiles[tile + 1] - across;
  }
  for (let route = 0; route < 2 * pairs; route++) advance(route, tiles[route], cols, tree);
  const order = new Array<number>(pairs);
  let removed = 0;
  while (anyFree()) {
    const pair = takeSmallestFree(tree);
    onMove?.(pair);
    order[removed++] = labels[2 * pair];
    remove(tiles[2 * pair], cols, tree);
    remove(tiles[2 * pair + 1], cols, tree);
  }
  return removed < pairs ? IMPOSSIBLE : spell(order);
}

function remove(cell: number, cols: number, tree: number): void {
  let route = firstWaitingAt(cell);
  bytes[cell] = DOT;
  while (route !== NOBODY) {
    const next = space.nextWaiting[route];
    advance(route, cell, cols, tree);
    route = next;
  }
}

const firstWaitingAt = (cell: number): number => (bytes[cell] === AWAITED ? waiting[cell] : NOBODY);

function advance(route: number, from: number, cols: number, tree: number): void {
  const { tiles, corners, nextWaiting } = space;
  const corner = corners[route];
  if (corner === FREED) return;
  const end = tiles[route ^ 1];
  const stop = walk(from, corner, end, cols);
  if (stop === end) {
    corners[route] = corners[route ^ 1] = FREED;
    setFree(tree, route >> 1);
  } else if (bytes[stop] !== STAR) {
    nextWaiting[route] = firstWaitingAt(stop);
    bytes[stop] = AWAITED;
    waiting[stop] = route;
  }
}

/** The first taken cell after `from` on a route: `end` itself when nothing is in the way. */
export function walk(from: number, corner: number, end: number, cols: number): number {
  let at = from;
  if (Math.abs(corner - at) < cols) {
    const across = sign(corner - at);
    while (at !== corner) {
      at += across;
      if (bytes[at] !== DOT) return at;
    }
  }
  const down = sign(end - at) * cols;
  do at += down;
  while (bytes[at] === DOT);
  return at;
}

/** -1 for a negative number and 1 for any other. */
const sign = (value: number): number => (value >> 31) | 1;

function spell(order: number[]): string {
  if (order[0] < LETTER) return order.join(" ");
  for (let step = 0; step < order.length; step++) order[step] += 64 - LETTER;
  return String.fromCharCode.apply(null, order);
}
