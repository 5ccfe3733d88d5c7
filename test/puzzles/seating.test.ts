import fc from "fast-check";
import { expect, it } from "vitest";
import { draw, generate, solve } from "../../lib/index.ts";
import { Budget } from "../../lib/puzzles/effort.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { planFor } from "../../lib/puzzles/seating/solver.ts";
import { checkedPlan, halls, holdAgainstAllSubsets, pairsTooClose, seatingRules } from "../support/seating.ts";

it("agrees with a search of all subsets, at every distance, whether people stay or not", () => {
  holdAgainstAllSubsets(4, 6, 300);
});

it("shares its rule with distancing, whose partitions then part every pair that does not touch", () => {
  fc.assert(
    fc.property(halls(5, 6), seatingRules, (room, { distance }) => {
      const puzzle = `distancing,distance=${distance}`;
      const { answer, explanation } = solve(puzzle, room, { explain: true });
      expect([answer, explanation.violations.length === 0]).toEqual(
        pairsTooClose(room, distance) ? [0, false] : [1, true],
      );
      const parted = room.map((row) => [...row]);
      for (const [r, c] of explanation.violations.flatMap(({ via }) => via)) parted[r][c] = "X";
      const left = solve(puzzle, parted, { explain: true }).explanation.violations;
      expect(left.filter(({ via }) => via.length > 0)).toEqual([]);
      expect(draw(puzzle, room)).not.toContain("NaN");
    }),
    { numRuns: 150 },
  );
});

it.each([1, 2, 3, 4, 5, 6, 9, 12])("seats an empty room of side %i as OEIS A085577 does", (side) => {
  const { answer, proven } = checkedPlan(Array(side).fill("O".repeat(side)), { distance: 2 });
  expect([answer, proven]).toEqual([side === 5 ? 6 : Math.ceil(side ** 2 / 5), undefined]);
});

it.each([2, 3, 4])("gives a true bound when it is cut short, at distance %i", (distance) => {
  const puzzle = requirePuzzle(`seating,distance=${distance}`);
  const cutShort = generate(puzzle.name, { rows: 14, cols: 15, partitions: 4, count: 5 }).flatMap(
    ({ board, expected }) => {
      const { answer, atMost = answer, proven } = planFor(puzzle.check(board), new Budget(1)).result;
      expect(atMost).toBeGreaterThanOrEqual(expected);
      if (proven === undefined) expect(answer).toBe(expected);
      return proven === false ? [board] : [];
    },
  );
  expect(cutShort).not.toEqual([]);
});

it("refuses a room past 200×200", () => {
  expect(() => solve("seating", ["O".repeat(201)])).toThrow("more than 200 columns");
});
