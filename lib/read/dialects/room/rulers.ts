// The rulers round a room's seats. A room in marks has no number for a cell, and one in labels has no letter.

import { fault } from "../../faults.ts";
import type { Line } from "../../syntax/sheet.ts";
import type { Grid, GridRow } from "../table/grid.ts";
import { counting, isNumberLabel, plainLabel } from "../table/rulers.ts";
import { countOf, isNumber, isOfRoom, type Square } from "./squares.ts";

type Room = Grid<Square>;

export interface Ruled {
  /** With empty squares where the rulers stood. */
  grid: Room;
  /** The names of the columns, and by line those of the rows. */
  heads?: GridRow<Square>;
  names?: Map<Line, Square>;
}

const labelsOf = (squares: Iterable<Square>): string[] => Array.from(squares, ({ text }) => plainLabel(text));
const seatsIn = (grid: Room): Square[] => grid.flatMap(({ cells }) => cells.filter(isOfRoom));
const areDistinct = (labels: string[]): boolean => new Set(labels).size === labels.length;
const areNumbers = (labels: string[]): boolean => labels.every(isNumberLabel);

/** Seats may be numbered in any order: odd and even, or from 101. `needsNames`: letters over the columns do not stand alone. */
export function rulersOfMarks(grid: Room, needsNames: boolean): Ruled {
  const isRuler = (labels: string[]): boolean =>
    counting(labels) !== undefined || (areNumbers(labels) && new Set(labels).size > 2);
  const headed = withoutHeads(grid, isRuler);
  const isAlone = (labels: string[]): boolean => headed.heads !== undefined && /^[a01]$/i.test(labels.join());
  const ruled = withoutNames(headed, (labels) => isRuler(labels) || isAlone(labels));
  const areLettersAlone = ruled.heads && !ruled.names && !areNumbers(labelsOf(ruled.heads.cells));
  return needsNames && areLettersAlone ? { grid } : ruled;
}

/** Numbers are a ruler only where they cannot be seats. Throws where they may be either, unless `isSized`. */
export function rulersOfLabels(grid: Room, isSized: boolean): Ruled {
  const isRuler = (labels: string[], rest: Room): boolean => {
    const others = seatsIn(rest).filter(({ kind }) => kind === "label");
    if (others.length === 0 || !areDistinct(labels)) return false;
    if (labels.every((label) => /^[a-z]+$|\D\D|^\d+[열행排]$/i.test(label) && !/^[a-z]+\d/i.test(label)))
      return !labels.every((label) => /^[OPX]$/i.test(label));
    if (!counting(labels) || !areNumbers(labels)) return false;
    const numbers = others.filter(isNumber).map(({ text }) => Number.parseInt(text, 10));
    if (numbers.length === 0) return true;
    if (!isSized && numbers.every((number) => number > 2 * labels.length)) throw fault("rulerOrRow");
    return false;
  };
  const below = grid.slice(1);
  const side = sideOf(below, "left");
  const names = labelsOf(side?.values() ?? []);
  const corner = side && Math.max(...Array.from(side.values(), ({ x }) => x));
  const first = grid[0].cells.find(isOfRoom);
  const hasCorner =
    corner !== undefined &&
    first !== undefined &&
    first.x > corner &&
    (counting(names) || names.every((name) => /^\D+$/.test(name)));
  const headed = withoutHeads(
    grid,
    (labels, rest) => (hasCorner && counting(labels) !== undefined) || (labels.length > 1 && isRuler(labels, rest)),
  );
  const repeats = (rest: Room): boolean => !areDistinct(labelsOf(seatsIn(rest).filter(isNumber)));
  const isMirrored = (labels: string[]): boolean =>
    String(labelsOf(sideOf(headed.grid, "right")?.values() ?? [])) === String(labels);
  return withoutNames(headed, (labels, rest) => {
    const isSettled = headed.heads !== undefined || repeats(rest);
    return (
      (counting(labels) !== undefined && isSettled) ||
      (labels.length > 1 && areDistinct(labels) && isMirrored(labels)) ||
      isRuler(labels, rest)
    );
  });
}

type Test = (labels: string[], rest: Room) => boolean;

/** A lower ruler is there alone, or repeats the upper. A word may stand in the corner. */
function withoutHeads(grid: Room, isRuler: Test): Ruled {
  if (grid.length < 2) return { grid };
  const headsOn = ({ line, cells }: GridRow<Square>): GridRow<Square> => ({ line, cells: cells.filter(isOfRoom) });
  const hasOnlyCorner = ({ cells }: GridRow<Square>): boolean =>
    countOf(cells.slice(cells.findIndex(isOfRoom)), "word") === 0;
  const [first, last] = [grid[0], grid[grid.length - 1]];
  const [top, bottom] = [first, last].map((row) => labelsOf(headsOn(row).cells));
  const hasTop = hasOnlyCorner(first) && isRuler(top, grid.slice(1, String(top) === String(bottom) ? -1 : undefined));
  const hasBottom =
    grid.length > 2 &&
    hasOnlyCorner(last) &&
    (hasTop ? String(top) === String(bottom) : isRuler(bottom, grid.slice(0, -1)));
  if (!hasTop && !hasBottom) return { grid };
  return { grid: grid.slice(Number(hasTop), grid.length - Number(hasBottom)), heads: headsOn(hasTop ? first : last) };
}

/** One on the right is there alone, repeats the left, or counts each row's seats. */
function withoutNames({ grid, heads }: Ruled, isRuler: Test): Ruled {
  const passes = (side: Map<Line, Square> | undefined, room: Room): boolean =>
    side !== undefined && isRuler(labelsOf(side.values()), without(room, side));
  const left = sideOf(grid, "left");
  const names = passes(left, grid) ? left : undefined;
  const inner = without(grid, names);
  const right = sideOf(inner, "right");
  if (areTotals(right, inner)) return { grid: without(inner, right), heads, names };
  const isNamed = names
    ? String(labelsOf(names.values())) === String(labelsOf(right?.values() ?? []))
    : passes(right, inner);
  return isNamed ? { grid: without(inner, right), heads, names: names ?? right } : { grid: inner, heads, names };
}

/** By line, its outermost square, if they all stand in one column. A row with no seat needs none. */
function sideOf(grid: Room, side: "left" | "right"): Map<Line, Square> | undefined {
  const squares = new Map<Line, Square>();
  for (const { line, cells } of grid) {
    const outermost = side === "left" ? cells.find(isOfRoom) : cells.findLast(isOfRoom);
    if (outermost && countOf(cells, "seat", "label", "letter") > 0) squares.set(line, outermost);
  }
  const columns = new Set([...squares].map(([{ separator }, { x }]) => (separator === " " ? -1 : x)));
  return columns.size === 1 ? squares : undefined;
}

/** They stand apart from the seats, or beside seats that are not numbers. */
function areTotals(side: Map<Line, Square> | undefined, grid: Room): boolean {
  const isTotal = ({ line, cells }: GridRow<Square>): boolean => {
    const total = side?.get(line);
    const seats = cells.filter((square) => square !== total);
    const before = total && cells[cells.indexOf(total) - 1];
    return (
      !total || (total.text === String(countOf(seats, "seat", "label")) && before !== undefined && !isNumber(before))
    );
  };
  return side !== undefined && side.size > 1 && grid.every(isTotal);
}

function without(grid: Room, side: Map<Line, Square> | undefined): Room {
  const emptied = (square: Square): Square => ({ ...square, text: "", kind: "empty" });
  if (!side) return grid;
  return grid.map(({ line, cells }) => ({
    line,
    cells: cells.map((square) => (square === side.get(line) ? emptied(square) : square)),
  }));
}

/** The columns' names: where they stand over the seats, or else in order, over every column or those with seats. */
export function namesOfColumns({ line, cells: heads }: GridRow<Square>, room: Room): string[] {
  const [{ cells }] = room;
  const holdsSeat = cells.map((_, c) =>
    room.some((row) => row.cells[c]?.kind === "seat" || row.cells[c]?.kind === "label"),
  );
  const over = cells.map(({ x }) => plainLabel(heads.find((head) => head.x === x)?.text ?? ""));
  if (line.separator !== " " && over.every((name, c) => name !== "" || !holdsSeat[c])) return over;
  const names = labelsOf(heads);
  if (names.length === cells.length) return names;
  if (names.length === holdsSeat.filter(Boolean).length && line.separator === " ")
    return holdsSeat.map((holds) => (holds && names.shift()) || "");
  throw fault("wrongRuler", { labels: names.length, cells: cells.length });
}
