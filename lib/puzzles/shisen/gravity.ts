import type { Layout } from "./deal.ts";
import type { Table } from "./table.ts";

/** A stretch of a line between walls, along which tiles fall. Its lists start at the end that they fall to. */
interface Chute {
  rows: number[];
  cols: number[];
  /** The tiles that are still there. */
  tiles: number[];
}

/** Moves the tiles of a table as others go and come back. They must come back in the reverse order. */
export class Gravity {
  readonly #layout: Layout;
  readonly #table: Table;
  readonly #chutes: Chute[];
  readonly #chuteOf: Chute[] = [];
  /** By tile, how many lie under it in its chute; or did, when it went. */
  readonly levels: Int32Array;

  constructor(layout: Layout, table: Table) {
    this.#layout = layout;
    this.#table = table;
    this.#chutes = chutesOf(layout);
    this.levels = new Int32Array(layout.cells.length);
    for (const chute of this.#chutes) {
      for (const [level, tile] of chute.tiles.entries()) {
        this.#chuteOf[tile] = chute;
        this.levels[tile] = level;
      }
    }
  }

  isOnTop(tile: number): boolean {
    return this.levels[tile] === this.#chuteOf[tile].tiles.length - 1;
  }

  /** Tiles may hang in the air until the first move. */
  settle(): void {
    for (const tile of this.#layout.cells.keys()) this.#table.remove(tile);
    for (const chute of this.#chutes) this.#stack(chute, 0);
    for (const tile of this.#layout.cells.keys()) this.#table.putBack(tile);
  }

  unsettle(): void {
    for (const tile of this.#layout.cells.keys()) this.#table.remove(tile);
    this.#table.deal(this.#layout);
  }

  /** The cell that becomes empty is the top one. */
  remove(tile: number): void {
    const chute = this.#chuteOf[tile];
    const { tiles } = chute;
    this.#table.remove(tiles[tiles.length - 1]);
    for (let level = this.levels[tile] + 1; level < tiles.length; level++) tiles[level - 1] = tiles[level];
    tiles.pop();
    this.#stack(chute, this.levels[tile]);
  }

  putBack(tile: number): void {
    const chute = this.#chuteOf[tile];
    const { tiles } = chute;
    for (let level = tiles.length; level > this.levels[tile]; level--) tiles[level] = tiles[level - 1];
    tiles[this.levels[tile]] = tile;
    this.#stack(chute, this.levels[tile]);
    this.#table.putBack(tiles[tiles.length - 1]);
  }

  #stack({ rows, cols, tiles }: Chute, from: number): void {
    for (let level = from; level < tiles.length; level++) {
      this.#table.setPlace(tiles[level], rows[level], cols[level]);
      this.levels[tiles[level]] = level;
    }
  }
}

function chutesOf({ rows, cols, settings: { gravity }, walls, cells }: Layout): Chute[] {
  const isWall = new Set(walls);
  const tileAt = new Map(cells.map((cell, tile) => [cell, tile]));
  const isUpright = gravity === "down" || gravity === "up";
  const length = isUpright ? rows : cols;
  const chutes: Chute[] = [];
  for (let line = 0; line < (isUpright ? cols : rows); line++) {
    chutes.push({ rows: [], cols: [], tiles: [] });
    for (let level = 0; level < length; level++) {
      const along = gravity === "down" || gravity === "right" ? length - 1 - level : level;
      const row = isUpright ? along : line;
      const col = isUpright ? line : along;
      if (isWall.has(row * cols + col)) {
        chutes.push({ rows: [], cols: [], tiles: [] });
        continue;
      }
      const chute = chutes[chutes.length - 1];
      const tile = tileAt.get(row * cols + col);
      chute.rows.push(row);
      chute.cols.push(col);
      if (tile !== undefined) chute.tiles.push(tile);
    }
  }
  return chutes;
}
