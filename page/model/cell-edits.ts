// Changes cells where they stand in the text, in whatever form it has, and nothing else.
//
// The reader keeps each row's line but not its columns. So a row is looked for as it would be spelled, and an edit is
// made only if the text then reads as the wanted board, among the same neighbours as before.

import { ChangeSet, type Text } from "@codemirror/state";
import { type Cell, cellsIn, type Row } from "../../lib/puzzles/board.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import type { Entry, Question } from "../../lib/read/entry.ts";
import { read } from "../../lib/read/reader.ts";
import type { Desk } from "./desk.ts";
import { cellsOf, isTable } from "./shown.ts";

type Span = [from: number, to: number];
type Source = Pick<Desk, "text" | "entries"> & { doc: Text };

/** What may stand between two cells of a row. The last may span lines, as indented JSON does. */
const SEPARATORS = ["", " *\\t *", "[^\\S\\n]*[,;|][^\\S\\n]*", "[^\\S\\n]+", "\\s*,\\s*"];
/** A row's spelling may also fit earlier on its line, such as in a name or a label. */
const MOST_FALSE_STARTS = 6;

/** The changes that turn the board on show into `wanted`, or nothing if its text cannot hold that. */
export function changesFor(desk: Desk, puzzle: Puzzle, wanted: string[][]): ChangeSet | undefined {
  const { shown } = desk;
  const before = cellsOf((desk.entries[shown] as Question).board, puzzle);

  function attempt(source: Source, rows: number[], falseStarts: number): [ChangeSet, Source] | undefined {
    const spans = spansOf(source, shown, new Set(rows), falseStarts);
    if (!rows.every((r) => spans.has(r))) return undefined;
    const { board } = source.entries[shown] as Question;
    const isLower = !puzzle.alphabet.symbols.faceOf && !board.flat().some((cells) => /[A-Z]/.test(String(cells)));
    const edits = rows.flatMap((r) =>
      (spans.get(r) ?? []).flatMap(([from, to], c) => {
        const cell = isLower ? wanted[r][c].toLowerCase() : wanted[r][c];
        return wanted[r][c] === before[r][c] ? [] : { from, to, insert: spelled(cell, board[r][c]) };
      }),
    );
    const changes = ChangeSet.of(edits, source.text.length);
    const doc = changes.apply(source.doc);
    const text = doc.toString();
    const entries = read(text, { puzzle: desk.puzzle.name });
    const goal = cellsOf(board, puzzle).map((row, r) => (rows.includes(r) ? wanted[r] : row));
    const isRight = (entry: Entry, i: number): boolean =>
      i === shown
        ? !entry.error &&
          isTable(entry.board) &&
          same(cellsOf(entry.board, puzzle), goal) &&
          entry.name === source.entries[i].name
        : same(gistOf(entry), gistOf(source.entries[i]));
    return entries.length === source.entries.length && entries.every(isRight)
      ? [changes, { doc, text, entries }]
      : undefined;
  }

  /** All the rows at once if that works, and otherwise each half in turn. */
  function edit(source: Source, rows: number[]): [ChangeSet, Source] | undefined {
    for (let falseStarts = 0; falseStarts <= (rows.length > 1 ? 0 : MOST_FALSE_STARTS); falseStarts++) {
      const done = attempt(source, rows, falseStarts);
      if (done) return done;
    }
    const first = rows.length > 1 ? edit(source, rows.slice(0, rows.length >> 1)) : undefined;
    const second = first && edit(first[1], rows.slice(rows.length >> 1));
    return second && [first[0].compose(second[0]), second[1]];
  }

  const rows = [...wanted.keys()].filter((r) => !same(wanted[r], before[r]));
  return edit({ ...desk, doc: desk.editor.doc }, rows)?.[0];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const gistOf = (entry: Entry): unknown => entry.error?.code ?? [entry.name, (entry as Question).board];

/** A bare number or `null` in JSON or code gives way to a number or a string. */
function spelled(cell: string, old: Cell): string {
  if (typeof old === "string" || old === undefined) return cell;
  if (cell === ".") return "0";
  return /^\d+$/.test(cell) ? cell : JSON.stringify(cell);
}

/** Goes through the rows in order, from the first that stands on the board's first line, which may be another board's. */
function spansOf(
  { doc, text, entries }: Source,
  index: number,
  wanted: Set<number>,
  falseStarts: number,
): Map<number, Span[]> {
  const spans = new Map<number, Span[]>();
  const lastRow = Math.max(...wanted);
  let first = index;
  while (first > 0 && entries[first - 1].lineOf() === entries[index].lineOf()) first--;
  let from = 0;
  for (const [i, entry] of entries.slice(first, index + 1).entries()) {
    if (entry.error || !isTable(entry.board)) continue;
    const isShown = first + i === index;
    for (const [r, row] of entry.board.slice(0, isShown ? lastRow + 1 : undefined).entries()) {
      const line = doc.line(entry.lineOf(r));
      const isWanted = isShown && wanted.has(r);
      if (!isWanted && entry.fieldOf && entry.lineOf(r + 1) !== line.number) continue;
      // In indented JSON the cells start on the line after their bracket.
      const to = /[[{(]\s*$/.test(line.text) ? doc.lineAt(line.to + 1).to : line.to;
      const found = findRow(text, row, Math.max(from, line.from), to, isWanted ? falseStarts : 0);
      if (found && isWanted) spans.set(r, found);
      from = found?.at(-1)?.[1] ?? from;
    }
  }
  return spans;
}

/** The cells of a spelling of the row that starts between these places, after passing over `skipped` earlier ones. */
function findRow(text: string, row: Row, from: number, to: number, skipped: number): Span[] | undefined {
  const cells = Array.from<Cell, string>(cellsIn(row), patternOf);
  const reach = text.slice(from, to + 80 * cells.length);
  const found: Span[][] = [];
  for (const separator of SEPARATORS) {
    const pattern = new RegExp(cells.join(separator && `["'\`]?${separator}["'\`]?`), "dg");
    for (
      let match = pattern.exec(reach), n = 0;
      match && match.index <= to - from && n <= skipped;
      match = pattern.exec(reach), n++
    ) {
      found.push(
        (match.indices ?? []).slice(1).map((span): Span => [from + (span?.[0] ?? 0), from + (span?.[1] ?? 0)]),
      );
      pattern.lastIndex = match.index + 1;
    }
  }
  return found.sort((a, b) => a[0][0] - b[0][0])[skipped];
}

/** Markdown puts a backslash before some characters. */
function patternOf(cell: Cell): string {
  if (cell === null) return "(null|None)";
  if (typeof cell === "number") return `(?<![\\d.])(${cell}(?:\\.0+)?)(?!\\d)`;
  return `(${String(cell)
    .replace(/[*#]/g, "\0$&")
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replaceAll("\0", "\\\\?")})`;
}
