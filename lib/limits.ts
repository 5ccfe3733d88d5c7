export const MiB = 2 ** 20;
export const GiB = 2 ** 30;

export const LIMITS = {
  side: 2048,
  explainedCells: 250_000,
  drawnCells: 10_000,
  requestBytes: 4 * MiB,
  requestBoards: 10_000,
  requestGeneratedCells: 1_000_000,
  /** What is held whole: a file that is not JSON Lines, or one line of a file that is. */
  documentBytes: 16 * MiB,
  fileBytes: 2 * GiB,
  recordBytes: 8 * GiB,
  nesting: 16,
  /** Longer names are clipped in records, as many boards may share one. */
  nameLength: 200,
} as const;
