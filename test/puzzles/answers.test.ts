import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solve } from "../../lib/index.ts";
import { blocksGrids, GRIDS, letters, numbers, packed, sichuanGrids, withHoles } from "../support/boards.ts";
import { BEYOND_CONTEST, OFFICIAL, PUZZLE_IDS } from "../support/fixtures.ts";
import { allOrders, settled } from "../support/rules.ts";
import { textbook } from "../support/textbook.ts";

it.each(OFFICIAL)("gives the official answer $expected for $puzzle", ({ puzzle, board, expected }) => {
  expect(solve(puzzle, board)).toEqual({ puzzle, rows: board.length, cols: board[0].length, answer: expected });
});

it.each(BEYOND_CONTEST)("$puzzle: $name", ({ puzzle, board, expected }) => {
  expect(solve(puzzle, board).answer).toBe(expected);
});

describe.each(PUZZLE_IDS)("%s", (puzzle) => {
  it.each([6, 40])("agrees with the textbook on sides up to %i, however the rows are given", (side) => {
    fc.assert(
      fc.property(GRIDS[puzzle](side), (grid) => {
        const rows = packed(grid);
        const mixed = rows.map((row, r) => (r % 2 ? row : grid[r]));
        for (const board of [rows, grid, mixed, rows.map((row) => row.toLowerCase())]) {
          expect(solve(puzzle, Object.freeze(board.map(Object.freeze))).answer).toBe(textbook[puzzle](rows));
        }
      }),
    );
  });
});

it("sichuan gives the first of all the orders that clear the board", () => {
  fc.assert(
    fc.property(sichuanGrids(4, letters(5)), (grid) => {
      expect(solve("sichuan", packed(grid)).answer).toBe(allOrders(grid).sort()[0] ?? "IMPOSSIBLE");
    }),
  );
});

it("sichuan sorts number labels by value, as numbers or as digit strings", () => {
  fc.assert(
    fc.property(sichuanGrids(40, numbers(200)), (grid) => {
      const strings = grid.map((row) => row.map((cell) => (cell === "." ? "0" : String(cell))));
      for (const board of [grid, strings]) expect(solve("sichuan", board).answer).toBe(textbook.sichuan(grid));
    }),
  );
});

it("sichuan agrees with the textbook where many routes share long empty stretches", () => {
  const gaps = fc.array(fc.constantFrom(0, 0, 0, 1, 5, 110), { minLength: 7, maxLength: 7 });
  const spread = (items, before, empty) => items.flatMap((item, i) => [...Array(before[i]).fill(empty), item]);
  fc.assert(
    fc.property(sichuanGrids(7, letters(14)), gaps, gaps, (grid, above, left) => {
      const rows = grid.map((row) => spread(row, left, ".").join(""));
      const board = spread(rows, above, ".".repeat(rows[0].length));
      expect(solve("sichuan", board).answer).toBe(textbook.sichuan(board));
    }),
  );
});

it("sichuan clears nests of 150 pairs, along rows and along columns", () => {
  const nests = Array.from({ length: 3 }, (_, r) =>
    Array.from({ length: 300 }, (_, c) => 3 * Math.min(c, 299 - c) + r + 1),
  );
  const upright = nests[0].map((_, c) => nests.map((row) => row[c]));
  for (const board of [nests, upright]) expect(solve("sichuan", board).answer).toBe(textbook.sichuan(board));
});

it.each([33, 1025, 40_000])("sichuan keeps %i free pairs in order", (pairs) => {
  const labels = Array.from({ length: 40_000 }, (_, i) => ((i * 7919) % 40_000) + 1).map((label) =>
    label <= pairs ? label : 0,
  );
  const board = Array.from({ length: 200 }, (_, r) =>
    labels.slice(200 * r, 200 * r + 200).flatMap((label) => [label, label]),
  );
  expect(solve("sichuan", board).answer).toBe(Array.from({ length: pairs }, (_, i) => i + 1).join(" "));
});

it("blocks lets a board with holes settle first, with letters or numbers", () => {
  fc.assert(
    fc.property(blocksGrids(14, withHoles(fc.oneof(letters(3), numbers(3)))), (grid) => {
      expect(solve("blocks", grid).answer).toBe(textbook.blocks(settled(grid)));
    }),
  );
});

it("distancing finds a lone breach of any shape in every column of a wide room", () => {
  for (const shape of [
    ["PP"],
    ["POP"],
    ["P", "O", "P"],
    ["PO", "XP"],
    ["XP", "PO"],
    ["OP", "PX"],
    ["PXP"],
    ["PX", "XP"],
  ]) {
    for (const cols of [16, 17, 30, 31, 45]) {
      for (let c = 0; c + shape[0].length <= cols; c++) {
        const room = shape.map((row) => ("X".repeat(c) + row).padEnd(cols, "X"));
        expect(solve("distancing", room).answer).toBe(shape.join("").includes("O") || shape[0] === "PP" ? 0 : 1);
      }
    }
  }
});

it("takes a puzzle's number, and its id in any case", () => {
  expect([1836, "17679", " Distancing"].map((name) => solve(name, ["PP"]).puzzle)).toEqual(PUZZLE_IDS);
});
