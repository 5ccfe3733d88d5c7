// What the puzzles that remove pairs of tiles have in common.

import { count, figure } from "../words.ts";
import type { Label } from "./alphabet.ts";
import type { Position } from "./board.ts";
import type { Mark, Scene } from "./story.ts";

export interface Move {
  label: Label;
  /** The two tiles and the bends between them, as the board stands at that move. */
  path: Position[];
}

/** A play as pictures need it. */
export interface Play {
  moves: Move[];
  cellsAfter(steps: number): string[][];
  /** The scene after the last move. `note` goes in its caption. */
  end(note?: string): Scene;
  isCleared: boolean;
}

const MOST_PANELS = 80;

export function movesScene({ moves, cellsAfter }: Play, from: number, to: number, caption: string): Scene {
  const marks = moves
    .slice(from, to)
    .map(({ path }, i): Mark => ({ kind: "move", points: path, number: from + i + 1 }));
  return { caption, cells: cellsAfter(from), marks };
}

/** A panel has up to `mostMoves` moves. When the panels run out, the last shows the end. */
export function panelsOf(play: Play, mostPanels: number, mostMoves: number): Scene[] {
  const { moves } = play;
  const scenes: Scene[] = [];
  let from = 0;
  while (from < moves.length && scenes.length < Math.min(mostPanels, MOST_PANELS) - 1) {
    const to = from + countDrawable(moves.slice(from, from + mostMoves), play.cellsAfter(from));
    const caption = to === from + 1 ? `Move ${to}: ${moves[from].label}` : `Moves ${figure(from + 1)}–${figure(to)}`;
    scenes.push(movesScene(play, from, to, caption));
    from = to;
  }
  if (from < moves.length) return [...scenes, play.end(`, ${count(moves.length - from, "move")} later`)];
  return play.isCleared && moves.length > 0 ? scenes : [...scenes, play.end()];
}

/** How many of the moves can be drawn on these cells before a path meets a tile or another path. */
function countDrawable(moves: Move[], cells: string[][]): number {
  const used = new Set<string>();
  for (const [i, { path }] of moves.entries()) {
    const within = cellsWithin(path);
    if (within.some(([r, c]) => (cells[r]?.[c] ?? ".") !== "." || used.has(`${r},${c}`))) return i;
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
