// Any board of any puzzle, as a sheet holds it: in text, in CSV and in a workbook.

import fc from "fast-check";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, it } from "vitest";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { spansOf } from "../../lib/read/places.ts";
import { GRIDS } from "../support/boards.ts";
import { entriesOf, FORMS, OWN_FILES, recordsOf } from "../support/fixtures.ts";
import { halls } from "../support/seating.ts";
import { deals } from "../support/shisen.ts";

/** A sheet leaves empty cells blank, so the board must reach its own edges. */
const reachesEdges = (grid) =>
  [grid[0], grid.at(-1), grid.map((row) => row[0]), grid.map((row) => row.at(-1))].every(
    (edge) => edge.filter((cell) => cell !== ".").length > 1,
  );
const hasNoEmptyRow = (grid) => grid.every((row) => row.some((cell) => cell !== "."));
const isUsable = (grid) => grid.length > 2 && grid[0].length > 2 && reachesEdges(grid) && hasNoEmptyRow(grid);

const rooms = halls(6, 7).map((rows) => rows.map((row) => [...row]));
const asWritten = (cell) => cell;
const asLabel = (cell, r, c) =>
  ({ O: `${"ABCDEFG"[r]}${c + 1}`, P: `${"ABCDEFG"[r]}${c + 1} (P)`, X: "#" })[cell] ?? cell;
const asWord = (cell) => ({ A: "cat", B: "Cat", C: "12", D: "🍎", E: "red, dark", F: "1m" })[cell] ?? cell;

const KINDS = [
  ["sichuan", "letters", GRIDS.sichuan(6, 3), asWritten],
  ["blocks", "letters", GRIDS.blocks(6, 3), asWritten],
  ["distancing", "marks", GRIDS.distancing(6, 3), asWritten],
  ["distancing", "labels", rooms, asLabel],
  ["seating", "marks", rooms, asWritten],
  ["seating", "labels", rooms, asLabel],
  ["shisen", "letters", deals(12), asWritten],
  ["shisen", "words", deals(12), asWord],
];

const quoted = (cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const withSeparator = (separator) => (rows) => rows.map((row) => row.map(quoted).join(separator)).join("\r\n");
const SAVERS = {
  commas: withSeparator(","),
  semicolons: withSeparator(";"),
  tabs: withSeparator("\t"),
  workbook: (rows) =>
    writeXlsx({ sheets: [{ name: "Plan", rows: rows.map((row) => row.map((cell) => cell || null)) }] }),
};

/** Each board under its title, with empty rows between, in rows that are all as long. */
function sheetOf(boards, { gapUnderTitle, trailingRows }) {
  const rows = boards.flatMap((board, i) => [
    ...(i > 0 ? [[]] : []),
    [`Level ${i + 1}`],
    ...(gapUnderTitle ? [[]] : []),
    ...board,
  ]);
  const width = Math.max(...rows.map(({ length }) => length));
  return [...rows, ...Array(trailingRows).fill([])].map((row) =>
    Array.from({ length: width }, (_, c) => (row[c] ?? ".").replace(/^\.$/, "")),
  );
}

const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 5);
const STRAYS = [..."aeAEOPX019:=(!?-'\".,;|# ㅔ"];

describe.each(KINDS)("%s in %s", (puzzle, _, anyGrid, write) => {
  const { alphabet } = requirePuzzle(puzzle);
  // A board of sichuan keeps the empty cells around it, so it must have the sheet to itself.
  const isAlone = puzzle === "sichuan";
  const sheets = fc.record({
    grids: fc.array(anyGrid.filter(isUsable), { minLength: 1, maxLength: isAlone ? 1 : 3 }),
    gapUnderTitle: isAlone ? fc.constant(false) : fc.boolean(),
    trailingRows: fc.nat(isAlone ? 0 : 2),
  });
  const boardsOf = (grids) => grids.map((grid) => grid.map((row, r) => row.map((cell, c) => write(cell, r, c))));

  it.each(Object.keys(SAVERS))("reads back from %s", async (form) => {
    const property = fc.asyncProperty(sheets, async ({ grids, ...habits }) => {
      const entries = await entriesOf(await SAVERS[form](sheetOf(boardsOf(grids), habits)), { puzzle });
      const found = entries.map(({ name, board, error }) => [name, error?.message ?? alphabet.show(board)]);
      expect(found).toEqual((write === asLabel ? grids : boardsOf(grids)).map((grid, i) => [`Level ${i + 1}`, grid]));
    });
    await fc.assert(property, { numRuns });
  });

  it.each(Object.keys(SAVERS))("keeps its shape in %s with a slip in one cell, or is refused", async (form) => {
    const slips = fc.record({ place: fc.nat(), stray: fc.constantFrom(...STRAYS), side: fc.nat(2) });
    const property = fc.asyncProperty(sheets, slips, async ({ grids, ...habits }, { place, stray, side }) => {
      const boards = boardsOf(grids);
      const board = boards[place % boards.length];
      const row = board[[0, board.length - 1, (place >> 2) % board.length][place % 3]];
      const c = (place >> 5) % row.length;
      row[c] = [stray + row[c], row[c] + stray, stray][side];
      const records = await recordsOf(await SAVERS[form](sheetOf(boards, habits)), { puzzle });
      if (records.some(({ error }) => error)) return;
      expect(records.map(({ rows, cols }) => [rows, cols])).toEqual(grids.map((grid) => [grid.length, grid[0].length]));
    });
    await fc.assert(property, { numRuns: 2 * numRuns });
  });
});

it("knows where each cell of every saved text stands", async () => {
  let cells = 0;
  for (const { file, bytes, puzzle } of [...FORMS, ...OWN_FILES].filter(
    (each) => each.puzzle && !/xlsx|gz|utf16|tmx|legacy|^bad/.test(each.file),
  )) {
    const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
    for (const { board, places, labels, error } of await entriesOf(bytes, { puzzle })) {
      for (const [r, row] of error ? [] : spansOf(places, board).entries()) {
        for (const [c, span] of row.entries()) {
          const cell = labels?.written?.[r][c] ?? board[r][c] ?? 0;
          expect(span ? lines[span.line - 1].slice(span.from, span.to) : "", file).toBe(String(cell));
          cells++;
        }
      }
    }
  }
  expect(cells).toBeGreaterThan(2000);
});
