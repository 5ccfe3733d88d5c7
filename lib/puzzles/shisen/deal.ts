// A board as the searches want it: its walls, and its tiles face by face.

import { listed, quote } from "../../words.ts";
import type { Label } from "../alphabet.ts";
import { type Board, checkShape, inWholeCharacters } from "../board.ts";
import { badCell, unpaired } from "../cells.ts";
import { EMPTY, Faces, WALL } from "../faces.ts";
import type { Checked } from "../puzzle.ts";
import type { Settings } from "./rules.ts";

export const LONGEST_SIDE = 64;

/** Cells are numbered in reading order. */
export interface Layout {
  rows: number;
  cols: number;
  settings: Settings;
  walls: number[];
  /** By tile, the cell where it starts. */
  cells: number[];
}

export interface Deal extends Checked, Layout {
  faces: Face[];
}

/** Its tiles are those from `first` up to `end`. */
export interface Face {
  label: Label;
  first: number;
  end: number;
}

export function check(given: Board, settings: Settings): Deal {
  const { rows, cols, places } = readPlaces(given, new Faces(settings));
  const walls = places.get(WALL) ?? [];
  places.delete(WALL);
  const faces: Face[] = [];
  const cells: number[] = [];
  for (const [label, spots] of places) {
    if (spots.length % 2 === 1) throw unpaired(quote(String(label)), spots, cols, adviceFor(label, places));
    faces.push({ label, first: cells.length, end: cells.length + spots.length });
    for (const spot of spots) cells.push(spot);
  }
  return { given, rows, cols, settings, walls, cells, faces };
}

/** By tile. */
export const labelsOf = ({ faces }: Deal): Label[] =>
  faces.flatMap(({ label, first, end }) => new Array<Label>(end - first).fill(label));

/** The cells of each face, and of the walls. */
export function readPlaces(
  given: Board,
  alphabet: Faces,
): { rows: number; cols: number; places: Map<Label, number[]> } {
  const board = inWholeCharacters(given);
  const cols = checkShape(board, LONGEST_SIDE);
  const places = new Map<Label, number[]>();
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < cols; c++) {
      const label = alphabet.labelOf(board[r][c]);
      if (label === undefined || (typeof board[r] === "string" && board[r][c] === " ")) {
        throw badCell(board, [r, c], `A cell is ${alphabet.description}.`);
      }
      if (label === EMPTY) continue;
      const spots = places.get(label);
      if (spots) spots.push(r * cols + c);
      else places.set(label, [r * cols + c]);
    }
  }
  return { rows: board.length, cols, places };
}

/** One slip of the hand leaves two faces odd, so the other is named too. */
function adviceFor(label: Label, places: Map<Label, number[]>): string {
  const others = [...places].filter(([other, spots]) => other !== label && spots.length % 2 === 1);
  const named = others.slice(0, 3).map(([other]) => quote(String(other)));
  const also = others.length > 0 ? ` It is odd too for ${listed(others.length > 3 ? [...named, "more"] : named)}.` : "";
  return `Put every face on an even number of tiles.${also}`;
}
