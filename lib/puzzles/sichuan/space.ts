// The solver's lists, kept between boards: allocating them costs more than solving a small board.

const make = (tiles: number): Record<"tiles" | "labels" | "corners" | "nextWaiting", Int32Array> => ({
  /** By tile, its cell. Pair `p` is tiles `2p` and `2p + 1`, in reading order. */
  tiles: new Int32Array(tiles),
  /** By tile, its label as a code of the alphabet. */
  labels: new Int32Array(tiles),
  /** By route, the cell where it turns. A route has the number of the tile that starts it. */
  corners: new Int32Array(tiles),
  /** By route, the next one that waits on the same tile. */
  nextWaiting: new Int32Array(tiles),
});

export const space = make(1024);

export function reserve(tiles: number): void {
  if (tiles > space.tiles.length) Object.assign(space, make(tiles));
}
