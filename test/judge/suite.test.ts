import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solve, suite } from "../../lib/index.ts";
import { solve as plainBlocks } from "../../lib/judge/blocks/mistakes.ts";
import { mistakesPassing } from "../../lib/judge/calls.ts";
import { solve as plainDistancing } from "../../lib/judge/distancing/mistakes.ts";
import { requireProblem } from "../../lib/judge/index.ts";
import { solve as plainSichuan } from "../../lib/judge/sichuan/mistakes.ts";
import { objectionTo } from "../../lib/judge/tests.ts";
import { GRIDS, packed } from "../support/boards.ts";
import { PUZZLE_IDS } from "../support/fixtures.ts";
import { PLANTED, SOLUTIONS } from "../support/planted.ts";

const PLAIN = { sichuan: plainSichuan, blocks: plainBlocks, distancing: plainDistancing };

describe.each(PUZZLE_IDS)("%s", (puzzle) => {
  const problem = requireProblem(puzzle);

  it("has a plain solver that is right when it is told of no mistake", () => {
    fc.assert(
      fc.property(GRIDS[puzzle](7).map(packed), (board) => {
        expect(PLAIN[puzzle](board)).toBe(solve(puzzle, board).answer);
      }),
    );
  });

  it("has suites of legal boards that catch the known mistakes, and others", () => {
    const faults = PLANTED.filter(([id]) => id === puzzle).map(([, fault]) => fault);
    const property = fc.property(fc.nat(), (seed) => {
      const tests = suite(puzzle, { seed });
      const boards = tests.map(({ board }) => board);
      const passes = (fault) => tests.every(({ board, expected }) => SOLUTIONS[puzzle](board, fault) === expected);
      expect(tests.length).toBeLessThanOrEqual(30);
      expect(boards.flatMap((board) => objectionTo(problem, board) ?? [])).toEqual([]);
      expect(mistakesPassing(problem, boards)).toEqual([]);
      expect(["none", ...faults].filter(passes)).toEqual(["none"]);
    });
    fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 100) });
  });

  it("has the smallest and the largest sides in its suite, and every cell", () => {
    const boards = suite(puzzle).map(({ board }) => board);
    const sides = boards.flatMap((board) => [board.length, board[0].length]);
    expect([Math.min(...sides), Math.max(...sides)]).toEqual(problem.sides);
    expect(new Set(boards.flat().join(""))).toEqual(new Set(problem.cells));
  });
});
