// A board as the solver wants it: which cells are taken, and the pairs in order of label.

import { BoardError } from "../../errors.ts";
import { count, listed, place } from "../../words.ts";
import { Alphabet, type Label, LETTER, LETTERS, labelOf } from "../alphabet.ts";
import { type Board, positionOf } from "../board.ts";
import { codes, readCells } from "../cells.ts";
import { bytes, copyToBytes, isPacked } from "../packed.ts";
import { sortByLabel } from "./sort.ts";
import { reserve, space } from "./space.ts";

export const alphabet = new Alphabet({
  letters: LETTERS,
  labelled: true,
  walls: "*#",
  keepsEmptyRows: true,
  looks: { ".": "empty", "*": "wall" },
  description: "a letter, a number from 1 to 999,999,999, . (empty) or * (a wall)",
});

/** What `bytes` holds for an empty cell, and for a wall. Any other byte is a tile. */
export const DOT = 0x2e;
export const STAR = 0x2a;
const TILE = 0x54;
/** For a code below, at and above `EMPTY`. */
const BYTE_OF_SIGN = Uint8Array.of(STAR, DOT, TILE);

/** Fills `bytes`, and the tiles and labels of `space`, from the board, and returns the number of pairs. */
export function readPairs(board: Board): number {
  return (isPacked(board) && readLetters(board)) || readAny(board);
}

const MOST_LETTER_TILES = 2 * LETTERS.length;
const IS_TILE = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte !== DOT && byte !== STAR));
/** By byte, its letter's place in the alphabet, from 1. Any other character has place 0. */
const PLACES = Uint8Array.from(IS_TILE, (_, byte) => Math.max(0, alphabet.codeOfChar(byte) - LETTER));
/** Cells are skipped two words at a time. "*" differs from "." in one bit, so walls are skipped with them. */
const STEP = 8;
const WALL_BITS = 0x04040404;
const FOUR_DOTS = 0x2e2e2e2e;

const words = new Int32Array(bytes.buffer);
const spotted = new Int32Array(MOST_LETTER_TILES + STEP + 1);
const byLetter = new Int32Array(MOST_LETTER_TILES + 2);

/** Returns 0 unless every tile is a letter with one partner. */
function readLetters(rows: readonly string[]): number {
  copyToBytes(rows);
  const found = spotTiles(rows.length * rows[0].length);
  let seen = 0;
  let single = 0;
  for (let tile = 0; tile < found; tile++) {
    const letter = PLACES[bytes[spotted[tile]]];
    byLetter[2 * letter + ((single >> letter) & 1)] = spotted[tile];
    seen |= 1 << letter;
    single ^= 1 << letter;
  }
  if (single !== 0 || (seen & 1) !== 0) return 0;
  const { tiles, labels } = space;
  let pairs = 0;
  for (; seen !== 0; seen &= seen - 1, pairs++) {
    const letter = 31 - Math.clz32(seen & -seen);
    labels[2 * pairs] = labels[2 * pairs + 1] = LETTER + letter;
    tiles[2 * pairs] = byLetter[2 * letter];
    tiles[2 * pairs + 1] = byLetter[2 * letter + 1];
  }
  return 2 * pairs === found ? pairs : 0;
}

/** Notes the tiles' cells in `spotted`. Stops when there are more than the letters allow. */
function spotTiles(size: number): number {
  for (let at = size; at < size + STEP; at++) bytes[at] = DOT;
  let found = 0;
  for (let word = 0, end = (size + 3) >> 2; word < end; word += 2) {
    if ((((words[word] ^ FOUR_DOTS) | (words[word + 1] ^ FOUR_DOTS)) & ~WALL_BITS) === 0) continue;
    // Every cell is noted, and only a tile moves the count on: a branch here would often be mispredicted.
    for (let at = word << 2, left = STEP; left > 0; at++, left--) {
      spotted[found] = at;
      found += IS_TILE[bytes[at]];
    }
    if (found > MOST_LETTER_TILES) break;
  }
  return found;
}

function readAny(board: Board): number {
  const cols = readCells(board, alphabet);
  const size = board.length * cols;
  reserve(size);
  const { tiles, labels } = space;
  let found = 0;
  for (let at = 0; at < size; at++) {
    const code = codes[at];
    const isTile = -code >>> 31;
    bytes[at] = BYTE_OF_SIGN[1 + isTile + (code >> 31)];
    tiles[found] = at;
    labels[found] = code;
    found += isTile;
  }
  sortByLabel(found);
  for (let tile = 0; tile < found; tile += 2) {
    let end = tile + 1;
    while (end < found && labels[end] === labels[tile]) end++;
    if (end !== tile + 2) throw unpaired(labels[tile], tiles.subarray(tile, end), cols);
  }
  return found >> 1;
}

function unpaired(code: number, cells: Int32Array, cols: number): BoardError {
  const spots = Array.from(cells.subarray(0, 3), (at) => positionOf(at, cols));
  const where = `${cells.length > 3 ? "first " : ""}at ${listed(spots.map((spot) => `(${place(spot)})`))}`;
  const found = `${labelOf(code)} stands on ${count(cells.length, "tile")}, ${where}.`;
  return new BoardError("unpaired", `${found} Put every label on exactly two tiles.`, spots.at(-1));
}

/** The two cells of a pair that has been read, and its label. */
export const cellsOf = (pair: number): [number, number] => [space.tiles[2 * pair], space.tiles[2 * pair + 1]];
export const labelOfPair = (pair: number): Label => labelOf(space.labels[2 * pair]);
export const isOnBoard = (pair: number): boolean => bytes[space.tiles[2 * pair]] !== DOT;
