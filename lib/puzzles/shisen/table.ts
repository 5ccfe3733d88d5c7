import type { Position } from "../board.ts";
import { type Layout, LONGEST_SIDE } from "./deal.ts";
import { Lines } from "./lines.ts";

/** Round the board lies a ring for paths, and round that a fence. */
const MARGIN = 2;
const PLACES = LONGEST_SIDE + 2 * MARGIN;

/** Tiles that can be taken off and put back. */
export class Table {
  readonly #row: Int32Array;
  readonly #col: Int32Array;
  readonly #across: Lines;
  readonly #down: Lines;
  readonly #mayBendTwice: boolean;

  constructor(layout: Layout) {
    const { rows, cols, settings, walls, cells } = layout;
    const height = rows + 2 * MARGIN;
    const width = cols + 2 * MARGIN;
    this.#row = new Int32Array(cells.length);
    this.#col = new Int32Array(cells.length);
    this.#across = new Lines(height, width, this.#row, this.#col);
    this.#down = new Lines(width, height, this.#col, this.#row);
    this.#mayBendTwice = settings.bends === 2;
    this.#fence(height, width, settings.outside === "yes" ? 0 : 1);
    for (const wall of walls) this.#take(Math.floor(wall / cols) + MARGIN, (wall % cols) + MARGIN);
    this.deal(layout);
  }

  /** Puts every tile where it starts. None may be on the table. */
  deal({ cols, cells }: Layout): void {
    for (let tile = 0; tile < cells.length; tile++) {
      this.setPlace(tile, Math.floor(cells[tile] / cols), cells[tile] % cols);
      this.putBack(tile);
    }
  }

  positionOf(tile: number): Position {
    return [this.#row[tile] - MARGIN, this.#col[tile] - MARGIN];
  }

  isAt(tile: number, [row, col]: Position): boolean {
    return this.#row[tile] === row + MARGIN && this.#col[tile] === col + MARGIN;
  }

  distance(a: number, b: number): number {
    return distance(this.positionOf(a), this.positionOf(b));
  }

  /** The tile keeps its place, and paths to that place can still be asked for. */
  remove(tile: number): void {
    this.#across.clear(this.#row[tile], this.#col[tile]);
    this.#down.clear(this.#col[tile], this.#row[tile]);
  }

  putBack(tile: number): void {
    this.#take(this.#row[tile], this.#col[tile]);
  }

  /** Says where the tile is, and leaves it to the caller which cells are taken. */
  setPlace(tile: number, row: number, col: number): void {
    this.#row[tile] = row + MARGIN;
    this.#col[tile] = col + MARGIN;
  }

  /** Notes how far the tile can go each way. One survey serves for all its pairs, until the board changes. */
  survey(tile: number): void {
    const row = this.#row[tile];
    const col = this.#col[tile];
    this.#across.survey(tile, row, col);
    this.#down.survey(tile, col, row);
  }

  /** Whether a path joins two surveyed tiles. Most pairs can reach no column in common, and no row. */
  joins(a: number, b: number): boolean {
    const across = this.#across.reach[a] & this.#across.reach[b];
    const down = this.#down.reach[a] & this.#down.reach[b];
    if ((across | down) === 0) return false;
    if (!this.#mayBendTwice) return this.#joinsWithOneBend(a, b);
    return (
      (across !== 0 && this.#across.crosses(a, b, 0, PLACES)) || (down !== 0 && this.#down.crosses(a, b, 0, PLACES))
    );
  }

  /** Two tiles that are joined, with the bends between them: the fewest, and then the shortest way. */
  pathOf(a: number, b: number): Position[] {
    const start = this.positionOf(a);
    const end = this.positionOf(b);
    const paths: Position[][] = [];
    for (let place = 0; place < PLACES; place++) {
      const via = place - MARGIN;
      if (this.#across.crosses(a, b, place, place)) paths.push([start, [start[0], via], [end[0], via], end]);
      if (this.#down.crosses(a, b, place, place)) paths.push([start, [via, start[1]], [via, end[1]], end]);
    }
    return paths.map(withoutRepeats).sort((p, q) => p.length - q.length || lengthOf(p) - lengthOf(q))[0];
  }

  /** Such a path crosses the rows in the column of one of the tiles, unless they share a row. */
  #joinsWithOneBend(a: number, b: number): boolean {
    const row = this.#row[a];
    if (row === this.#row[b]) return this.#down.crosses(a, b, row, row);
    return (
      this.#across.crosses(a, b, this.#col[a], this.#col[a]) || this.#across.crosses(a, b, this.#col[b], this.#col[b])
    );
  }

  #take(row: number, col: number): void {
    this.#across.take(row, col);
    this.#down.take(col, row);
  }

  #fence(height: number, width: number, inset: number): void {
    for (let row = 0; row < height; row++) {
      this.#take(row, inset);
      this.#take(row, width - 1 - inset);
    }
    for (let col = 0; col < width; col++) {
      this.#take(inset, col);
      this.#take(height - 1 - inset, col);
    }
  }
}

const distance = (a: Position, b: Position): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

const withoutRepeats = (path: Position[]): Position[] =>
  path.filter((point, i) => i === 0 || distance(path[i - 1], point) > 0);

const lengthOf = (path: Position[]): number =>
  path.slice(1).reduce((sum, point, i) => sum + distance(path[i], point), 0);
