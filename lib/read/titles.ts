// Whether the line above a board is its title or its first row. A row taken for a title would silently
// change the answer, so a line that could be either is called unclear.

import { type Alphabet, BAD, LETTER } from "../puzzles/alphabet.ts";
import { hasLetters, isIndex, isNumber, isPackedRow, isWholeBoard, type Line, widthOf } from "./line.ts";
import { columnsNumbered, splitNumber } from "./rulers.ts";

export type Role = "title" | "row" | "unclear";

const MARKER = /^"?(?:\/\/+|#+\s)\s*/;
const CAPITALISED = /(?<!\p{L})\p{Lu}\p{Ll}+(?!\p{L})/u;
const CASELESS = /[\p{Lo}\uFFFD]{2}/u;
const CODE = /\p{Ll}{2} ?[(:=!?]/u;
const NUMBERED_WORD = /^(\p{L}{3,})[-_#]?\d+$/u;
const COLUMN_NAMES = /^(?:m|n|board|places|answer|result|return|expected)$/i;

export const isMarked = ({ text }: Line): boolean => MARKER.test(text);

/** A line of dashes or the like. */
export const isRule = ({ text }: Line): boolean => /^[-=_~]{3,}$/.test(text);

/** What the title calls its board. The header of the statement's table names nothing. */
export function nameIn(line: Line): string | undefined {
  if (isRule(line) || line.filled.every((field) => COLUMN_NAMES.test(field))) return undefined;
  let end = line.text.length;
  while (end > 0 && /[\s,;]/.test(line.text[end - 1])) end--;
  const text = line.text.slice(0, end).replace(/^[\s,;]+/, "");
  const unquoted = /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
  return unquoted.replace(MARKER, "") || undefined;
}

/** Words that no row would be mistaken for, whatever the board below. */
export const isProse = ({ text }: Line): boolean => CAPITALISED.test(text) || CASELESS.test(text) || CODE.test(text);

const isSayable = (word: string): boolean => /^\p{L}{3}/u.test(word) && /[aeiouy]/i.test(word);

export class Judge {
  readonly #alphabet: Alphabet;

  constructor(alphabet: Alphabet) {
    this.#alphabet = alphabet;
  }

  /** Whether the line can stand for the board when another is judged. */
  isPlainRow(line: Line): boolean {
    const chars = line.filled.join("");
    return (
      2 * this.#countValid(chars) > chars.length && !isProse(line) && !this.#isPhrase(line) && !this.#isComment(line)
    );
  }

  /**
   * `sample` is a row of the board that follows; there is none above pasted code.
   * Only the first line of a heading may be a title just for holding few cells.
   */
  roleOf(line: Line, sample: Line | undefined, isFirst: boolean): Role {
    if (line.separator === "[") return "row";
    if (this.#isComment(line)) return "title";
    // Under a heading, a word of lower-case cells is the board, even if the next board is in another case.
    if (!isFirst && sample && /^[a-z.*]+$/.test(line.text) && this.isPlainRow(line)) return "row";
    const words = this.#standsOut(line, sample) || this.#isPhrase(line);
    if (!sample || isWholeBoard(sample) || (isWholeBoard(line) && !isPackedRow(sample) && line.separator === " ")) {
      const { valid, invalid } = this.#sort([...line.filled.join("")], /[^\d\s,;|.*#]/.test(line.text));
      return words || valid < invalid.length ? "title" : "row";
    }
    const lettered = hasLetters(sample);
    const row = lettered ? withoutNumbers(sample, sample) : sample;
    const width = widthOf(row);
    if (lettered && columnsNumbered(line) === width) return "row";
    const own = lettered ? withoutNumbers(line, sample) : line;
    return isPackedRow(row) ? this.#abovePacked(own, row, words, isFirst) : this.#aboveCells(own, row, words, isFirst);
  }

  /** The common case, quickly: nothing but cells, in upper case, beside a line of the same kind or as a whole board. */
  isSurelyRow(line: Line, alike: Line | undefined): boolean {
    const isUsual = alike
      ? /^[A-Z.*][A-Z.*#,; \t]*$/.test(line.text) && hasLetters(alike)
      : /^[A-Z.*]{2,}(?: [A-Z.*]+){3}/.test(line.text);
    if (!isUsual || (line.filled.length > 1 && line.filled.some((field) => field.length !== line.filled[0].length)))
      return false;
    if (alike && line.fields.length > 1 && line.filled[0].length > 1) return false;
    return line.filled.every((field) => this.#countValid(field) === field.length);
  }

  /** With no board below, only words are passed over; anything else is reported as a row. */
  roleOfLast(line: Line, rowBefore: Line | undefined): Role {
    if (this.#isComment(line) || isRule(line)) return "title";
    if (!rowBefore) return isProse(line) && (!/^[a-z\s]+$/i.test(line.text) || this.#isPhrase(line)) ? "title" : "row";
    return this.#standsOut(line, rowBefore) || this.#isPhrase(line) ? "title" : "row";
  }

  #abovePacked(line: Line, row: Line, words: boolean, isFirst: boolean): Role {
    if (isMarked(line)) return "title";
    const chars = [...line.filled.join("")];
    const width = widthOf(row);
    const asWide = chars.length === width || (line.filled.length > 1 && line.text.length === width);
    if (this.#isRowWithNote(line, row)) return "unclear";
    if (asWide && line.filled.length > 1 && this.#standsOut(line, row)) return "title";
    if (asWide) return this.#whenAsWide(chars, row, words, isFirst);
    // Words of one length could be a board on one line, but not right above rows of another length.
    const isWord = (field: string): boolean => isSayable(field) && field.length !== width;
    if (line.filled.length > 1 && row.number === line.number + 1 && line.filled.every(isWord)) return "title";
    const stem = NUMBERED_WORD.exec(line.filled.join(" "))?.[1];
    return words || (stem && stem.length !== width) || this.#hasFewCells(chars, row) ? "title" : "row";
  }

  /** As `CCBDE // top` and `first: CCBDE`. In lower case, only a comment sets a row apart from a word. */
  #isRowWithNote(line: Line, row: Line): boolean {
    const width = widthOf(row);
    const isRow = (field: string): boolean => width > 2 && field.length === width && this.#countValid(field) === width;
    if (isRow(line.filled[0] ?? "") && /^(?:\/\/|#$)/.test(line.filled[1] ?? "")) return true;
    const isLikeRow = (field: string): boolean =>
      isRow(field) && !/[a-z]/.test(field) && isNumber(field) === isNumber(row.text);
    return line.filled.some(isLikeRow) && this.#standsOut(line, row);
  }

  #aboveCells(line: Line, row: Line, words: boolean, isFirst: boolean): Role {
    const width = widthOf(row);
    const { valid, invalid } = this.#sort(line.filled, hasLetters(row));
    if (isMarked(line)) return invalid.length === 0 && Math.abs(line.fields.length - width) <= 1 ? "row" : "title";
    if (line.fields.length === width) return this.#whenAsWide(line.filled, row, words, isFirst);
    if (words && valid >= Math.max(2, width)) return "unclear";
    if (!words && isPackedRow(line) && widthOf(line) === width && this.isPlainRow(line)) {
      return this.#alphabet.symbols.labelled ? "unclear" : "row";
    }
    if (!words && (isWholeBoard(line) || /^[a-z]*[.*][a-z.*]*$/i.test(line.text)) && this.isPlainRow(line))
      return "row";
    return words || this.#hasFewCells(line.filled, row) ? "title" : "row";
  }

  #whenAsWide(cells: string[], row: Line, words: boolean, isFirst: boolean): Role {
    const { valid, invalid } = this.#sort(cells, hasLetters(row));
    if (valid >= invalid.length) return words ? "unclear" : "row";
    if (words) return "title";
    return isFirst && !mayStandForCells(invalid) && this.isPlainRow(row) ? "title" : "row";
  }

  #hasFewCells(cells: string[], row: Line): boolean {
    const { valid, invalid } = this.#sort(cells, hasLetters(row));
    return valid < invalid.length && this.isPlainRow(row);
  }

  #countValid(chars: string): number {
    let valid = 0;
    for (let i = 0; i < chars.length; i++) if (this.#alphabet.codeOfChar(chars.charCodeAt(i)) !== BAD) valid++;
    return valid;
  }

  /** On a letter board, a number is no cell. */
  #sort(cells: string[], lettered: boolean): { valid: number; invalid: string[] } {
    const invalid = cells.filter((cell) => this.#alphabet.codeOf(cell) === BAD || (lettered && isNumber(cell)));
    return { valid: cells.length - invalid.length, invalid };
  }

  /** `# ` may also start a row with a wall, so that is left to the width, unless words follow. */
  #isComment(line: Line): boolean {
    return isMarked(line) && (this.#alphabet.codeOf("#") === BAD || /^"?\/|[^\s\w.*#]|\p{Ll}{2}/u.test(line.text));
  }

  /** Reads as words beside this row: by its script, its punctuation, or a letter case that the board does not have. */
  #standsOut(line: Line, row: Line | undefined): boolean {
    if (this.#spellsOnlyFixedCells(line)) return false;
    if (CASELESS.test(line.text) || CODE.test(line.text)) return true;
    if (CAPITALISED.test(line.text)) return !row || !CAPITALISED.test(row.text);
    return (
      /(?<!\p{L})\p{Ll}{2,}(?!\p{L})/u.test(line.text) &&
      (!row || (/^\P{Ll}*$/u.test(row.text) && /[A-Z\d]/.test(row.text) && !isProse(row)))
    );
  }

  /** Words in the board's own letter case: several, of uneven length, and one of them long enough to say. */
  #isPhrase(line: Line): boolean {
    const words = line.filled.filter((field) => !isIndex(field));
    if (line.filled.length < 2 || this.#spellsOnlyFixedCells(line)) return false;
    const alike = words.filter((word) => word.length === words[words.length >> 1].length).length;
    const areRows = (alike > 1 && 2 * alike >= words.length) || (words.length === 1 && isIndex(line.filled[0]));
    return !areRows && words.some(isSayable);
  }

  /** Where a puzzle has only a few letters, a line of nothing else is no word. */
  #spellsOnlyFixedCells({ filled }: Line): boolean {
    if (this.#alphabet.symbols.labelled) return false;
    return filled.every((field) => [...field].every((char) => this.#alphabet.codeOf(char) > LETTER));
  }
}

/**
 * One symbol for many cells, as 0 for O; capitals of another script that look like ours; or numbers that are not
 * whole.
 */
const mayStandForCells = (cells: string[]): boolean =>
  cells.every((cell) => cell === cells[0] && /^[^=]$/.test(cell)) ||
  cells.every((cell) => /^(?![A-Z])\p{Lu}$/u.test(cell)) ||
  cells.every((cell) => /^(?:-\d+|-?\d*\.\d+)$/.test(cell));

/** The line without the row numbers that `model` has. */
function withoutNumbers(line: Line, model: Line): Line {
  const left = splitNumber(model, "left") ? (splitNumber(line, "left")?.rest ?? line) : line;
  return splitNumber(model, "right") ? (splitNumber(left, "right")?.rest ?? left) : left;
}
