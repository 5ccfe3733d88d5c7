// The test for a title. A line is one only if it could not be a damaged row of the board beside it.

import type { Alphabet } from "../../puzzles/alphabet.ts";
import { statesAnswer } from "../keys.ts";
import { mayBeRowOfFaces } from "./faces.ts";
import { type Line, linesOf, textOf } from "./lines.ts";
import { rulerIn } from "./rulers.ts";
import { agree, CELLS, NUMBER, type Style } from "./style.ts";

const LONGEST_TITLE = 1000;
/** Quotes, signs, a call, a side under its key, or a square bracket that is not round capitalised words. */
const MAY_BE_CODE = /["“{}=〉\n]|\w\(|^\(|^[mn]\s*:|\[(?!\p{Lu}\p{Ll}[^[\],]*\])|^[^[]*\]/u;
const HASH = /^#+\s+/;
/** Titles although nearly all their letters are cells: `CASE 1`, and `Easy` above lower-case rows. */
const NUMBERED_OR_CAPITALISED = /^(?:(?:[A-Za-z][A-Za-z.]+ #?|#)\d+$|[[(<]?[A-Z][a-z]{2})/;

/** The name that the line gives, if it is a title. Without a style, no rows of text stand beside it. */
export function titleIn(line: Line, alphabet: Alphabet, style?: Style): string | undefined {
  if (line.filled.length === 0 || line.packed) return line.note;
  const text = textOf(line);
  if (style && alphabet.symbols.faceOf) {
    return mayBeRowOfFaces(line, style) || statesAnswer(text) ? undefined : text.replace(HASH, "");
  }
  if (HASH.test(text) && !(style && isRowWithHash(line, alphabet, style))) return text.replace(HASH, "");
  if (!readsAsWords(line, text) || rulerIn(line) || statesAnswer(text)) return undefined;
  return isMostlyCells(text, alphabet, style) || (style && mayBeRow(line, alphabet, style)) ? undefined : text;
}

/** The name that a line among JSON or code gives, if it is a title. */
export function titleAlone(text: string, alphabet: Alphabet): string | undefined {
  const [line] = text.length > LONGEST_TITLE || MAY_BE_CODE.test(text) ? [] : linesOf(text, 1, alphabet);
  return line && titleIn(line, alphabet);
}

export const isMarked = (line: Line): boolean => line.filled.length === 0 || HASH.test(textOf(line));

/** Not marks or numbers, nor fields as short as a ruler's, nor a quoted row that has lost a quote. */
function readsAsWords({ filled, separator }: Line, text: string): boolean {
  const short = filled.filter((field) => NUMBER.test(field) || (field.length < 4 && /[,;|\t]/.test(separator)));
  if (text.length < 2 || text.length > LONGEST_TITLE || /^[^"]*"[^"]*$/.test(text) || NUMBER.test(text)) return false;
  return /^\d|#|\p{L}|\P{ASCII}/u.test(text) && (short.length < 2 || 2 * short.length <= filled.length);
}

/** A row after a `#`, or a row that starts with a wall. */
function isRowWithHash(line: Line, alphabet: Alphabet, style: Style): boolean {
  const [rest] = linesOf(line.raw.replace(/#+ ?/, ""), line.number, alphabet);
  const isAlike = style.layout === "cells" ? rest?.style?.layout === "cells" : agree(rest?.style, style);
  if (isAlike && rest.style?.labels === style.labels) return true;
  if (!alphabet.spells("#")) return false;
  if (style.layout === "packed") return isOneSlipFromRow(textOf(line), alphabet, style.width);
  return line.style !== undefined || (style.separator === " " && !/\p{L}{3}|\P{ASCII} ?\P{ASCII}/u.test(line.raw));
}

/** Whether it is or holds a board of any size, or is cells in the board's own letter case but for one letter. */
function isMostlyCells(text: string, alphabet: Alphabet, style: Style | undefined): boolean {
  const isOwn = (cells: string): boolean => areOwnCells(cells, alphabet, style ? style.labels : "upper");
  const words = text.split(/[\s,;|]+/);
  const areRows = words.every((word) => word.length === words[0].length && alphabet.spells(word));
  const ownRows = words.filter(isOwn).map(({ length }) => length);
  if (ownRows.some((length, i) => length === ownRows[i + 1] && length === ownRows[i + 2])) return true;
  if (NUMBERED_OR_CAPITALISED.test(text)) return areRows && words.length > 2;
  const otherLetters = [...text].filter((char) => /\p{L}/u.test(char) && !isOwn(char));
  return (areRows && words.length > 1) || ([...text].some(isOwn) && otherLetters.length <= 1);
}

function mayBeRow(line: Line, alphabet: Alphabet, { layout, separator, width, labels }: Style): boolean {
  const text = textOf(line);
  const words = text.split(/[^\p{L}\d.*#]+/u);
  if (layout !== "cells") {
    const isWordAsLong = [...text].length === width && !/\s/.test(text);
    const holdsRow = words.some((word) => word.length === width && areOwnCells(word, alphabet, labels));
    return isWordAsLong || holdsRow || isOneSlipFromRow(text, alphabet, width);
  }
  const isCell = (word: string): boolean =>
    NUMBER.test(word) ? labels === "numbers" : word.length === 1 && alphabet.spells(word);
  const fields = line.separator === separator ? line.filled : [text];
  const holdsCells = words.filter(isCell).length >= (width > 3 ? 3 : 2) || (separator !== " " && fields.some(isCell));
  const mayBeNames = separator !== " " && fields.length > 1 && line.fields.length === width && !/\d/.test(text);
  return holdsCells || mayBeNames || fields.length === width;
}

/** One added, lost or changed character, whatever the letter case. */
function isOneSlipFromRow(text: string, alphabet: Alphabet, width: number): boolean {
  const chars = [...text.slice(0, LONGEST_TITLE + width)];
  const strays = (other: RegExp): number => chars.filter((char) => other.test(char) || !alphabet.spells(char)).length;
  const fewest = Math.min(strays(/\d/), strays(/[a-z]/i));
  return Math.abs(chars.length - width) <= 1 && fewest <= (chars.length < width ? 0 : 1);
}

/** Where letters are no free labels, no word is made of them, and so their case does not matter. */
function areOwnCells(text: string, alphabet: Alphabet, labels: Style["labels"]): boolean {
  const kinds = labels && alphabet.symbols.labelled ? [CELLS[labels]] : Object.values(CELLS);
  return alphabet.spells(text) && kinds.some((kind) => kind.test(text));
}
