// Blank lines separate boards, but one may also have strayed into a board. The pieces' shapes tell which.

import { BoardError } from "../errors.ts";
import { type Entry, refusal } from "./entry.ts";

/** Rows that were read as a board. */
export interface Piece {
  entry: Entry;
  start: number;
  height: number;
  width: number;
  /** It has a title or a size line, so it is not the rest of the piece above. */
  isHeaded: boolean;
  /** It has reached its stated size, so the piece below is not the rest of it. */
  isSealed: boolean;
}

/** Holds pieces back until their neighbours have been seen. */
export class Neighbours {
  #held: Piece[] = [];
  /** How many pieces of one shape have come in a row. */
  #alike = 0;

  *add(piece: Piece): Generator<Entry> {
    const above = this.#held.at(-1);
    if (!above || piece.isHeaded || above.isSealed || above.width !== piece.width) yield* this.flush();
    else if (above.height !== piece.height || piece.height === 1) {
      this.#held[this.#held.length - 1] = { ...piece, entry: strayBlank(above, piece) };
      this.#alike = Number.POSITIVE_INFINITY;
      return;
    } else if (this.#alike >= 2) for (const { entry } of this.#held.splice(0)) yield entry;
    this.#held.push(piece);
    this.#alike++;
  }

  /** A lone pair of flat pieces, which together are still no taller than wide, looks like a board cut in half. */
  *flush(): Generator<Entry> {
    const [above, below] = this.#held;
    if (this.#alike === 2 && 2 * below.height <= below.width) yield strayBlank(above, below);
    else for (const { entry } of this.#held) yield entry;
    this.#held = [];
    this.#alike = 0;
  }
}

function strayBlank({ entry }: Piece, { start }: Piece): Entry {
  if (entry.error?.code === "ambiguous") return entry;
  const cause = `The rows from line ${start} may be a new board, or the rest of the one above after a stray blank line.`;
  const error = new BoardError(
    "ambiguous",
    `${cause} Remove the blank line, or give each board a title or an m n line.`,
  );
  return refusal(error, start, entry.name);
}
