// Whether sections that follow each other are surely boards of their own.

import { ambiguous } from "../../errors.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import { quote } from "../../words.ts";
import { type Entry, refusal } from "../entry.ts";
import { textOf } from "./lines.ts";
import { rulerIn } from "./rulers.ts";
import type { Section } from "./sections.ts";

/** A section with its board, and the board's size, which is 0×0 for a refusal. */
export interface Piece {
  section: Section;
  entry: Entry;
  rows: number;
  cols: number;
}

const WAY_OUT = "or give each board a title or a line with its size.";
const DOUBTS = {
  words: `Each line may be a board, or a row of words. Write a cell as one character, ${WAY_OUT}`,
  title: "This line stands between rows. Put a blank line before it if a board starts here, or remove it.",
  aisle: `The empty row above may be an aisle, or may part two boards. Fill it in, ${WAY_OUT}`,
  blank: `The blank line above may be a stray one inside a board. Remove it, ${WAY_OUT}`,
};

type Doubt = keyof typeof DOUBTS;

/** Pieces that may be parts of one board come as a single refusal. */
export function* sureBoards(pieces: Iterator<Piece, undefined>, alphabet: Alphabet): Generator<Entry> {
  let before: Piece | undefined;
  let piece = pieces.next().value;
  let next = pieces.next().value;
  let isRefused = false;
  while (piece) {
    const after = pieces.next().value;
    const shared = next && doubtBetween(piece, next, alphabet, mayGoOn(before, piece) || mayGoOn(next, after));
    const doubt = shared ? DOUBTS[shared] : doubtAbout(piece, before ?? next, alphabet);
    const line = next && shared ? (next.section.titles[0]?.number ?? next.section.line) : piece.section.line;
    if (!isRefused) yield doubt ? refusal(ambiguous(doubt), line, piece.entry.name) : piece.entry;
    isRefused = shared !== undefined;
    before = piece;
    piece = next;
    next = after;
  }
}

function doubtAbout(
  { section, rows, cols }: Piece,
  neighbour: Piece | undefined,
  { symbols }: Alphabet,
): string | undefined {
  const { size, name, style, height } = section;
  if (size || rows === 0) return undefined;
  if (cols === symbols.usualSide && rows > cols && rows % cols === 0 && rows === height) {
    const advice = `Part the boards with blank lines, or put the size "${rows} ${cols}" above the one.`;
    return `These ${rows} rows may be one board, or ${rows / cols}. ${advice}`;
  }
  if (!neighbour || height > 1) return undefined;
  const [line] = section.rows;
  const other = neighbour.section;
  const isAlike = other.height === 1 && other.style.layout === style.layout && other.style.labels === style.labels;
  const mayBeTitle = symbols.labelled && style.layout !== "cells" && !name && /^[a-z\s]+$/i.test(line.raw);
  const advice = 'Start a title with "// ", or give a board a line with its size.';
  return !isAlike && (mayBeTitle || line.kind === "number")
    ? `${quote(textOf(line))} may be no board. ${advice}`
    : undefined;
}

/** `isInRun` tells whether a third piece of the same width stands beside these two. */
function doubtBetween(
  first: Piece,
  second: Piece,
  { symbols, hasAisles }: Alphabet,
  isInRun: boolean,
): Doubt | undefined {
  const isUsual = ({ rows, cols }: Piece): boolean => rows === symbols.usualSide && cols === rows;
  const { style } = first.section;
  const { opener, height, size } = second.section;
  const isTitled = second.entry.name !== undefined;
  if (first.rows === 0 || height === 0 || first.section.size || size) return undefined;
  if (isUsual(first) && (isTitled || isUsual(second))) return undefined;
  if (style.layout === "board") {
    const mayBeWords = !symbols.labelled || style.labels === "lower";
    return mayBeWords && first.rows === second.rows && !opener && !isTitled ? "words" : undefined;
  }
  if (!opener) return "title";
  if (second.rows < height && rulerIn(second.section.rows[0])) return undefined;
  if (opener.kind !== "blank" && !symbols.labelled && !isTitled) return "aisle";
  if (hasAisles && !isTitled) return "blank";
  const areHalves = !isInRun && 2 * first.rows <= first.cols;
  return mayGoOn(first, second) && (first.rows !== second.rows || first.rows === 1 || areHalves) ? "blank" : undefined;
}

function mayGoOn(first: Piece | undefined, second: Piece | undefined): boolean {
  if (!first || !second || first.section.size || second.section.size) return false;
  return first.cols === second.cols && second.entry.name === undefined && second.section.style.layout !== "board";
}
