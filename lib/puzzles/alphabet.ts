import { type Board, type Cell, cellsIn, shownCells } from "./board.ts";
import type { Look } from "./story.ts";

/** A cell's code is one of these, a number label itself, or `Letter` plus the letter's place in the alphabet. */
export enum Code {
  Empty = 0,
  Wall = -1,
  Bad = -2,
  Letter = 2 ** 30 - 32,
}

const LARGEST_LABEL = 999_999_999;

/** Spreadsheets and data frames may write 7 as 7.0. */
export const WHOLE_NUMBER = /^\d+(?:\.0+)?$/;

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

interface Symbols {
  letters: string;
  /** Whether letters are free labels, so that numbers may stand in for them. */
  labelled: boolean;
  /** Set where any character or word may be a label: gives its one spelling, or nothing for what is no cell. */
  faceOf?: (cell: Cell) => Label | undefined;
  walls?: string;
  /** Whether a spreadsheet row with only empty fields belongs to the board. Otherwise it separates boards. */
  keepsEmptyRows?: boolean;
  /** Set where the contest's boards are all squares of one size, so that such a square is surely a whole board. */
  usualSide?: number;
  /** How cells are drawn, where they are not labelled tiles. */
  looks: Record<string, Look>;
  /** Finishes the sentence "A cell is …". */
  description: string;
}

/** What may stand in a puzzle's cells. */
export class Alphabet {
  readonly symbols: Symbols;
  readonly #codes = new Int32Array(128).fill(Code.Bad);

  constructor(symbols: Symbols) {
    this.symbols = symbols;
    const assign = (chars: string, code: (char: number) => number): void => {
      for (const char of chars) this.#codes[char.charCodeAt(0)] = code(char.charCodeAt(0));
    };
    assign(symbols.letters + symbols.letters.toLowerCase(), (char) => Code.Letter + (char & 31));
    assign(symbols.walls ?? "", () => Code.Wall);
    assign(".", () => Code.Empty);
    if (symbols.labelled) assign("0123456789", (char) => char & 15);
  }

  codeOfChar(char: number): number {
    return char < 128 ? this.#codes[char] : Code.Bad;
  }

  /** Whether every character is a cell. */
  spells(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (this.codeOfChar(text.charCodeAt(i)) === Code.Bad) return false;
    return true;
  }

  /** Whether rows and columns may be left blank inside a board whose cells are fixed, as in a sheet of seats. */
  get hasAisles(): boolean {
    return !this.symbols.labelled && this.symbols.keepsEmptyRows === true;
  }

  /** Every cell as it is drawn. */
  show(board: Board): string[][] {
    const { faceOf } = this.symbols;
    if (!faceOf) return shownCells(board);
    return board.map((row) => Array.from<Cell, string>(cellsIn(row), (cell) => String(faceOf(cell) ?? cell)));
  }

  codeOf(cell: Cell): number {
    const code = typeof cell === "string" && cell.length === 1 ? this.codeOfChar(cell.charCodeAt(0)) : Code.Bad;
    if (code !== Code.Bad) return code;
    if (typeof cell === "number") {
      return this.symbols.labelled && (cell | 0) === cell && cell >= 0 && cell <= LARGEST_LABEL ? cell : Code.Bad;
    }
    if (cell !== null && typeof cell !== "string") return Code.Bad;
    const text = cell?.trim() ?? "";
    if (text.length > 1) return WHOLE_NUMBER.test(text) ? this.codeOf(Number(text)) : Code.Bad;
    return this.codeOfChar((text || ".").charCodeAt(0));
  }
}

/** A label as answers and explanations give it: an upper-case letter, or a number. */
export type Label = string | number;

export const labelOf = (code: number): Label => (code > Code.Letter ? LETTERS[code - Code.Letter - 1] : code);
