// The rulers round a room's seats. A room in marks has no number for a cell, and one in labels has no letter.

import { fault } from "../../faults.ts";
import type { GridRow } from "../table/grid.ts";
import { counting, isNumberLabel, plainLabel } from "../table/rulers.ts";
import { labelsOf, type Room, type Ruled, sideOf, withoutHeads, withoutNames } from "./edges.ts";
import { countOf, isNumber, isOfRoom, type Square } from "./squares.ts";

const squaresIn = (grid: Room): Square[] => grid.flatMap(({ cells }) => cells.filter(isOfRoom));
const counts = (squares: Square[]): boolean => counting(labelsOf(squares)) !== undefined;
const distinct = (squares: Square[]): number => new Set(labelsOf(squares)).size;
const areNumbers = (squares: Square[]): boolean => labelsOf(squares).every(isNumberLabel);

/** Seats may be numbered in any order, as odd and even. `needsNames`: letters over the columns do not stand alone. */
export function rulersOfMarks(grid: Room, needsNames: boolean): Ruled {
  const isRuler = (squares: Square[]): boolean => counts(squares) || (areNumbers(squares) && distinct(squares) > 2);
  const headed = withoutHeads(grid, isRuler);
  const isOnlyRow = (squares: Square[]): boolean =>
    headed.heads !== undefined && /^[a01]$/i.test(labelsOf(squares).join());
  const ruled = withoutNames(headed, (squares) => isRuler(squares) || isOnlyRow(squares));
  const areLettersAlone = ruled.heads && !ruled.names && !areNumbers(ruled.heads.cells);
  return needsNames && areLettersAlone ? { grid } : ruled;
}

/** Letters are a ruler, and numbers where they cannot be seats. Throws where they may be either, unless `isSized`. */
export function rulersOfLabels(grid: Room, isSized: boolean): Ruled {
  const isRuler = (squares: Square[], rest: Room): boolean => {
    const seats = squaresIn(rest).filter(({ kind }) => kind === "label");
    if (seats.length === 0) return false;
    if (areLetters(squares)) return true;
    const numbers = seats.filter(isNumber).map(({ text }) => Number.parseInt(text, 10));
    const isApart = counts(squares) && numbers.every((number) => number > 2 * squares.length);
    if (isApart && numbers.length > 0 && !isSized) throw fault("rulerOrRow");
    return isApart && numbers.length === 0;
  };
  const headed = withoutHeads(
    grid,
    (heads, rest) => heads.length > 1 && ((counts(heads) && leavesCorner(heads, rest)) || isRuler(heads, rest)),
  );
  const isUnderCorner = ([{ x }]: Square[]): boolean => headed.heads !== undefined && x < headed.heads.cells[0].x;
  return withoutNames(headed, (names, rest) => {
    const isSettled = isUnderCorner(names) || haveNumbersByRow(rest);
    return (counts(names) && isSettled) || isMirrored(names, rest) || isRuler(names, rest);
  });
}

/** Rows O, P and X may be among them. */
const areLetters = (squares: Square[]): boolean =>
  countOf(squares, "letter") > 0 &&
  countOf(squares, "letter", "seat", "cross") === squares.length &&
  distinct(squares) === squares.length;

/** Whether the rows below have names, and this line has none. */
function leavesCorner([first]: Square[], rest: Room): boolean {
  const names = [...(sideOf(rest, "left")?.values() ?? [])];
  return (areLetters(names) || counts(names)) && names.every(({ x }) => x < first.x);
}

/** Whether each row numbers its seats anew. */
function haveNumbersByRow(grid: Room): boolean {
  const numbers = squaresIn(grid).filter(isNumber);
  return 3 * distinct(numbers) < 2 * numbers.length;
}

/** The same numbers stand at the other end of the rows. */
function isMirrored(names: Square[], rest: Room): boolean {
  const others = labelsOf(sideOf(rest, "right")?.values() ?? []);
  return distinct(names) > 1 && areNumbers(names) && String(others) === String(labelsOf(names));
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
