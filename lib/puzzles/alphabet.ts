import { type Board, type Cell, shownCells } from "./board.ts";
import type { Look } from "./story.ts";

/** What may stand in a puzzle's cells. */
export interface Alphabet {
  /** How cells are drawn, where they are not labelled tiles. */
  looks: Record<string, Look>;
  /** Finishes the sentence "A cell is …". */
  description: string;
  /** Every cell as it is drawn. */
  show(board: Board): string[][];
}

/** A cell's code is one of these, a number label itself, or `Letter` plus the letter's place in the alphabet. */
export enum Code {
  Empty = 0,
  Wall = -1,
  Bad = -2,
  Letter = 2 ** 30 - 32,
}

export const LARGEST_LABEL = 999_999_999;

/** Spreadsheets and data frames may write 7 as 7.0. */
export const WHOLE_NUMBER = /^\d+(?:\.0+)?$/;

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

interface Symbols extends Omit<Alphabet, "show"> {
  letters: string;
  walls?: string;
  /** Numbers up to this one may stand in for the letters, and 0 for an empty cell. */
  largestNumber?: number;
}

/** An alphabet of single ASCII characters, in either letter case. */
export class Characters implements Alphabet {
  readonly looks: Record<string, Look>;
  readonly description: string;
  readonly show = shownCells;
  readonly #largestNumber: number;
  readonly #codes = new Int32Array(128).fill(Code.Bad);

  constructor({ letters, walls = "", largestNumber = -1, looks, description }: Symbols) {
    this.looks = looks;
    this.description = description;
    this.#largestNumber = largestNumber;
    const assign = (chars: string, code: (char: number) => number): void => {
      for (const char of chars) this.#codes[char.charCodeAt(0)] = code(char.charCodeAt(0));
    };
    assign(letters + letters.toLowerCase(), (char) => Code.Letter + (char & 31));
    assign(walls, () => Code.Wall);
    assign(".", () => Code.Empty);
    assign("0123456789", (char) => this.#codeOfNumber(char & 15));
  }

  codeOfChar(char: number): number {
    return char < 128 ? this.#codes[char] : Code.Bad;
  }

  /** Whether every character is a cell. */
  spells(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (this.codeOfChar(text.charCodeAt(i)) === Code.Bad) return false;
    return true;
  }

  codeOf(cell: Cell): number {
    const code = typeof cell === "string" && cell.length === 1 ? this.codeOfChar(cell.charCodeAt(0)) : Code.Bad;
    if (code !== Code.Bad) return code;
    if (typeof cell === "number") return this.#codeOfNumber(cell);
    if (cell !== null && typeof cell !== "string") return Code.Bad;
    const text = cell?.trim() ?? "";
    if (text.length > 1) return WHOLE_NUMBER.test(text) ? this.#codeOfNumber(Number(text)) : Code.Bad;
    return this.codeOfChar((text || ".").charCodeAt(0));
  }

  #codeOfNumber(number: number): number {
    return (number | 0) === number && number >= 0 && number <= this.#largestNumber ? number : Code.Bad;
  }
}

/** A label as answers and explanations give it: an upper-case letter, or a number. */
export type Label = string | number;

export const labelOf = (code: number): Label => (code > Code.Letter ? LETTERS[code - Code.Letter - 1] : code);
