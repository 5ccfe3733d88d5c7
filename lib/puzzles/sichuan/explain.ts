import type { Label } from "../alphabet.ts";
import { type Board, type Position, positionOf } from "../board.ts";
import { bytes } from "../packed.ts";
import { cellsOf, DOT, isOnBoard, labelOfPair, readPairs } from "./pairs.ts";
import { solve, walk } from "./solver.ts";

export interface Move {
  label: Label;
  /** The two tiles, with the bend between them if there is one. */
  path: Position[];
}

export interface Obstacle {
  /** "*" for a wall. */
  label: Label;
  at: Position;
}

export interface Stuck {
  label: Label;
  /** The first obstacle on each of the pair's one or two routes, seen from its first tile in reading order. */
  blockedBy: Obstacle[];
}

export interface Explanation {
  moves: Move[];
  stuck: Stuck[];
}

export function explain(board: Board): { answer: string; explanation: Explanation } {
  const pairs = readPairs(board);
  const cols = board[0].length;
  const moves: Move[] = [];
  const answer = solve(board, (pair) => {
    const open = routesOf(pair, cols).find((route) => route.stop === cellsOf(pair)[1]) as Route;
    moves.push({ label: labelOfPair(pair), path: open.path.map((at) => positionOf(at, cols)) });
  });
  const left = Array.from({ length: pairs }, (_, pair) => pair).filter(isOnBoard);
  const obstacles = obstacleFinder(left, cols);
  const stuck = left.map((pair) => ({ label: labelOfPair(pair), blockedBy: obstacles(pair) }));
  return { answer, explanation: { moves, stuck } };
}

interface Route {
  path: number[];
  /** The first taken cell on the way, on the board as it stands. */
  stop: number;
}

/** Along the row first, then down the column first. */
function routesOf(pair: number, cols: number): Route[] {
  const [first, second] = cellsOf(pair);
  const across = (second % cols) - (first % cols);
  const [upper, lower] = [first + across, second - across];
  const rowFirst = walk(first, upper, second, cols);
  if (upper === first || upper === second) return [{ path: [first, second], stop: rowFirst }];
  let stop = first + cols;
  while (stop !== lower && bytes[stop] === DOT) stop += cols;
  return [
    { path: [first, upper, second], stop: rowFirst },
    { path: [first, lower, second], stop: bytes[stop] === DOT ? walk(lower, second, second, cols) : stop },
  ];
}

/** Gives what blocks a pair on the board as it stands, among these pairs and the walls. Nothing blocks a free pair. */
export function obstacleFinder(pairs: number[], cols: number): (pair: number) => Obstacle[] {
  const owners = new Map<number, number>();
  for (const pair of pairs) for (const at of cellsOf(pair)) owners.set(at, pair);
  return (pair) => {
    const stops = routesOf(pair, cols).map((route) => route.stop);
    if (stops.includes(cellsOf(pair)[1])) return [];
    return stops.map((at) => {
      const owner = owners.get(at);
      return { label: owner === undefined ? "*" : labelOfPair(owner), at: positionOf(at, cols) };
    });
  };
}
