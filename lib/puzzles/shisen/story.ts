import { count, figure, listed, place, printable } from "../../words.ts";
import { positionOf } from "../board.ts";
import { type Move, movesScene, type Play, panelsOf } from "../moves.ts";
import type { Explained } from "../puzzle.ts";
import { firstShown, type Mark, MOST_FINDINGS, type Scene, type Story } from "../story.ts";
import type { Deal } from "./deal.ts";
import type { Explanation } from "./explain.ts";
import { Replay } from "./replay.ts";
import type { Verdict } from "./solver.ts";

type Found = Explained<Verdict, Explanation>;

const MOST_NAMED = 8;

function describeMove({ label, path }: Move): string {
  const bends = path.length > 2 ? `, with ${count(path.length - 2, "bend")}` : "";
  return `Remove ${printable(String(label))}: ${place(path[0])} to ${place(path[path.length - 1])}${bends}.`;
}

function verdictOf({ answer, explanation: { moves, left } }: Found): string {
  if (answer === "SOLVABLE") return `Cleared in ${count(moves.length, "move")}.`;
  if (moves.length === 0 && answer === "IMPOSSIBLE") return "Impossible: there is no first move.";
  const best = `The longest play found leaves ${count(left, "tile")}.`;
  return answer === "IMPOSSIBLE" ? `Impossible: no play clears it. ${best}` : `The search gave up. ${best}`;
}

export function narrate(found: Found): string[] {
  const { moves, neverFree } = found.explanation;
  const lines = [verdictOf(found)];
  if (neverFree.length > 0) {
    const named = neverFree.slice(0, MOST_NAMED).map((at) => `(${place(at)})`);
    const all = neverFree.length > MOST_NAMED ? [...named, `${figure(neverFree.length - MOST_NAMED)} more`] : named;
    lines.push(`No play can ever remove the tiles at ${listed(all)}.`);
  }
  return [...lines, ...moves.map((move, step) => `${step + 1}. ${describeMove(move)}`)];
}

export function story(deal: Deal, found: Found): Story {
  const { moves, left, neverFree } = found.explanation;
  const replay = new Replay(deal);
  const cellsAfter = (steps: number): string[][] => replay.goTo(moves, steps).cells;
  const overview = (): Mark[] => neverFree.slice(0, MOST_FINDINGS).map((at) => ({ kind: "blocker", at }));
  const end = (note = ""): Scene => ({
    caption: (left > 0 ? `${count(left, "tile")} left` : "Cleared") + note + firstShown(neverFree.length),
    cells: cellsAfter(moves.length),
    marks: overview(),
  });
  const play: Play = { moves, cellsAfter, end, isCleared: left === 0 };
  const tilesFall = deal.settings.gravity !== "none";
  return {
    verdict: verdictOf(found),
    steps: moves.length,
    scene: (step) => (step < moves.length ? movesScene(play, step, step + 1, describeMove(moves[step])) : end()),
    overview,
    originOf(step, at) {
      const tile = replay.goTo(moves, step).tileAt(at);
      if (tile >= 0) return positionOf(deal.cells[tile], deal.cols);
      return tilesFall ? undefined : at;
    },
    panels: (most) => panelsOf(play, most, tilesFall ? 1 : moves.length),
    legend: { wall: "wall", move: "path, numbered in order", blocker: "no play can remove it" },
  };
}
