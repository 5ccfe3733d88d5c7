// The test for a title over rows of letters. A line is one only if it could not be a damaged row of the board beside it.

import type { Characters } from "../../../puzzles/alphabet.ts";
import { statesAnswer } from "../../keys.ts";
import { lineOf } from "../../syntax/csv.ts";
import { type Line, textOf } from "../../syntax/sheet.ts";
import { holdsFailedFormula } from "../table/dead-cells.ts";
import { rulerIn } from "../table/rulers.ts";
import { agree, type Row, type Style } from "../table/style.ts";
import { HASH, LONGEST_TITLE, mayBeTitleAmongCode } from "../table/titles.ts";
import { NUMBER, styleOfLetters } from "./style.ts";

export interface Lettering {
  alphabet: Characters;
  /** Whether the text is made of cells, of the kind that a board with these labels has. */
  isOwn(text: string, labels: Style["labels"]): boolean;
}

/** Titles although nearly all their letters are cells: `CASE 1`, and `Easy` above lower-case rows. */
const NUMBERED_OR_CAPITALISED = /^(?:(?:[A-Za-z][A-Za-z.]+ #?|#)\d+$|[[(<]?[A-Z][a-z]{2})/;

/** The name that the line gives, if it is a title. Without a style, no rows of text stand beside it. */
export function titleOverLetters(line: Row, lettering: Lettering, style?: Style): string | undefined {
  if (line.filled.length === 0) return line.note;
  if (line.style?.labels === "upper" && line.style.layout !== "board" && !/[\d#]/.test(line.raw)) return undefined;
  const text = textOf(line);
  if (HASH.test(text) && !(style && isRowWithHash(line, lettering.alphabet, style))) return text.replace(HASH, "");
  if (!readsAsWords(line, text) || rulerIn(line) || statesAnswer(text) || holdsFailedFormula(line)) return undefined;
  return isMostlyCells(text, lettering, style) || (style && mayBeRow(line, lettering, style)) ? undefined : text;
}

export const titleAmongCode = (text: string, lettering: Lettering): string | undefined =>
  mayBeTitleAmongCode(text) ? titleOverLetters(lineOf(text, 1), lettering) : undefined;

/** Not marks or numbers, nor cells as short as a ruler's, nor a quoted row that has lost a quote. */
function readsAsWords({ filled, separator }: Line, text: string): boolean {
  const short = filled.filter((cell) => NUMBER.test(cell) || (cell.length < 4 && /[,;|\t]/.test(separator)));
  if (text.length < 2 || text.length > LONGEST_TITLE || /^[^"]*"[^"]*$/.test(text) || NUMBER.test(text)) return false;
  return /^\d|#|\p{L}|\P{ASCII}/u.test(text) && (short.length < 2 || 2 * short.length <= filled.length);
}

/** A row after a `#`, or a row that starts with a wall. */
function isRowWithHash(line: Row, alphabet: Characters, style: Style): boolean {
  const rest = styleOfLetters(lineOf(line.raw.replace(/#+ ?/, ""), line.number), alphabet);
  const isAlike = style.layout === "cells" ? rest?.layout === "cells" : agree(rest, style);
  if (isAlike && rest?.labels === style.labels) return true;
  if (!alphabet.spells("#")) return false;
  if (style.layout === "packed") return isOneSlipFromRow(textOf(line), alphabet, style.width);
  return line.style !== undefined || (style.separator === " " && !/\p{L}{3}|\P{ASCII} ?\P{ASCII}/u.test(line.raw));
}

/** Whether it is or holds a board of any size, or is cells in the board's own letter case but for one letter. */
function isMostlyCells(text: string, { alphabet, isOwn }: Lettering, style: Style | undefined): boolean {
  const areOwn = (cells: string): boolean => isOwn(cells, style ? style.labels : "upper");
  const words = text.split(/[\s,;|]+/);
  const areRows = words.every((word) => word.length === words[0].length && alphabet.spells(word));
  const ownRows = words.filter(areOwn).map(({ length }) => length);
  if (ownRows.some((length, i) => length === ownRows[i + 1] && length === ownRows[i + 2])) return true;
  if (NUMBERED_OR_CAPITALISED.test(text)) return areRows && words.length > 2;
  const otherLetters = [...text].filter((char) => /\p{L}/u.test(char) && !areOwn(char));
  return (areRows && words.length > 1) || ([...text].some(areOwn) && otherLetters.length <= 1);
}

function mayBeRow(line: Line, { alphabet, isOwn }: Lettering, { layout, separator, width, labels }: Style): boolean {
  const text = textOf(line);
  const words = text.split(/[^\p{L}\d.*#]+/u);
  if (layout !== "cells") {
    const isWordAsLong = [...text].length === width && !/\s/.test(text);
    const holdsRow = words.some((word) => word.length === width && isOwn(word, labels));
    return isWordAsLong || holdsRow || isOneSlipFromRow(text, alphabet, width);
  }
  const isCell = (word: string): boolean =>
    NUMBER.test(word) ? labels === "numbers" : word.length === 1 && alphabet.spells(word);
  const cells = line.separator === separator ? line.filled : [text];
  const holdsCells = words.filter(isCell).length >= (width > 3 ? 3 : 2) || (separator !== " " && cells.some(isCell));
  const mayBeNames = separator !== " " && cells.length > 1 && line.cells.length === width && !/\d/.test(text);
  return holdsCells || mayBeNames || cells.length === width;
}

/** One added, lost or changed character, whatever the letter case. */
function isOneSlipFromRow(text: string, alphabet: Characters, width: number): boolean {
  const chars = [...text.slice(0, LONGEST_TITLE + width)];
  const strays = (other: RegExp): number => chars.filter((char) => other.test(char) || !alphabet.spells(char)).length;
  const fewest = Math.min(strays(/\d/), strays(/[a-z]/i));
  return Math.abs(chars.length - width) <= 1 && fewest <= (chars.length < width ? 0 : 1);
}
