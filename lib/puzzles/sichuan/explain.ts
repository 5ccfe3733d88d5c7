import type { Label } from "../alphabet.ts";
import type { Move } from "../moves.ts";
import type { Explained } from "../puzzle.ts";
import { labelOfPair, type Pairs } from "./pairs.ts";
import { type Obstacle, Replay } from "./replay.ts";
import { play, spell } from "./solver.ts";

export interface Stuck {
  label: Label;
  /** The first obstacle on each of the pair's one or two routes, seen from its first tile in reading order. */
  blockedBy: Obstacle[];
}

export interface Explanation {
  moves: Move[];
  stuck: Stuck[];
}

export function explain(pairs: Pairs, deadline?: number): Explained<string, Explanation> {
  const order = play(pairs, deadline);
  const replay = new Replay(pairs);
  const moves: Move[] = [];
  for (const pair of order) {
    moves.push({ label: labelOfPair(pairs, pair), path: replay.pathOf(pair) });
    replay.remove(pair);
  }
  const stuck = replay
    .pairsLeft()
    .map((pair) => ({ label: labelOfPair(pairs, pair), blockedBy: replay.obstaclesOf(pair) }));
  return { answer: spell(pairs, order), explanation: { moves, stuck } };
}
