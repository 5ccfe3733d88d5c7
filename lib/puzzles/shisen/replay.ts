import { type Position, positionOf } from "../board.ts";
import { EMPTY, WALL } from "../faces.ts";
import type { Move } from "../moves.ts";
import type { Moved } from "../puzzle.ts";
import { type Deal, labelsOf } from "./deal.ts";
import { Game } from "./game.ts";

/** A deal that is played by the places of its tiles, and shown as cells. */
export class Replay {
  readonly game: Game;
  readonly #deal: Deal;
  readonly #labels: string[];

  constructor(deal: Deal) {
    this.game = new Game(deal);
    this.#deal = deal;
    this.#labels = labelsOf(deal).map(String);
  }

  get cells(): string[][] {
    const { rows, cols, walls } = this.#deal;
    const cells = Array.from({ length: rows }, () => new Array<string>(cols).fill(EMPTY));
    for (const [row, col] of walls.map((wall) => positionOf(wall, cols))) cells[row][col] = WALL;
    for (const [tile, label] of this.#labels.entries()) {
      const [row, col] = this.game.table.positionOf(tile);
      if (this.game.holds(tile)) cells[row][col] = label;
    }
    return cells;
  }

  /** -1 where there is none. */
  tileAt(at: Position): number {
    return this.#labels.findIndex((_, tile) => this.game.holds(tile) && this.game.table.isAt(tile, at));
  }

  /** Goes to the position after this many of the moves, which must be the same ones each time. */
  goTo(moves: Move[], steps: number): this {
    const { game } = this;
    while (game.played.length > 2 * steps) game.undo();
    for (const { path } of moves.slice(game.played.length / 2, steps)) {
      game.move(this.tileAt(path[0]), this.tileAt(path[path.length - 1]));
    }
    return this;
  }
}

export function move(deal: Deal, from: Position, to: Position): Moved | undefined {
  const replay = new Replay(deal);
  const { table } = replay.game;
  const a = replay.tileAt(from);
  const b = replay.tileAt(to);
  const isPair = a !== b && deal.faces.some(({ first, end }) => Math.min(a, b) >= first && Math.max(a, b) < end);
  if (!isPair) return undefined;
  table.survey(a);
  table.survey(b);
  if (!table.joins(a, b)) return undefined;
  const path = table.pathOf(a, b);
  replay.game.move(a, b);
  return { path, cells: replay.cells };
}
