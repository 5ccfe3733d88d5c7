// The outermost squares of a room, which may be rulers, and the room without them.

import type { Line } from "../../syntax/sheet.ts";
import type { Grid, GridRow } from "../table/grid.ts";
import { plainLabel } from "../table/rulers.ts";
import { countOf, isNumber, isOfRoom, type Square } from "./squares.ts";

export type Room = Grid<Square>;

/** By line, the square at one end of it. */
export type Side = Map<Line, Square>;

export interface Ruled {
  /** With empty squares where the names of the rows stood. */
  grid: Room;
  /** The names of the columns, and those of the rows. */
  heads?: GridRow<Square>;
  names?: Side;
}

/** Whether these squares are a ruler, beside the rest of the room. */
export type RulerTest = (squares: Square[], rest: Room) => boolean;

export const labelsOf = (squares: Iterable<Square>): string[] => Array.from(squares, ({ text }) => plainLabel(text));

const areAlike = (a: Iterable<Square>, b: Iterable<Square>): boolean => String(labelsOf(a)) === String(labelsOf(b));

/** A lower ruler is there alone, or repeats the upper. A word may stand in the corner. */
export function withoutHeads(grid: Room, isRuler: RulerTest): Ruled {
  const top = headsOn(grid[0]);
  const bottom = grid.length > 2 ? headsOn(grid[grid.length - 1]) : undefined;
  const isRepeated = top !== undefined && bottom !== undefined && areAlike(top.cells, bottom.cells);
  const belowTop = grid.slice(1, isRepeated ? -1 : undefined);
  if (top && grid.length > 1 && isRuler(top.cells, belowTop)) return { grid: belowTop, heads: top };
  if (bottom && isRuler(bottom.cells, grid.slice(0, -1))) return { grid: grid.slice(0, -1), heads: bottom };
  return { grid };
}

function headsOn({ line, cells }: GridRow<Square>): GridRow<Square> | undefined {
  const afterCorner = cells.slice(cells.findIndex(isOfRoom));
  return countOf(afterCorner, "word") === 0 ? { line, cells: cells.filter(isOfRoom) } : undefined;
}

/** A column on the right is a ruler if it is there alone or repeats the left, and is dropped too if it holds totals. */
export function withoutNames({ grid, heads }: Ruled, isRuler: RulerTest): Ruled {
  const passes = (side: Side | undefined, room: Room): side is Side =>
    side !== undefined && isRuler([...side.values()], without(room, side));
  const left = sideOf(grid, "left");
  const names = passes(left, grid) ? left : undefined;
  const inner = without(grid, names);
  const right = sideOf(inner, "right");
  if (right && areTotals(right, inner)) return { grid: without(inner, right), heads, names };
  const isNamed = names ? right && areAlike(names.values(), right.values()) : passes(right, inner);
  return isNamed ? { grid: without(inner, right), heads, names: names ?? right } : { grid: inner, heads, names };
}

/** Gives nothing unless they all stand in one column. A row with no seat needs no name. */
export function sideOf(grid: Room, end: "left" | "right"): Side | undefined {
  const side: Side = new Map();
  for (const { line, cells } of grid) {
    const outermost = end === "left" ? cells.find(isOfRoom) : cells.findLast(isOfRoom);
    if (outermost && countOf(cells, "seat", "label", "letter") > 0) side.set(line, outermost);
  }
  const columns = new Set([...side].map(([{ separator }, { x }]) => (separator === " " ? -1 : x)));
  return columns.size === 1 ? side : undefined;
}

/** Each counts its row's seats, and touches none that is a number. */
function areTotals(side: Side, grid: Room): boolean {
  const isTotal = ({ line, cells }: GridRow<Square>): boolean => {
    const total = side.get(line);
    if (!total) return true;
    const before = cells.slice(0, cells.indexOf(total));
    return total.text === String(countOf(before, "seat", "label")) && !before.slice(-1).some(isNumber);
  };
  return side.size > 1 && grid.every(isTotal);
}

function without(grid: Room, side: Side | undefined): Room {
  if (!side) return grid;
  return grid.map(({ line, cells }) => ({
    line,
    cells: cells.map((square): Square => (square === side.get(line) ? { ...square, text: "", kind: "empty" } : square)),
  }));
}
