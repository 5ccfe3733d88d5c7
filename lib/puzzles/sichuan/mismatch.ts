// Someone else's order of removal, held against ours.

import { count, quote } from "../../words.ts";
import type { Board } from "../board.ts";
import { bytes } from "../packed.ts";
import { obstacleFinder } from "./explain.ts";
import { cellsOf, DOT, isOnBoard, labelOfPair, readPairs } from "./pairs.ts";
import { IMPOSSIBLE, solve } from "./solver.ts";
import { describeObstacles } from "./story.ts";

export const ANY_ORDER = "SOLVABLE";

const stepsOf = (order: string): string[] => order.match(/\d+|[^\s,]/g) ?? [];

export function matches(answer: string, expected: string): boolean {
  if (expected === ANY_ORDER) return answer !== IMPOSSIBLE;
  return answer === expected || stepsOf(answer).join() === stepsOf(expected).join();
}

export function mismatch(board: Board, expected: string): string {
  const ours: number[] = [];
  solve(board, (pair) => ours.push(pair));
  const pairs = Array.from({ length: readPairs(board) }, (_, pair) => pair);
  const names = pairs.map((pair) => String(labelOfPair(pair)));
  if (expected === IMPOSSIBLE) {
    return `The board can be cleared${ours.length > 0 ? `, starting with ${names[ours[0]]}` : ": it has no tiles"}.`;
  }

  const theirs = expected === ANY_ORDER ? ours.map((pair) => names[pair]) : stepsOf(expected);
  let step = 0;
  for (; step < ours.length && theirs[step] === names[ours[step]]; step++) {
    for (const at of cellsOf(ours[step])) bytes[at] = DOT;
  }
  const left = pairs.filter(isOnBoard);
  const obstacles = obstacleFinder(left, board[0].length);
  const blocked = (pair: number): string => `${names[pair]} is blocked by ${describeObstacles(obstacles(pair))}`;

  const at = `At step ${step + 1},`;
  if (step === theirs.length) {
    const rest = `${count(left.length, "pair")} left`;
    if (step < ours.length) return `${at} the order has ended with ${rest}; ${names[ours[step]]} comes next.`;
    return `${at} no pair can be removed, with ${rest}: ${blocked(left[0])}.`;
  }
  const pair = names.indexOf(theirs[step]);
  if (pair < 0) return `${at} ${quote(theirs[step])} is not a label on the board.`;
  if (!isOnBoard(pair)) return `${at} ${names[pair]} has already been removed.`;
  if (obstacles(pair).length > 0) return `${at} ${blocked(pair)}.`;
  return `${at} ${names[pair]} is legal but not the smallest: ${names[ours[step]]} can be removed too.`;
}
