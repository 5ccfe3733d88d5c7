// A board as the solver wants it: where the walls are, and the pairs in order of label.

import type { BoardError } from "../../errors.ts";
import { Characters, Code, LARGEST_LABEL, type Label, LETTERS, labelOf } from "../alphabet.ts";
import { lowestBit, oneIfPositive } from "../bits.ts";
import { type Board, MOST_CELLS } from "../board.ts";
import { readCells, unpaired } from "../cells.ts";
import { cellBytes, copyRows, isPacked } from "../packed.ts";
import type { Checked } from "../puzzle.ts";
import { sortByLabel } from "./sort.ts";

export const alphabet = new Characters({
  letters: LETTERS,
  largestNumber: LARGEST_LABEL,
  walls: "*#",
  looks: { ".": "empty", "*": "wall" },
  description: "a letter, a number from 1 to 999,999,999, . (empty) or * (a wall)",
});

/** The first two are the characters "." and "*". */
export enum Ground {
  Empty = 0x2e,
  Wall = 0x2a,
  Tile = 1,
  /** An empty cell from which routes may leap. */
  Signpost = 2,
}

export interface Pairs extends Checked {
  count: number;
  /** By tile, its cell. Pair `p` is tiles `2p` and `2p + 1`, in reading order. */
  tiles: Int32Array;
  /** By tile, its label as a code of the alphabet. */
  labels: Int32Array;
  /** By cell, `Empty` or `Wall` wherever there is no tile. */
  ground: Uint8Array;
}

export const labelOfPair = ({ labels }: Pairs, pair: number): Label => labelOf(labels[2 * pair]);

export const check = createChecker();

function createChecker() {
  const MOST_LETTER_TILES = 2 * LETTERS.length;
  /** Cells are skipped two words at a time. "*" differs from "." in one bit, so walls are skipped with them. */
  const STEP = 8;
  const WALL_BITS = 0x04040404;
  const FOUR_DOTS = 0x2e2e2e2e;
  const IS_TILE = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte !== Ground.Empty && byte !== Ground.Wall));
  /** By byte, its letter's place in the alphabet, from 1. Any other character has place 0. */
  const PLACES = Uint8Array.from(IS_TILE, (_, byte) => Math.max(0, alphabet.codeOfChar(byte) - Code.Letter));

  const ground = cellBytes();
  const words = new Int32Array(ground.buffer);
  const spotted = new Int32Array(MOST_LETTER_TILES + STEP + 1);
  const byLetter = new Int32Array(MOST_LETTER_TILES + 2);
  const tiles = new Int32Array(MOST_CELLS);
  const labels = new Int32Array(MOST_CELLS);

  function check(board: Board): Pairs {
    return (isPacked(board) && readLetters(board)) || readAny(board);
  }

  /** Gives nothing unless every tile is a letter with one partner. */
  function readLetters(given: readonly string[]): Pairs | undefined {
    const rows = given.length;
    const cols = given[0].length;
    copyRows(given, ground);
    const found = spotTiles(rows * cols);
    let seen = 0;
    let single = 0;
    for (let tile = 0; tile < found; tile++) {
      const letter = PLACES[ground[spotted[tile]]];
      byLetter[2 * letter + ((single >> letter) & 1)] = spotted[tile];
      seen |= 1 << letter;
      single ^= 1 << letter;
    }
    if (single !== 0 || (seen & 1) !== 0) return undefined;
    let count = 0;
    for (; seen !== 0; seen &= seen - 1, count++) {
      const letter = lowestBit(seen);
      labels[2 * count] = labels[2 * count + 1] = Code.Letter + letter;
      tiles[2 * count] = byLetter[2 * letter];
      tiles[2 * count + 1] = byLetter[2 * letter + 1];
    }
    return 2 * count === found ? { given, rows, cols, count, tiles, labels, ground } : undefined;
  }

  /** Notes the tiles' cells in `spotted`. Stops when there are more than the letters allow. */
  function spotTiles(size: number): number {
    for (let at = size; at < size + STEP; at++) ground[at] = Ground.Empty;
    let found = 0;
    for (let word = 0, end = (size + 3) >> 2; word < end; word += 2) {
      if ((((words[word] ^ FOUR_DOTS) | (words[word + 1] ^ FOUR_DOTS)) & ~WALL_BITS) === 0) continue;
      // Every cell is noted, and only a tile moves the count on: a branch here would often be mispredicted.
      for (let at = word << 2, left = STEP; left > 0; at++, left--) {
        spotted[found] = at;
        found += IS_TILE[ground[at]];
      }
      if (found > MOST_LETTER_TILES) break;
    }
    return found;
  }

  function readAny(given: Board): Pairs {
    const { rows, cols, codes } = readCells(given, alphabet);
    let found = 0;
    for (let at = 0; at < rows * cols; at++) {
      ground[at] = codes[at] === Code.Wall ? Ground.Wall : Ground.Empty;
      tiles[found] = at;
      labels[found] = codes[at];
      found += oneIfPositive(codes[at]);
    }
    sortByLabel(tiles, labels, found);
    for (let tile = 0; tile < found; tile += 2) {
      let end = tile + 1;
      while (end < found && labels[end] === labels[tile]) end++;
      if (end !== tile + 2) throw notTwo(labels[tile], tiles.subarray(tile, end), cols);
    }
    return { given, rows, cols, count: found >> 1, tiles, labels, ground };
  }

  return check;
}

function notTwo(code: number, cells: Int32Array, cols: number): BoardError {
  const pointer = cells.length % 2 === 0 ? " For the game with more tiles a label, use the puzzle shisen." : "";
  return unpaired(String(labelOf(code)), [...cells], cols, `Put every label on exactly two tiles.${pointer}`);
}
