/** A search that can be paused, so that several can take turns. */
export interface Search {
  /** Works for about this many steps. Tells whether the deal can be cleared, once that is certain. */
  advance(steps: number): boolean | undefined;
  /** The play that clears the deal, or else the longest that it has found: two tiles to a move. */
  readonly play: readonly number[];
}

/** 1, 1, 2, 1, 1, 2, 4, … from term 1: lengths of runs between restarts that are never far from the best. */
export function luby(term: number): number {
  const half = 2 ** (31 - Math.clz32(term));
  return term === 2 * half - 1 ? half : luby(term - half + 1);
}
