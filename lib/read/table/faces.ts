// Where any character or word is a face, only its shape and its partners tell a title from a row.

import { cellsIn } from "../../puzzles/board.ts";
import { charactersOf } from "../../words.ts";
import type { Line } from "./lines.ts";
import type { Style } from "./style.ts";

export function styleOfFaces(filled: string[], fields: number, separator: string): Style | undefined {
  if (filled.length === 0) return undefined;
  if (fields > 1) return { layout: "cells", separator, width: fields };
  return { layout: "packed", separator, width: cellsIn(filled[0]).length };
}

/**
 * Every face stands on an even number of tiles. So a row that was taken for a title would leave an error behind, unless
 * its own faces pair up: such a line is never a title. Nor is one that is within a slip of the rows' width.
 */
export function mayBeRowOfFaces({ filled, fields, separator }: Line, style: Style): boolean {
  const isPacked = style.layout === "packed";
  const cells = isPacked ? charactersOf(filled.join("").replaceAll(" ", "")) : filled;
  const unpaired = new Set<string>();
  for (const cell of cells) if (!/^[-.0*#]$/.test(cell) && !unpaired.delete(cell)) unpaired.add(cell);
  const hasWord = /\p{L}{2}/u.test(filled.join(" "));
  if (!hasWord || unpaired.size <= (isPacked ? 2 : 0)) return true;
  if (isPacked) return fields.length === 1 && Math.abs(cells.length - style.width) <= 1;
  const isPhrase = filled.length === 1 && filled[0].includes(" ");
  return !isPhrase && separator === style.separator && Math.abs(fields.length - style.width) <= 1;
}
