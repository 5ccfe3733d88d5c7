import fc from "fast-check";
import { expect, it } from "vitest";
import { BoardError, solve } from "../../lib/index.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { GRIDS, packed } from "../support/boards.ts";
import { PUZZLE_IDS } from "../support/fixtures.ts";

function errorOf(...args) {
  try {
    solve(...args);
  } catch (error) {
    expect(error).toBeInstanceOf(BoardError);
    return error;
  }
}

it.each([
  ["chess", ["AA"], "unknown-puzzle", /"chess".*sichuan, blocks, distancing/],
  ["constructor", ["AA"], "unknown-puzzle", /constructor/],
  ["blocks", [], "no-board", /no cells/],
  ["blocks", [""], "no-board", /no cells/],
  ["blocks", "AA", "unreadable", /list of rows/],
  ["blocks", ["AA", null], "unreadable", /Row 2/, [1, 0]],
  ["blocks", ["AAA", "AAA", "AA"], "ragged", /Row 3 has 2 cells, but row 1 has 3/, [2, 2]],
  ["blocks", ["AA", "AAA", "AAA"], "ragged", /Row 1 has 2 cells, but row 2 has 3/, [0, 2]],
  ["blocks", ["AB", "A0"], "bad-cell", /letter O/, [1, 1]],
  ["blocks", ["11", "1A"], "bad-cell", /labels are numbers/, [1, 1]],
  ["blocks", ["A*"], "bad-cell", /row 1, column 2/, [0, 1]],
  ["blocks", [[1, 1_000_000_000]], "bad-cell", /999,999,999/, [0, 1]],
  ["blocks", [[1, 1.5]], "bad-cell", /"1.5"/, [0, 1]],
  ["blocks", [[1, -1]], "bad-cell", /"-1"/, [0, 1]],
  ["blocks", [["A", "\u0001"]], "bad-cell", /"\\u0001"/, [0, 1]],
  ["blocks", [["A", ["A"]]], "bad-cell", /a list/, [0, 1]],
  ["blocks", ["Ab", "aC"], "ambiguous", /both a and A/, [1, 0]],
  ["sichuan", ["AAB"], "unpaired", /B stands on 1 tile/, [0, 2]],
  ["sichuan", ["AAAA"], "unpaired", /A stands on 4 tiles/, [0, 2]],
  ["sichuan", ["A".repeat(100)], "unpaired", /100 tiles/, [0, 2]],
  ["distancing", ["PP", "O*"], "bad-cell", /row 2, column 2/, [1, 1]],
  ["distancing", ["P\u001b"], "bad-cell", /"\\u001b"/, [0, 1]],
])("%s refuses %j as %s", (puzzle, board, code, message, at) => {
  expect(errorOf(puzzle, board)).toMatchObject({ code, message: expect.stringMatching(message), at });
});

it.each(PUZZLE_IDS)("%s points at one foreign character anywhere, and solves the next board as usual", (puzzle) => {
  const foreign = fc.constantFrom(..."?@[`{/:&,+\0 \u0150\u0141\u00d0\u012e가\ud83d");
  fc.assert(
    fc.property(GRIDS[puzzle](40), fc.nat(), fc.nat(), foreign, (grid, row, col, char) => {
      const [r, c] = [row % grid.length, col % grid[0].length];
      const before = solve(puzzle, packed(grid));
      expect(errorOf(puzzle, packed(grid.with(r, grid[r].with(c, char))))).toMatchObject({
        code: "bad-cell",
        at: [r, c],
      });
      expect(solve(puzzle, packed(grid))).toEqual(before);
    }),
  );
});

it.each(PUZZLE_IDS)("%s throws nothing but BoardError, whatever it is given", (puzzle) => {
  const cells = fc.oneof(fc.anything(), fc.constantFrom("P", "A", 1));
  fc.assert(
    fc.property(
      fc.oneof(fc.anything(), fc.array(fc.array(cells, { minLength: 2, maxLength: 2 }))),
      (board) => void errorOf(puzzle, board),
    ),
  );
});

it("takes sides of 2,048 and refuses 2,049", () => {
  const [tall, wide] = [(side) => Array(side).fill("X"), (side) => ["X".repeat(side)]];
  for (const shape of [tall, wide]) {
    expect(solve("distancing", shape(2048)).answer).toBe(1);
    for (const puzzle of PUZZLE_IDS)
      expect(errorOf(puzzle, shape(2049))).toMatchObject({
        code: "too-large",
        message: expect.stringContaining("2,048"),
      });
  }
});

it("explains 250,000 cells and refuses more", () => {
  const room = (cols) => Array(500).fill("O".repeat(cols));
  expect(solve("distancing", room(500), { explain: true }).explanation).toEqual({ violations: [] });
  expect(errorOf("distancing", room(501), { explain: true }).message).toMatch(/250,000/);
});

it.each([
  ["blocks", Array.from({ length: 200 }, (_, r) => "AB"[Math.min(r, 199 - r) % 2].repeat(2))],
  ["sichuan", Array.from({ length: 2000 }, (_, r) => [r + 1, r + 1])],
])("%s stops in the middle at its deadline, and is right afterwards", (name, board) => {
  const puzzle = requirePuzzle(name);
  const { answer } = solve(name, board);
  expect(() => puzzle.solve(puzzle.check(board), Date.now() - 1)).toThrow("Time ran out");
  expect(solve(name, ["AB", "BA"]).answer).toBe(name === "blocks" ? 0 : "IMPOSSIBLE");
  expect(solve(name, board).answer).toBe(answer);
});
