import type { Board, Cell } from "./board.ts";
import type { Random } from "./random.ts";
import type { Settings } from "./rules.ts";

/** What is asked of a generated board. */
export interface GenerateRequest<S extends Settings = Settings> {
  settings: S;
  outcome?: string;
  /** A board of the wanted size, whose labels only mark the places for tiles. */
  shape?: Board;
  /** The puzzle's own amounts, by name. */
  amounts: Record<string, number | undefined>;
}

export interface BoardGenerator<S extends Settings = Settings> {
  /** The shortest and the longest side that it picks by itself. With a usual size, they are its limits instead. */
  sides: readonly [number, number];
  usualSize?: readonly [rows: number, cols: number];
  takesShape?: boolean;
  outcomes: readonly string[];
  amounts: Record<string, { least: number; most: number; meaning: string }>;
  /** Why a board of this size cannot meet the request, or nothing when it can. */
  objection(rows: number, cols: number, request: GenerateRequest<S>): string | undefined;
  /** `turn` counts the boards, so that outcomes can take turns. */
  make(rows: number, cols: number, request: GenerateRequest<S>, random: Random, turn: number): Board;
}

/** Rows from a function of the place: packed, or lists of cells when labels are numbers. */
export function buildBoard(rows: number, cols: number, packed: boolean, cell: (r: number, c: number) => Cell): Board {
  return Array.from({ length: rows }, (_, r) => {
    const row = new Array<Cell>(cols);
    for (let c = 0; c < cols; c++) row[c] = cell(r, c);
    return packed ? row.join("") : row;
  });
}
