// Someone else's order of removal, held against ours.

import { count, quote } from "../../words.ts";
import { labelOfPair, type Pairs } from "./pairs.ts";
import { Replay } from "./replay.ts";
import { IMPOSSIBLE, play } from "./solver.ts";
import { describeObstacles } from "./story.ts";

export const ANY_ORDER = "SOLVABLE";

const stepsOf = (order: string): string[] => order.match(/\d+|[^\s,]/g) ?? [];

export function matches(answer: string, expected: string): boolean {
  if (expected === ANY_ORDER) return answer !== IMPOSSIBLE;
  return answer === expected || stepsOf(answer).join() === stepsOf(expected).join();
}

export function mismatch(pairs: Pairs, expected: string): string {
  const ours = play(pairs);
  const names = Array.from({ length: pairs.count }, (_, pair) => String(labelOfPair(pairs, pair)));
  if (expected === IMPOSSIBLE) {
    return `The board can be cleared${ours.length > 0 ? `, starting with ${names[ours[0]]}` : ": it has no tiles"}.`;
  }

  const theirs = expected === ANY_ORDER ? ours.map((pair) => names[pair]) : stepsOf(expected);
  const replay = new Replay(pairs);
  let step = 0;
  while (step < ours.length && theirs[step] === names[ours[step]]) replay.remove(ours[step++]);
  const left = replay.pairsLeft();
  const blocked = (pair: number): string =>
    `${names[pair]} is blocked by ${describeObstacles(replay.obstaclesOf(pair))}`;

  const at = `At step ${step + 1},`;
  if (step === theirs.length) {
    const rest = `${count(left.length, "pair")} left`;
    if (step < ours.length) return `${at} the order has ended with ${rest}; ${names[ours[step]]} comes next.`;
    return `${at} no pair can be removed, with ${rest}: ${blocked(left[0])}.`;
  }
  const pair = names.indexOf(theirs[step]);
  if (pair < 0) return `${at} ${quote(theirs[step])} is not a label on the board.`;
  if (!replay.holds(pair)) return `${at} ${names[pair]} has already been removed.`;
  if (replay.obstaclesOf(pair).length > 0) return `${at} ${blocked(pair)}.`;
  return `${at} ${names[pair]} is legal but not the smallest: ${names[ours[step]]} can be removed too.`;
}
