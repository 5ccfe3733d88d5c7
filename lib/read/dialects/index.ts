import { BoardError } from "../../errors.ts";
import { Characters, LARGEST_LABEL, LETTERS } from "../../puzzles/alphabet.ts";
import { findDefinition, requirePuzzle } from "../../puzzles/index.ts";
import type { Writing } from "../../puzzles/puzzle.ts";
import type { Dialect } from "./dialect.ts";
import { faces } from "./faces/index.ts";
import { room } from "./room/index.ts";
import { tiles } from "./tiles.ts";

/** Enough to find where boards begin and end when no puzzle is named. */
const ANY_WRITING: Writing = {
  dialect: "tiles",
  alphabet: new Characters({ letters: LETTERS, largestNumber: LARGEST_LABEL, walls: "*#", looks: {}, description: "" }),
  emptyRows: "gaps",
};
const MOST_REMEMBERED = 64;

const known = new Map<unknown, Dialect>();

/** A name that is wrong gets a dialect too. Its error is for the record of each board. */
export function dialectOf(puzzle: unknown): Dialect {
  let dialect = known.get(puzzle);
  if (dialect) return dialect;
  dialect = dialectFor(writingOf(puzzle));
  if (known.size === MOST_REMEMBERED) known.clear();
  known.set(puzzle, dialect);
  return dialect;
}

function writingOf(name: unknown): Writing {
  try {
    const { writing, settings } = requirePuzzle(name);
    return writing(settings);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const definition = findDefinition(name);
    return definition ? writingOf(definition.id) : ANY_WRITING;
  }
}

function dialectFor(writing: Writing): Dialect {
  if (writing.dialect === "tiles") return tiles(writing);
  return writing.dialect === "faces" ? faces(writing) : room(writing);
}
