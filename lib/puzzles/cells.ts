// The way in that takes any board: checks every cell, and words the error when one is wrong.

import { BoardError } from "../errors.ts";
import { count, listed, place, quote } from "../words.ts";
import { type Characters, Code } from "./alphabet.ts";
import { type Board, type Cell, checkShape, inWholeCharacters, type Position, positionOf } from "./board.ts";
import { Scratch } from "./scratch.ts";

export interface Cells {
  rows: number;
  cols: number;
  /** One code a cell, in reading order. They are good until the next board is read. */
  codes: Int32Array;
}

const UNDECODED = "holds a character that could not be decoded. Save the file in the UTF-8 encoding.";

const scratch = new Scratch();

const isZero = (cell: Cell): boolean => cell === 0 || (typeof cell === "string" && cell.includes("0"));

/** Throws unless the board is legal in this alphabet. */
export function readCells(given: Board, alphabet: Characters): Cells {
  const board = inWholeCharacters(given);
  const cols = checkShape(board);
  const codes = scratch.ofAtLeast(board.length * cols);
  let letters = 0;
  let numbers = 0;
  let zeros = 0;
  for (let r = 0, at = 0; r < board.length; r++) {
    const row = board[r];
    const packed = typeof row === "string";
    for (let c = 0; c < cols; c++) {
      const code = packed ? alphabet.codeOfChar(row.charCodeAt(c)) : alphabet.codeOf(row[c]);
      codes[at++] = code;
      if (code > Code.Letter) letters++;
      else if (code > Code.Empty) numbers++;
      else if (code === Code.Bad) throw badCell(board, [r, c], `A cell is ${alphabet.description}.`);
      else if (code === Code.Empty && row[c] !== "." && isZero(row[c])) zeros++;
    }
  }
  const cells = { rows: board.length, cols, codes };
  if (letters > 0 && numbers + zeros > 0) throw mixedLabels(board, cells, letters >= numbers);
  return cells;
}

/** Blames the first label of the kind that the board has fewer of. */
function mixedLabels(board: Board, { cols, codes }: Cells, lettered: boolean): BoardError {
  const isOdd = (code: number, at: number): boolean => {
    if (code > Code.Letter) return !lettered;
    return lettered && (code > Code.Empty || isZero(board[Math.floor(at / cols)][at % cols]));
  };
  const advice = `The other labels are ${lettered ? "letters" : "numbers"}; use all letters or all numbers.`;
  return badCell(board, positionOf(codes.findIndex(isOdd), cols), advice);
}

export function badCell(board: Board, at: Position, advice: string): BoardError {
  const cell: unknown = board[at[0]][at[1]] ?? "";
  if (String(cell).includes("\uFFFD")) return new BoardError("bad-cell", `The cell at ${place(at)} ${UNDECODED}`, at);
  const question = cell === "0" || cell === 0 ? " Did you mean the letter O?" : "";
  return new BoardError("bad-cell", `The cell at ${place(at)} holds ${described(cell)}. ${advice}${question}`, at);
}

function described(cell: unknown): string {
  if (typeof cell === "object") return "a list or an object";
  return /^ *$/.test(String(cell)) ? "nothing" : quote(String(cell));
}

export function unpaired(label: string, cells: readonly number[], cols: number, advice: string): BoardError {
  const spots = cells.slice(0, 3).map((at) => positionOf(at, cols));
  const where = `${cells.length > 3 ? "first " : ""}at ${listed(spots.map((spot) => `(${place(spot)})`))}`;
  return new BoardError(
    "unpaired",
    `${label} stands on ${count(cells.length, "tile")}, ${where}. ${advice}`,
    spots.at(-1),
  );
}
