// Changes cells where the reader says that they stand in the text, in whatever form it has, and nothing else.

import { ChangeSet, type Text } from "@codemirror/state";
import { type Cell, cellsIn } from "../../lib/puzzles/board.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { dialectOf } from "../../lib/read/dialects/index.ts";
import { spansOf } from "../../lib/read/places.ts";
import { read } from "../../lib/read/reader.ts";
import { INVISIBLE, type Span } from "../../lib/read/syntax/span.ts";
import type { Labels } from "../../lib/room/labels.ts";
import type { Desk } from "./desk.ts";
import { isTable, shownOn } from "./shown.ts";

/** The changes that turn the board on show into `wanted`, or nothing if its text cannot hold that. */
export function changesFor(desk: Desk, wanted: string[][]): ChangeSet | undefined {
  const { entry, puzzle, cells = [] } = shownOn(desk);
  if (entry.error) return undefined;
  const { doc } = desk.editor;
  const { spell } = dialectOf(puzzle.name);
  const spans = spansOf(entry.places, entry.board);
  const edits: { from: number; to: number; insert: string }[] = [];
  for (const [r, row] of wanted.entries()) {
    for (const [c, cell] of row.entries()) {
      if (cell === cells[r][c]) continue;
      const span = spans[r]?.[c];
      if (!span) return undefined;
      const { from, to } = rangeOf(span, doc);
      const text = spell(cell, entry, [r, c]);
      const isBare = entry.places.kind === "list" && isBareAt(doc, from, cellsIn(entry.board[r])[c], entry.labels);
      edits.push({ from, to, insert: isBare ? asLiteral(text, desk.text) : text });
    }
  }
  const changes = ChangeSet.of(edits, doc.length);
  return readsAs(desk, changes.apply(doc).toString(), wanted) ? changes : undefined;
}

/** A span does not count invisible characters. */
function rangeOf({ line, from, to }: Span, doc: Text): { from: number; to: number } {
  const { text, from: start } = doc.line(line);
  const range = { from, to };
  for (const { index } of text.matchAll(INVISIBLE)) {
    if (index <= range.from) range.from++;
    if (index < range.to || range.to < range.from) range.to++;
  }
  return { from: start + range.from, to: start + range.to };
}

/** Whether a cell of JSON or code is a number or `null`. A room in labels has only its marks on the board. */
function isBareAt(doc: Text, from: number, cell: Cell, labels: Labels | undefined): boolean {
  return labels?.written ? !/["'`“‘]/.test(doc.sliceString(from - 1, from)) : typeof cell !== "string";
}

/** A board that has `null` for an empty cell may have 0 for a face. */
function asLiteral(text: string, written: string): string {
  if (text === ".") return /\b(?:null|None)\b/.exec(written)?.[0] ?? "0";
  return /^-?\d+$/.test(text) ? text : JSON.stringify(text);
}

/** A cell can change what its line is, as a wall does that starts a comment. */
function readsAs({ entries, shown, puzzle }: Desk, text: string, wanted: string[][]): boolean {
  const after = read(text, { puzzle: puzzle.name });
  const entry = after[shown];
  if (after.length !== entries.length || entry.error || !isTable(entry.board)) return false;
  const { alphabet } = requirePuzzle(entry.puzzle ?? puzzle.name);
  return (
    entry.name === entries[shown].name &&
    JSON.stringify(alphabet.show(entry.board)) === JSON.stringify(alphabet.show(wanted))
  );
}
