// Between spaces, a seat's place is its column: indentation and wide gaps are floor.

import { LIMITS } from "../../../limits.ts";
import { fault } from "../../faults.ts";
import { isFilled, NO_CELL, spotOn } from "../../syntax/sheet.ts";
import type { GridRow } from "../table/grid.ts";
import type { Room } from "./edges.ts";
import { isOfRoom, type Square } from "./squares.ts";

export const floorAt = (x: number): Square => ({ ...NO_CELL, kind: "empty", x });

/** Every square at the index of its column. Throws where seats that are parted by spaces stand in no columns. */
export function inColumns(grid: Room, contestSide?: number): Room {
  const crowded = grid.find(({ cells }) => cells.some(({ kind }) => kind === "labels"));
  if (crowded) throw fault("seatsOutOfLine").placedAt(spotOn(crowded.line));
  const isSpaced = ({ line, cells }: GridRow<Square>): boolean =>
    line.separator.trim() === "" && line.separator !== "\t" && cells.some(isOfRoom);
  if (!grid.some(({ line }) => line.separator === " ")) return grid;

  const words = grid.map(({ line, cells }) => ({
    line,
    cells: cells.filter((square) => isFilled(square) && square.kind !== "landmark"),
  }));
  const spaced = words.filter(isSpaced);
  const inOrder = (row: GridRow<Square>, r: number): GridRow<Square> => (isSpaced(grid[r]) ? row : grid[r]);
  const isContestRoom = spaced.length === contestSide && spaced.every(({ cells }) => cells.length === contestSide);
  if (isContestRoom || isEven(spaced)) return words.map(inOrder);
  const columnOf = latticeOf(spaced, ({ from }) => from) ?? latticeOf(spaced, ({ to }) => to);
  if (!columnOf || spaced.some(({ line }) => line.raw.includes("\t"))) {
    const odd = spaced.find((row) => !isEven([spaced[0], row])) ?? spaced[0];
    throw fault("seatsOutOfLine").placedAt(spotOn(odd.line));
  }
  const width = 1 + Math.max(...spaced.map(({ cells }) => columnOf(cells[cells.length - 1])));
  const spread = ({ line, cells }: GridRow<Square>): GridRow<Square> => {
    const row = Array.from({ length: width }, () => floorAt(Number.NaN));
    for (const square of cells) row[columnOf(square)] = square;
    return { line, cells: row };
  };
  return words.map((row, r) => (isSpaced(grid[r]) ? spread(row) : grid[r]));
}

/** The rows start alike, and all their gaps are as wide. */
function isEven(rows: Room): boolean {
  const gaps = new Set(rows.flatMap(({ cells }) => cells.slice(1).map(({ from }, i) => from - cells[i].to)));
  const indents = new Set(
    rows.map(({ line, cells }) =>
      line.raw.trimStart().startsWith(cells[0].text) ? cells[0].from : line.raw.search(/\S/),
    ),
  );
  return gaps.size <= 1 && indents.size <= 1;
}

/** The column of each square, if this side of every square is a whole number of steps from that of every other. */
function latticeOf(rows: Room, sideOf: (square: Square) => number): ((square: Square) => number) | undefined {
  let start = Number.POSITIVE_INFINITY;
  let step = Number.POSITIVE_INFINITY;
  for (const { cells } of rows) {
    start = Math.min(start, sideOf(cells[0]));
    for (let i = 1; i < cells.length; i++) step = Math.min(step, sideOf(cells[i]) - sideOf(cells[i - 1]));
  }
  const columnOf = (square: Square): number => (sideOf(square) - start) / step;
  const fits = (square: Square): boolean => Number.isInteger(columnOf(square)) && columnOf(square) <= LIMITS.side;
  return rows.every(({ cells }) => cells.every(fits)) ? columnOf : undefined;
}
