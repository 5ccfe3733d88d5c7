// A board as the solver wants it: which cells are taken, and the pairs in order of label.

import { BoardError } from "../../errors.ts";
import { count, listed, place } from "../../words.ts";
import { Alphabet, EMPTY, LETTER, LETTERS, labelOf, WALL } from "../alphabet.ts";
import { type Board, MOST_CELLS, positionOf } from "../board.ts";
import { codes, readCells } from "../cells.ts";
import { bytes, copyToBytes, isPacked } from "../packed.ts";
import { sortByLabel } from "./sort.ts";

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

/** By tile, its cell. Pair `p` is tiles `2p` and `2p + 1`, in reading order. Scratch space. */
export const tiles = new Int32Array(MOST_CELLS);
/** By pair, its label as a code of the alphabet. Scratch space. */
export const labels = new Int32Array(MOST_CELLS / 2);

/** Fills `bytes`, `tiles` and `labels` from the board, and returns the number of pairs. */
export function readPairs(board: Board): number {
  return (isPacked(board) && readLetters(board)) || readAny(board);
}

const MOST_LETTER_TILES = 2 * LETTERS.length;
const IS_TILE = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte !== DOT && byte !== STAR));
/** By byte, its letter's place in the alphabet, from 1. Any other character has place 0. */
const PLACES = Uint8Array.from(IS_TILE, (_, byte) => Math.max(0, alphabet.codeOfChar(byte) - LETTER));
/** "." and "*" differ in one bit. With it set, a word that holds no tile is four dots. */
const WALLS_TO_DOTS = 0x04040404;
const FOUR_DOTS = 0x2e2e2e2e;

const words = new Int32Array(bytes.buffer);
const spotted = new Int32Array(MOST_LETTER_TILES + 8);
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
  let pairs = 0;
  for (; seen !== 0; seen &= seen - 1, pairs++) {
    const letter = 31 - Math.clz32(seen & -seen);
    labels[pairs] = LETTER + letter;
    tiles[2 * pairs] = byLetter[2 * letter];
    tiles[2 * pairs + 1] = byLetter[2 * letter + 1];
  }
  return 2 * pairs === found ? pairs : 0;
}

/** Notes the tiles' cells in `spotted`. Stops when there are more than the letters allow. */
function spotTiles(size: number): number {
  bytes[size] = bytes[size + 1] = bytes[size + 2] = DOT;
  let found = 0;
  for (let word = 0, end = (size + 3) >> 2; word < end; word++) {
    if ((words[word] | WALLS_TO_DOTS) === FOUR_DOTS) continue;
    // Every cell is noted, and only a tile moves the count on: a branch here would often be mispredicted.
    for (let at = word << 2, left = 4; left > 0; at++, left--) {
      spotted[found] = at;
      found += IS_TILE[bytes[at]];
    }
    if (found > MOST_LETTER_TILES) break;
  }
  return found;
}

function readAny(board: Board): number {
  const cols = readCells(board, alphabet);
  let found = 0;
  for (let at = 0, size = board.length * cols; at < size; at++) {
    const code = codes[at];
    bytes[at] = code === EMPTY ? DOT : code === WALL ? STAR : TILE;
    if (code > EMPTY) tiles[found++] = at;
  }
  sortByLabel(tiles, found, codes);
  for (let tile = 0; tile < found; tile += 2) {
    const code = codes[tiles[tile]];
    let end = tile + 1;
    while (end < found && codes[tiles[end]] === code) end++;
    if (end !== tile + 2) throw unpaired(tiles.subarray(tile, end), cols);
    labels[tile >> 1] = code;
  }
  return found >> 1;
}

function unpaired(cells: Int32Array, cols: number): BoardError {
  const spots = Array.from(cells.subarray(0, 3), (at) => positionOf(at, cols));
  const where = `${cells.length > 3 ? "first " : ""}at ${listed(spots.map((spot) => `(${place(spot)})`))}`;
  const found = `${labelOf(codes[cells[0]])} stands on ${count(cells.length, "tile")}, ${where}.`;
  return new BoardError("unpaired", `${found} Put every label on exactly two tiles.`, spots.at(-1));
}
