// A test as judges keep it: boards in a `.in` file, and their answers in a `.out` or `.ans` file of the same name.

import { BoardError } from "../errors.ts";
import type { Board } from "../puzzles/board.ts";
import type { Answer } from "../puzzles/puzzle.ts";
import { count, listed, quote } from "../words.ts";
import { answerIn } from "./calls.ts";
import type { Problem, Rows } from "./problem.ts";

export const ANSWER_EXTENSIONS = [".out", ".ans"];

export const isAnswerFile = (name: string): boolean => /\.(?:out|ans)(?:\.gz)?$/i.test(name);

export const notBoards = (): BoardError =>
  new BoardError(
    "no-board",
    "A .out or .ans file holds answers, not boards. `gridsolve check` holds it against its .in file.",
  );

/** The answers of several boards stand a line each, or in a list. */
export function answersIn(text: string, boards: number): Answer[] {
  const lines = text.trim().split(/\s*\n/);
  if (lines.length === boards) return lines.map((line) => answerIn(line.replace(/^\s*\[(.*)\]$/, "$1")));
  const words = text.match(/[^\s,[\]"]+/g) ?? [];
  if (words.length === boards) return words.map(answerIn);
  const cause = `There ${boards === 1 ? "is" : "are"} ${count(boards, "board")} but ${count(words.length, "answer")}.`;
  throw new BoardError("size-mismatch", `${cause} Give one for each board, a line each.`);
}

/** The board as a solution is given it, if each of its cells is one character. */
export function packedRows(board: Board): Rows | undefined {
  const rows = board.map((row) =>
    typeof row === "string" ? row : row.map((cell) => String(cell ?? "") || ".").join(""),
  );
  return rows.every((row) => row.length === board[0].length) ? rows : undefined;
}

/** Why the contest does not allow a board that can be solved, if it does not. */
export function objectionTo({ sides, cells }: Problem, board: Board): string | undefined {
  const [least, most] = sides;
  const rows = board.length;
  const cols = board[0].length;
  if (Math.min(rows, cols) < least || Math.max(rows, cols) > most) {
    return `it is ${rows}×${cols}, and a side must be ${least === most ? least : `from ${least} to ${most}`}`;
  }
  const text = packedRows(board)?.join("");
  const odd = text === undefined ? "numbers" : [...new Set(text)].filter((cell) => !cells.includes(cell)).slice(0, 3);
  if (odd.length > 0) return `it holds ${typeof odd === "string" ? odd : listed(odd.map(quote))}`;
  return /[A-Z]/.test(text ?? "") ? undefined : "it has no tiles";
}
