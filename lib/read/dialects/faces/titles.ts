// Where any character or word is a face, only its shape and its partners tell a title from a row.

import { charactersOf } from "../../../words.ts";
import { statesAnswer } from "../../keys.ts";
import { type Line, textOf } from "../../syntax/sheet.ts";
import { holdsFailedFormula } from "../table/dead-cells.ts";
import type { Rows } from "../table/rows.ts";
import type { Section } from "../table/sections.ts";
import { agree, type Row, type Style } from "../table/style.ts";
import { HASH, LONGEST_TITLE } from "../table/titles.ts";

/** The rows of the largest level, with a title and a margin. */
const REACH = 70;
const MARK = /^[-.0*#]$/;

export function titleOverFaces(line: Row, section: Section, rows: Rows): string | undefined {
  if (line.filled.length === 0) return line.note;
  const text = textOf(line);
  if (text.length > LONGEST_TITLE || statesAnswer(text) || holdsFailedFormula(line)) return undefined;
  return mayBeRow(line, section.style) && !isLoneCell(line, section, rows) ? undefined : text.replace(HASH, "");
}

/**
 * Every face stands on an even number of tiles. So a row that was taken for a title would leave an error behind, unless
 * its own faces pair up: such a line is never a title. Nor is one that is within a slip of the rows' width.
 */
function mayBeRow({ filled, cells, separator }: Line, style: Style): boolean {
  if (!/\p{L}{2}/u.test(filled.join(" "))) return true;
  const isPacked = style.layout === "packed";
  const faces = isPacked ? charactersOf(filled.join("").replaceAll(" ", "")) : filled;
  const unpaired = new Set<string>();
  for (const face of faces) if (!MARK.test(face) && !unpaired.delete(face)) unpaired.add(face);
  if (unpaired.size <= (isPacked ? 2 : 0)) return true;
  if (isPacked) return cells.length === 1 && Math.abs(faces.length - style.width) <= 1;
  return separator === style.separator && Math.abs(cells.length - style.width) <= 1;
}

/** Alone above rows of separate cells, with no partner among them. Another level may have the same word for its title. */
function isLoneCell(line: Row, section: Section, rows: Rows): boolean {
  const [text] = line.filled;
  if (line.filled.length > 1 || section.style.layout !== "cells" || /^(?:\W|-\d+|0|(\W)\1+)$/.test(text)) return false;
  if (line.separator !== "" && line.separator !== section.style.separator) return false;
  const below: Row[] = [];
  for (const row of rows.below(line, REACH)) {
    if (row.kind === "blank" && below.some(({ filled }) => filled.length > 0)) break;
    below.push(row);
  }
  const mayBeTitleToo = (row: Row, i: number): boolean =>
    row.filled.length === 1 && below[i - 1]?.filled.length === 0 && /\p{L}{3}|\p{Lo}{2}/u.test(text);
  const level = below.filter((row, i) => !mayBeTitleToo(row, i));
  const hasRows = level.some(({ style, filled }) => agree(style, section.style) && filled.length > 1);
  return (
    (hasRows || text.includes(" ")) &&
    ![...section.rows.slice(-REACH), ...level].some(({ filled }) => filled.includes(text))
  );
}
