// Whether sections that follow each other are surely boards of their own.

import { type Entry, refusal } from "../../entry.ts";
import { fault, type ReadError, type Spot } from "../../faults.ts";
import { spotOn, textOf } from "../../syntax/sheet.ts";
import { rulerIn } from "./rulers.ts";
import type { Section } from "./sections.ts";

/** A section with its board, and the board's size, which is 0×0 for a refusal. */
export interface Piece {
  section: Section;
  entry: Entry;
  rows: number;
  cols: number;
}

export type Doubt = "boardsOrWords" | "titleBetweenRows" | "aisleOrGap" | "strayBlankLine";

export interface NeighbourRules {
  /** About a board with no stated size. */
  doubtAbout(piece: Piece, neighbour: Piece | undefined): ReadError | undefined;
  /** About two with none. `isInRun` tells whether a third piece of the same width stands beside them. */
  doubtBetween(first: Piece, second: Piece, isInRun: boolean): Doubt | undefined;
}

/** Pieces that may be parts of one board come as a single refusal. */
export function* sureBoards(pieces: Iterator<Piece, undefined>, rules: NeighbourRules): Generator<Entry> {
  let before: Piece | undefined;
  let piece = pieces.next().value;
  let next = pieces.next().value;
  let isRefused = false;
  while (piece) {
    const after = pieces.next().value;
    const isOpen = piece.rows > 0 && !piece.section.size;
    const isInRun = mayGoOn(before, piece) || mayGoOn(next, after);
    const shared =
      isOpen && next?.section.height && !next.section.size ? rules.doubtBetween(piece, next, isInRun) : undefined;
    const own = isOpen && !shared ? rules.doubtAbout(piece, before ?? next) : undefined;
    const doubt = next && shared ? fault(shared).placedAt(startOf(next.section, true)) : own;
    if (!isRefused) yield doubt ? refusal(doubt, startOf(piece.section), piece.entry) : piece.entry;
    isRefused = shared !== undefined;
    before = piece;
    piece = next;
    next = after;
  }
}

export function startOf({ plain, titles, rows }: Section, withTitles = false): Spot {
  const first = (withTitles && titles[0]) || rows[0];
  return first ? spotOn(first) : { line: plain?.line ?? 1 };
}

/** Whether what parts two boards of rows may be a slip inside one. */
export function slipBetween(first: Piece, second: Piece, isInRun: boolean): Doubt | undefined {
  if (!second.section.opener) return "titleBetweenRows";
  if (startsWithRuler(second)) return undefined;
  const areHalves = !isInRun && 2 * first.rows <= first.cols;
  const areUneven = first.rows !== second.rows || first.rows === 1;
  return mayGoOn(first, second) && (areUneven || areHalves) ? "strayBlankLine" : undefined;
}

export const startsWithRuler = ({ section, rows }: Piece): boolean =>
  rows < section.height && rulerIn(section.rows[0]) !== undefined;

/** Whether two boards of a line each may as well be two rows of words. */
export const mayBeWords = (first: Piece, { section, rows, entry }: Piece): boolean =>
  first.rows === rows && !section.opener && entry.name === undefined;

function mayGoOn(first: Piece | undefined, second: Piece | undefined): boolean {
  if (!first || !second || first.section.size || second.section.size) return false;
  return first.cols === second.cols && second.entry.name === undefined && second.section.style.layout !== "board";
}

/** A word or a number that stands alone beside boards of another kind. */
export function doubtAboutLoneLine({ section }: Piece, neighbour: Piece | undefined): ReadError | undefined {
  const { name, style, height, rows } = section;
  if (!neighbour || height > 1) return undefined;
  const other = neighbour.section;
  const isAlike = other.height === 1 && other.style.layout === style.layout && other.style.labels === style.labels;
  const mayBeTitle = style.layout !== "cells" && !name && /^[a-z\s]+$/i.test(rows[0].raw);
  return !isAlike && (mayBeTitle || rows[0].kind === "number")
    ? fault("loneLine", { text: textOf(rows[0]) })
    : undefined;
}
