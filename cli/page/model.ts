// What the page shows for a text, and what a text becomes when a cell is edited. No DOM here.

import { BoardError } from "../../lib/errors.ts";
import { isAnswerFile, notBoards } from "../../lib/judge/tests.ts";
import { LIMITS } from "../../lib/limits.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import type { Story } from "../../lib/puzzles/story.ts";
import type { Entry, Question } from "../../lib/read/entry.ts";
import { Source } from "../../lib/read/source.ts";
import { sheetsOf } from "../../lib/read/workbook.ts";
import { type BoardRecord, errorRecord, recordOf } from "../../lib/records.ts";

const PATIENCE_MS = 5000;

export interface View {
  puzzle: Puzzle;
  record: BoardRecord;
  /** The board as given, bad cells too, when it is small enough to draw. */
  cells?: string[][];
  story?: Story;
  words?: string[];
}

export function findPuzzle(name: unknown): Puzzle | undefined {
  try {
    return requirePuzzle(name);
  } catch {
    return undefined;
  }
}

export function viewOf(entry: Entry, chosen: Puzzle): View {
  const puzzle = (!entry.error && findPuzzle(entry.puzzle)) || chosen;
  const cells = entry.error ? undefined : drawableCells(entry, puzzle);
  try {
    const record = recordOf(entry, 1, {
      puzzle: chosen.name,
      explain: cells !== undefined,
      deadline: Date.now() + PATIENCE_MS,
    });
    if (entry.error || record.error || !cells) return { puzzle, record, cells };
    const explained = { ...record, explanation: record.explanation };
    const story = puzzle.story(puzzle.check(entry.board), explained, entry.labels);
    return { puzzle, record, cells, story, words: puzzle.narrate(explained, entry.labels) };
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return { puzzle, record: errorRecord(error, 1, entry) };
  }
}

/** A file as text for the box. A workbook becomes its sheets, each under its name. */
export async function textOfFile(file: File): Promise<string> {
  if (isAnswerFile(file.name)) throw notBoards();
  const source = new Source({ size: file.size, mostBytes: LIMITS.documentBytes });
  const text = [...source.push(new Uint8Array(await file.arrayBuffer())), source.end()].join("");
  if (!source.zip) return text;
  const sheets = await sheetsOf(source.zip, source.limit);
  return sheets.map(({ name, lines }) => `// ${name}\n\n${lines.join("\n").replace(/^\n+/, "")}\n`).join("\n");
}

/** Rows may be ragged. A `0` stays as typed where it is not simply an empty cell, so that an error can point at it. */
function drawableCells({ board }: Question, { alphabet }: Puzzle): string[][] | undefined {
  if (!board.every((row) => typeof row === "string" || (Array.isArray(row) && row.every(isScalar)))) return undefined;
  const cols = board.reduce((most, row) => Math.max(most, row.length), 0);
  if (cols === 0 || board.length * cols > LIMITS.drawnCells) return undefined;
  const cells = alphabet.show(board);
  const isLettered = !alphabet.symbols.faceOf && cells.some((row) => row.some((cell) => /[A-Z]/.test(cell)));
  return cells.map((row, r) => row.map((cell, c) => (isLettered && String(board[r][c]) === "0" ? "0" : cell)));
}

const isScalar = (cell: unknown): boolean => cell === null || typeof cell !== "object";

/** The puzzle's fixed cells, the labels on the board, and one new label. */
export function brushesFor({ puzzle, cells = [] }: View): string[] {
  const { looks, labelled, letters } = puzzle.alphabet.symbols;
  if (!labelled) return Object.keys(looks);
  const used = new Set(cells.flat());
  const numbers = [...used].filter((cell) => /^[1-9]\d*$/.test(cell)).map(Number);
  const all =
    numbers.length > 0 ? [...numbers.sort((a, b) => a - b), Math.max(...numbers) + 1].map(String) : [...letters];
  const fresh = all.find((label) => !used.has(label));
  return [...Object.keys(looks), ...all.filter((label) => used.has(label) || label === fresh).slice(-letters.length)];
}

/**
 * The whole input again, with one board's cells replaced: as plain rows where they lose nothing, else as JSON Lines.
 */
export function rewritten(questions: Question[], edited: number, cells: string[][]): string {
  const isPacked = cells.every((row) => row.every((cell) => cell.length === 1 && !/\d/.test(cell)));
  const board = isPacked ? cells.map((row) => row.join("")) : cells;
  const [{ name, expected, puzzle }] = questions;
  if (questions.length === 1 && expected === undefined && puzzle === undefined && !name?.includes("\n")) {
    const heading = [name && `// ${name}`, !isPacked && `${cells.length}x${cells[0].length}`].filter(Boolean);
    return [...heading, ...cells.map((row) => row.join(isPacked ? "" : " "))].join("\n");
  }
  return questions.map((question, i) => JSON.stringify(i === edited ? { ...question, board } : question)).join("\n");
}
