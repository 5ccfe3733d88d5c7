// A board as the searches want it: its walls, and its tiles face by face.

import { listed, quote } from "../../words.ts";
import { Alphabet, type Label, LETTERS } from "../alphabet.ts";
import { type Board, type Cell, checkShape, inWholeCharacters } from "../board.ts";
import { badCell, unpaired } from "../cells.ts";
import type { Checked } from "../puzzle.ts";
import type { Settings } from "./rules.ts";

export const LONGEST_SIDE = 64;
export const EMPTY = ".";
export const WALL = "*";

const LONGEST_FACE = 40;

export const alphabet = new Alphabet({
  letters: LETTERS,
  labelled: true,
  faceOf: labelOf,
  walls: "*#",
  keepsEmptyRows: true,
  looks: { [EMPTY]: "empty", [WALL]: "wall" },
  description: "a character, a word or a number; . or - or 0 (empty); or * or # (a wall)",
});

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
  const { rows, cols, places } = readPlaces(given);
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
export function readPlaces(given: Board): { rows: number; cols: number; places: Map<Label, number[]> } {
  const board = inWholeCharacters(given);
  const cols = checkShape(board, LONGEST_SIDE);
  const places = new Map<Label, number[]>();
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < cols; c++) {
      const label = labelOf(board[r][c]);
      if (label === undefined || (typeof board[r] === "string" && board[r][c] === " ")) {
        throw badCell(board, [r, c], `A cell is ${alphabet.symbols.description}.`);
      }
      if (label === EMPTY) continue;
      const spots = places.get(label);
      if (spots) spots.push(r * cols + c);
      else places.set(label, [r * cols + c]);
    }
  }
  return { rows: board.length, cols, places };
}

/** One spelling for all that look alike: `7`, `"07"` and `"7.0"`, or a heart with and without its emoji selector. */
export function labelOf(cell: Cell): Label | undefined {
  if (typeof cell === "number") return Number.isFinite(cell) ? cell || EMPTY : undefined;
  if (cell !== null && typeof cell !== "string") return undefined;
  const text = cell?.trim() ?? "";
  if (text === "" || text === "-") return EMPTY;
  if (text === "#") return WALL;
  if (text.length > LONGEST_FACE || /[\p{Cc}\uFFFD]/u.test(text)) return undefined;
  if (SHORT_NUMBER.test(text)) return Number(text) || EMPTY;
  return /\P{ASCII}/u.test(text) ? text.normalize().replace(/(?<=.)[\uFE0E\uFE0F]$/u, "") : text;
}

/** A longer one would lose digits. */
const SHORT_NUMBER = /^-?\d{1,15}(?:\.\d{1,6})?$/;

/** One slip of the hand leaves two faces odd, so the other is named too. */
function adviceFor(label: Label, places: Map<Label, number[]>): string {
  const others = [...places].filter(([other, spots]) => other !== label && spots.length % 2 === 1);
  const named = others.slice(0, 3).map(([other]) => quote(String(other)));
  const also = others.length > 0 ? ` It is odd too for ${listed(others.length > 3 ? [...named, "more"] : named)}.` : "";
  return `Put every face on an even number of tiles.${also}`;
}
