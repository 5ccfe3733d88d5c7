import { count, figure, listed, place } from "../../words.ts";
import { type Position, positionOf, shownCells } from "../board.ts";
import type { Checked, Explained } from "../puzzle.ts";
import { firstShown, type Mark, MOST_FINDINGS, type Scene, type Story, USUAL_PANELS } from "../story.ts";
import type { Explanation, Move, Stuck } from "./explain.ts";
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
  const movesScene = (from: number, to: number, caption: string): Scene => ({
    caption,
    cells: cellsAfter(from),
    marks: moves.slice(from, to).map(({ path }, i) => ({ kind: "move", points: path, number: from + i + 1 })),
  });
  const end = (): Scene => {
    const cells = cellsAfter(moves.length);
    const caption = stuck.length > 0 ? `${count(stuck.length, "pair")} stuck${firstShown(stuck.length)}` : "Cleared";
    return { caption, cells, marks: stuckMarks(stuck.slice(0, MOST_FINDINGS), cells) };
  };
  return {
    verdict:
      stuck.length > 0
        ? `Impossible: ${count(stuck.length, "pair")} stuck after ${count(moves.length, "move")}.`
        : `Cleared in ${count(moves.length, "move")}.`,
    steps: moves.length,
    scene: (step) => (step < moves.length ? movesScene(step, step + 1, describeMove(moves[step])) : end()),
    panels(most) {
      const ending = stuck.length > 0 || moves.length === 0 ? [end()] : [];
      const each = Math.ceil(moves.length / (Math.min(most, USUAL_PANELS) - ending.length));
      const scenes: Scene[] = [];
      for (let from = 0; from < moves.length; from += each) {
        const to = Math.min(from + each, moves.length);
        const caption =
          to === from + 1 ? `Move ${to}: ${moves[from].label}` : `Moves ${figure(from + 1)}–${figure(to)}`;
        scenes.push(movesScene(from, to, caption));
      }
      return [...scenes, ...ending];
    },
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
