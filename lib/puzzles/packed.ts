// The quick way in, for boards of one character a cell. It explains nothing: a puzzle that meets
// anything unusual here starts again with `readCells`, which takes every board and words every error.

import { LIMITS } from "../limits.ts";
import { type Board, MOST_CELLS } from "./board.ts";

/** Longer strings leave the young generation of the heap, where joining them is cheap. */
const PIECE_LENGTH = 32_768;
const SPARE_BYTES = 8;

const encoder = new TextEncoder();

/** Room for one byte a cell of any board, and for reading whole words past the last. */
export const cellBytes = (): Uint8Array => new Uint8Array(MOST_CELLS + SPARE_BYTES);

/** The length of the first row, if it has one and the board is within the limits; otherwise 0. */
export function firstWidth(board: Board): number {
  const cols = Array.isArray(board) && board.length <= LIMITS.side ? board[0]?.length : 0;
  return cols <= LIMITS.side ? cols : 0;
}

/** Whether the board is a rectangle of packed rows within the limits. */
export function isPacked(board: Board): board is readonly string[] {
  const cols = firstWidth(board);
  for (let r = 0; cols > 0 && r < board.length; r++) {
    const row = board[r];
    if (typeof row !== "string" || row.length !== cols) return false;
  }
  return cols > 0;
}

/** In reading order. A character outside ASCII leaves a byte of 128 or more, which no puzzle takes. */
export function copyRows(rows: readonly string[], bytes: Uint8Array): void {
  for (let r = 0, at = 0; r < rows.length; ) {
    let piece = "";
    while (r < rows.length && piece.length < PIECE_LENGTH) piece += rows[r++];
    encoder.encodeInto(piece, at === 0 ? bytes : bytes.subarray(at));
    at += piece.length;
  }
}
