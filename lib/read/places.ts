// Where a board's cells stand in the input. An entry keeps only enough to work that out when it is asked.

import type { Board, Position } from "../puzzles/board.ts";
import type { Spot } from "./faults.ts";
import { charactersOfValue, itemOf, lineOfValue, spanOfValue, type Written } from "./syntax/code/outline.ts";
import { addressOf, type Cell } from "./syntax/sheet.ts";
import { type Span, spansOfCharacters } from "./syntax/span.ts";

export type Places =
  /** Nothing is known of the single cells. */
  | ({ kind: "spot" } & Spot)
  /** Rows on the lines from this one on, with a cell at every `step` characters. */
  | { kind: "plain"; line: number; step: number }
  /** The cells of a table. A packed row is one such cell. */
  | { kind: "table"; sheet?: string; rows: { line: number; cells: Cell[] }[]; isPacked: boolean }
  | List;

/** A list in JSON or code. With a width, it is a flat list of all the cells. */
type List = { kind: "list"; width?: number } & Written;

/** Of a cell, or else of the board's start. */
export function spotOf(places: Places, at?: Position): Spot {
  if (places.kind === "spot") return { line: places.line, address: places.address };
  if (places.kind === "plain") return { line: places.line + (at?.[0] ?? 0) };
  if (places.kind === "list") return { line: lineOfValue(at ? cellIn(places, at) : places) };
  const [r, c] = at ?? [0, 0];
  const { line, cells } = places.rows[r] ?? places.rows[0];
  return { line, address: addressOf(places.sheet, cells[c] ?? cells[cells.length - 1]) };
}

const cellIn = (list: List, [r, c]: Position): Written =>
  list.width ? itemOf(list, r * list.width + c) : itemOf(itemOf(list, r), c);

/** By row, the characters of each cell. A cell that is not written, as in packed data, has none. */
export function spansOf(places: Places, board: Board): (Span | undefined)[][] {
  if (places.kind === "spot") return [];
  if (places.kind === "list") return spansInList(places, board);
  if (places.kind === "table") return places.rows.map(({ line, cells }) => spansInRow(line, cells, places.isPacked));
  const { line, step } = places;
  return board.map((row, r) =>
    Array.from({ length: row.length }, (_, c) => ({ line: line + r, from: c * step, to: c * step + 1 })),
  );
}

function spansInRow(line: number, cells: Cell[], isPacked: boolean): (Span | undefined)[] {
  if (!isPacked) return cells.map(({ from, to }) => (from < 0 ? undefined : { line, from, to }));
  return cells.flatMap(({ text, written = text, from }) => spansOfCharacters(written, line, from));
}

function spansInList(list: List, board: Board): (Span | undefined)[][] {
  const whole = charactersOfValue(list);
  if (whole) return linesOf(whole);
  return board.map((row, r) =>
    typeof row === "string"
      ? (charactersOfValue(itemOf(list, r)) ?? [])
      : Array.from(row ?? [], (_, c) => spanOfValue(cellIn(list, [r, c]))),
  );
}

/** The rows of a board that is one string are its lines, trimmed. */
function linesOf(characters: (Span & { char: string })[]): Span[][] {
  const lines: Span[][] = [[]];
  for (const character of characters) {
    if (character.char.includes("\n")) lines.push([]);
    else if (character.char.trim() !== "") lines[lines.length - 1].push(character);
  }
  return lines.filter(({ length }) => length > 0);
}
