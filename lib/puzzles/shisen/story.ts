import { count, figure, listed, place, printable } from "../../words.ts";
import type { Position } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import { firstShown, type Mark, MOST_FINDINGS, type Scene, type Story } from "../story.ts";
import { type Deal, EMPTY, labelsOf, WALL } from "./deal.ts";
import type { Explanation, Move } from "./explain.ts";
import { Game } from "./game.ts";
import type { Verdict } from "./solver.ts";

type Found = Explained<Verdict, Explanation>;

const MOST_PANELS = 80;
const MOST_NAMED = 8;

function describeMove({ label, path }: Move): string {
  const bends = path.length > 2 ? `, with ${count(path.length - 2, "bend")}` : "";
  return `Remove ${printable(String(label))}: ${place(path[0])} to ${place(path[path.length - 1])}${bends}.`;
}

export function verdictOf({ answer, explanation: { moves, left } }: Found): string {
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
  const cellsAfter = replayOf(deal, moves);
  const movesScene = (from: number, to: number, caption: string): Scene => ({
    caption,
    cells: cellsAfter(from),
    marks: moves.slice(from, to).map(({ path }, i) => ({ kind: "move", points: path, number: from + i + 1 })),
  });
  const end = (note = ""): Scene => ({
    caption: left > 0 ? `${count(left, "tile")} left${note}${firstShown(neverFree.length)}` : `Cleared${note}`,
    cells: cellsAfter(moves.length),
    marks: neverFree.slice(0, MOST_FINDINGS).map((at): Mark => ({ kind: "blocker", at })),
  });
  return {
    verdict: verdictOf(found),
    steps: moves.length,
    scene: (step) => (step < moves.length ? movesScene(step, step + 1, describeMove(moves[step])) : end()),
    panels(most) {
      const scenes: Scene[] = [];
      let from = 0;
      while (from < moves.length && scenes.length < Math.min(most, MOST_PANELS) - 1) {
        const to = from + movesInOnePanel(cellsAfter(from), moves.slice(from), deal);
        scenes.push(movesScene(from, to, to === from + 1 ? `Move ${to}` : `Moves ${figure(from + 1)}–${figure(to)}`));
        from = to;
      }
      if (from < moves.length) return [...scenes, end(`, ${count(moves.length - from, "move")} later`)];
      return left > 0 || moves.length === 0 ? [...scenes, end()] : scenes;
    },
    legend: { wall: "wall", move: "path, numbered in order", blocker: "no play can remove it" },
  };
}

/** Gives the cells after any number of the moves. */
function replayOf(deal: Deal, moves: Move[]): (steps: number) => string[][] {
  const game = new Game(deal);
  const labels = labelsOf(deal);
  const tiles = [...labels.keys()];
  const tileAt = (at: Position): number => tiles.findIndex((tile) => game.holds(tile) && game.table.isAt(tile, at));
  return (steps) => {
    while (game.played.length > 2 * steps) game.undo();
    for (const { path } of moves.slice(game.played.length / 2, steps))
      game.move(tileAt(path[0]), tileAt(path[path.length - 1]));
    const cells = Array.from({ length: deal.rows }, () => new Array<string>(deal.cols).fill(EMPTY));
    for (const wall of deal.walls) cells[Math.floor(wall / deal.cols)][wall % deal.cols] = WALL;
    for (const tile of tiles.filter((each) => game.holds(each))) {
      const [row, col] = game.table.positionOf(tile);
      cells[row][col] = String(labels[tile]);
    }
    return cells;
  };
}

/** The first moves that can all be drawn on these cells: no path meets a tile or another path, and no tile has fallen. */
function movesInOnePanel(cells: string[][], moves: Move[], { settings }: Deal): number {
  if (settings.gravity !== "none") return 1;
  const used = new Set<string>();
  for (const [i, { path }] of moves.entries()) {
    const within = cellsWithin(path);
    if (within.some(([r, c]) => (cells[r]?.[c] ?? EMPTY) !== EMPTY || used.has(`${r},${c}`))) return i;
    for (const cell of within) used.add(String(cell));
  }
  return moves.length;
}

/** Without its two ends. */
function cellsWithin([start, ...points]: Position[]): Position[] {
  const cells: Position[] = [];
  let [r, c] = start;
  for (const [row, col] of points) {
    while (r !== row || c !== col) {
      r += Math.sign(row - r);
      c += Math.sign(col - c);
      cells.push([r, c]);
    }
  }
  return cells.slice(0, -1);
}
