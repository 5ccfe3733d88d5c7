// Rows of tiles or faces that have no stated size may have a second reading, which is just as ordinary.

import { fault } from "../../faults.ts";
import { sizeIn } from "../../syntax/sheet.ts";
import type { Section } from "./sections.ts";
import { agree, type Row } from "./style.ts";

const DIGIT_STRINGS = /^\s*\[(?:\s*["']\d{2,}["'],?){1,2048}\]/;

/** `hasEmptyCells`: boards of this puzzle usually have some, so an editor may have trimmed them off the lines. */
export function refuseSecondReading({ rows, style }: Section, hasEmptyCells: boolean): void {
  const [first] = rows;
  const size = first.kind === "size" && style.layout === "cells" ? sizeIn(first.filled) : undefined;
  if (size?.cols === style.width && (size.rows === rows.length - 1 || rows.some(({ filled }) => filled.length > 2)))
    throw fault("sizeOrRow");
  if (rows.length === 1 && first.isPrinted) throw fault("flatList");
  if (rows.every(({ raw }) => DIGIT_STRINGS.test(raw))) throw fault("digitLists");

  const isSpaced = (row: Row): boolean => agree(row.style, style) && /^[a-z.*# ]+$/i.test(row.raw);
  if (!rows.some(({ raw }) => raw.includes(" ")) || !rows.every(isSpaced)) return;
  const areUneven = new Set(rows.map(({ raw }) => raw.trimEnd().replace(/\S/g, "x"))).size > 1;
  const mayBeTrimmed = hasEmptyCells && rows.every(({ raw }) => !raw.includes("."));
  if (areUneven && (mayBeTrimmed || rows.every(({ raw }) => raw.length === first.raw.length)))
    throw fault("spacesAsCells");
}
