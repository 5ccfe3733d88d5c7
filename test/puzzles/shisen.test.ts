import fc from "fast-check";
import { expect, it } from "vitest";
import { generate, solve, solveAll } from "../../lib/index.ts";
import { Budget } from "../../lib/puzzles/effort.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { MoveSearch } from "../../lib/puzzles/shisen/move-search.ts";
import { PairingSearch } from "../../lib/puzzles/shisen/pairing-search.ts";
import { decide } from "../../lib/puzzles/shisen/solver.ts";
import { GRIDS } from "../support/boards.ts";
import { holdAgainstAllOrders, nameOf, replay, tilesOn } from "../support/shisen.ts";

const cellsOf = (board) => board.map((row) => [...row].map(String));

it("agrees with a search of all orders of moves, and so does each of its searches alone", () => {
  holdAgainstAllOrders(8, 300);
});

it("proves by pairings what it proves by moves, on deals too large for the plain search", () => {
  const options = { rows: 5, cols: 8, faces: 9, outcome: "any", count: 60 };
  const found = generate("shisen,outside=no", options).map(({ board }) => {
    const deal = requirePuzzle("shisen,outside=no").check(board);
    return [MoveSearch, PairingSearch].map((Search) => new Search(deal, new Budget(1e9)).advance(1e9)).join();
  });
  expect(new Set(found)).toEqual(new Set(["true,true", "false,false"]));
});

it("is sichuan with one bend, no outside and two tiles a face", () => {
  fc.assert(
    fc.property(GRIDS.sichuan(7), (grid) => {
      const isImpossible = (puzzle) => solve(puzzle, grid).answer === "IMPOSSIBLE";
      expect(isImpossible("shisen,bends=1,outside=no")).toBe(isImpossible("sichuan"));
    }),
  );
});

it.each([
  [{}, { rows: 8, cols: 18 }],
  [{ gravity: "down" }, { rows: 8, cols: 18 }],
  [{}, { rows: 12, cols: 24 }],
  [
    { gravity: "left", outside: "no" },
    { rows: 3, cols: 64, faces: 8 },
  ],
  [{ bends: 1 }, { rows: 64, cols: 5, faces: 30 }],
])("deals boards that the plain rules clear, under %j and for %j", (rules, options) => {
  const [{ board, expected }] = generate(nameOf(rules), { ...options, count: 1 });
  const { moves } = solve(nameOf(rules), board, { explain: true }).explanation;
  expect([expected, tilesOn(replay(cellsOf(board), moves, rules))]).toEqual(["SOLVABLE", 0]);
});

it("deals on a shape, with its gaps and walls", () => {
  const shape = [".XXXX.", "XX##XX", "XXXXXX", "X.XX.X"];
  for (const { board, expected } of generate("shisen,gravity=down", { shape, faces: 5, count: 3 })) {
    expect([expected, board.map((row) => row.replace(/[A-E]/g, "X").replaceAll("*", "#"))]).toEqual([
      "SOLVABLE",
      shape,
    ]);
  }
  expect(generate("shisen", { shape, outcome: "impossible", faces: 9, count: 1 })[0].expected).toBe("IMPOSSIBLE");
});

it.each([
  [{ shape: ["XXX"] }, /odd number/],
  [{ shape: ["###", "#X#", "##X"] }, /Walls may shut some tiles in/],
  [{ shape: ["XX"], rows: 3 }, /its own size/],
  [{ rows: 65 }, /at most 64/],
  [{ rows: 2, cols: 2, faces: 3 }, /3 faces take up/],
])("refuses to deal %j", (options, message) => {
  expect(() => generate("shisen", options)).toThrow(message);
});

it("says that it gave up, and claims no more", () => {
  const [{ board }] = generate("shisen", { outcome: "impossible", count: 1 });
  const { result } = decide(requirePuzzle("shisen").check(board), new Budget(100));
  expect(result).toEqual({ answer: "UNDECIDED", proven: false });
});

it("names a record's rules in one way, and lets a file mix them", () => {
  const lines = [
    "shisen",
    "Shisen, outside=NO,gravity=none",
    "shisen,bends=1,gravity=up",
    "shisen,gravity=sideways",
  ].map((puzzle) => JSON.stringify({ puzzle, board: ["ABAB"], expected: "solvable" }));
  expect(solveAll(lines.join("\n"))).toMatchObject([
    { puzzle: "shisen", answer: "SOLVABLE", matches: true },
    { puzzle: "shisen,outside=no", answer: "IMPOSSIBLE", matches: false },
    { puzzle: "shisen,gravity=up,bends=1", answer: "IMPOSSIBLE" },
    { error: { code: "bad-option", message: expect.stringContaining("none, down, up, left or right") } },
  ]);
});

it.each([
  ["shisen", ["AAa", "Aaa"], /"A" stands on 3 tiles.*even number.*odd too for "a"/],
  ["shisen", ["AA".repeat(33)], /more than 64 columns/],
  ["shisen", ["A A"], /holds nothing/],
  ["sichuan", ["AA", "AA"], /use the puzzle shisen/],
])("refuses the %s board %j", (puzzle, board, message) => {
  expect(() => solve(puzzle, board)).toThrow(message);
});
