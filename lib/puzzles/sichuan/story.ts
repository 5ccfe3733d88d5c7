import { count, listed, place } from "../../words.ts";
import { type Position, positionOf, shownCells } from "../board.ts";
import { type Move, movesScene, type Play, panelsOf } from "../moves.ts";
import type { Checked, Explained } from "../puzzle.ts";
import { firstShown, type Mark, MOST_FINDINGS, type Scene, type Story, USUAL_PANELS } from "../story.ts";
import type { Explanation, Stuck } from "./explain.ts";
import type { Obstacle } from "./replay.ts";

export const describeObstacles = (obstacles: Obstacle[]): string =>
  listed(obstacles.map(({ label, at }) => `${label === "*" ? "a wall" : label} (${place(at)})`));

function describeMove({ label, path }: Move): string {
  const bend = path.length === 3 ? `, turning at ${place(path[1])}` : "";
  return `Remove ${label}: ${place(path[0])} to ${place(path[path.length - 1])}${bend}.`;
}

export function narrate({ explanation: { moves, stuck } }: Explained<string, Explanation>): string[] {
  if (moves.length + stuck.length === 0) return ["The board has no tiles."];
  return [
    ...moves.map((move, step) => `${step + 1}. ${describeMove(move)}`),
    ...stuck.map(({ label, blockedBy }) => `Stuck: ${label} is blocked by ${describeObstacles(blockedBy)}.`),
  ];
}

export function story({ given }: Checked, { explanation: { moves, stuck } }: Explained<string, Explanation>): Story {
  const cellsAfter = (steps: number): string[][] => {
    const cells = shownCells(given);
    for (const { path } of moves.slice(0, steps)) for (const [r, c] of path) cells[r][c] = ".";
    return cells;
  };
  const end = (note = ""): Scene => {
    const cells = cellsAfter(moves.length);
    const outcome = stuck.length > 0 ? `${count(stuck.length, "pair")} stuck` : "Cleared";
    return {
      caption: outcome + note + firstShown(stuck.length),
      cells,
      marks: stuckMarks(stuck.slice(0, MOST_FINDINGS), cells),
    };
  };
  const play: Play = { moves, cellsAfter, end, isCleared: stuck.length === 0 };
  return {
    verdict:
      stuck.length > 0
        ? `Impossible: ${count(stuck.length, "pair")} stuck after ${count(moves.length, "move")}.`
        : `Cleared in ${count(moves.length, "move")}.`,
    steps: moves.length,
    scene: (step) => (step < moves.length ? movesScene(play, step, step + 1, describeMove(moves[step])) : end()),
    overview: () => (stuck.length > 0 ? end().marks : []),
    panels: (most) => panelsOf(play, most, Math.ceil(moves.length / (Math.min(most, USUAL_PANELS) - 1))),
    legend: { wall: "wall", move: "path, numbered in order", trouble: "blocked route", blocker: "what blocks it" },
  };
}

/** Each route as far as it gets. */
function stuckMarks(stuck: Stuck[], cells: string[][]): Mark[] {
  const labels = cells.flat();
  const cols = cells[0].length;
  return stuck.flatMap(({ label, blockedBy }) => {
    const start = positionOf(labels.indexOf(String(label)), cols);
    return blockedBy.flatMap(({ at }, route): Mark[] => {
      const bend: Position = route === 0 ? [start[0], at[1]] : [at[0], start[1]];
      return [
        { kind: "trouble", points: start[0] === at[0] || start[1] === at[1] ? [start, at] : [start, bend, at] },
        { kind: "blocker", at },
      ];
    });
  });
}
