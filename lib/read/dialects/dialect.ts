import type { Position } from "../../puzzles/board.ts";
import type { Entry, Question } from "../entry.ts";
import type { Line, Sheet } from "../syntax/sheet.ts";
import type { Style } from "./table/style.ts";

/** How one kind of board is written. Each puzzle names its dialect. */
export interface Dialect {
  read(sheet: Sheet): Iterable<Entry>;
  /** A board that was written as a list. `hasOwnKey`: it stood under a key of the game's own. May throw. */
  fromValues(question: Question, hasOwnKey: boolean): Entry;

  /** Set when the line is an undamaged row, or an undamaged board on one line. */
  styleOf(line: Line): Style | undefined;
  /** The name that a line among JSON or code gives, if it is a title. */
  titleAlone(text: string): string | undefined;
  /** Whether a line that has words could be a row, and so is no prose. */
  mayBeRow(line: Line): boolean;
  /** Whether a string of several characters in an inner list is a cell, and not a packed row. */
  isLongCell(text: string): boolean;

  /** Whether a person may type this for a cell. */
  isCell(text: string): boolean;
  /** The labels of a board's tiles, from its cells as they are shown. */
  labelsIn(cells: string[][]): string[];
  /** What to write at a place in this board, for it to show this cell. */
  spell(shown: string, question: Question, at: Position): string;
}
