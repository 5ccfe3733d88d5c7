import fc from "fast-check";
import { expect, it } from "vitest";
import { solve, solveAll } from "../../lib/index.ts";
import { blocksGrids, letters, numbers, packed, rooms, sichuanGrids, withHoles } from "../support/boards.ts";
import { OFFICIAL } from "../support/fixtures.ts";
import {
  cellsOn,
  gridOf,
  inSquares,
  labelsOf,
  obstaclesOf,
  placesOf,
  removable,
  settled,
  tooClose,
  without,
} from "../support/rules.ts";

function explained(puzzle, grid) {
  const board = grid.flat().some((cell) => typeof cell === "number") ? grid : packed(grid);
  const { answer, explanation } = solve(puzzle, board, { explain: true });
  expect(answer).toBe(solve(puzzle, board).answer);
  return { answer, ...explanation };
}

it("sichuan's moves replay by the rules, and what is stuck is blocked as it says", () => {
  fc.assert(
    fc.property(sichuanGrids(8, fc.oneof(letters(14), numbers(14))), (start) => {
      const { answer, moves, stuck } = explained("sichuan", start);
      let grid = start;
      for (const { label, path } of moves) {
        const ends = placesOf(grid, (cell) => cell === label);
        expect(label).toBe(removable(grid)[0]);
        expect([path[0], path.at(-1)]).toEqual(ends);
        expect(path).toHaveLength(ends[0][0] === ends[1][0] || ends[0][1] === ends[1][1] ? 2 : 3);
        expect(cellsOn(path).filter(([r, c]) => grid[r][c] !== ".")).toEqual([]);
        grid = without(grid, label);
      }
      const blockers = (label) => obstaclesOf(grid, label).map((at) => ({ label: grid[at[0]][at[1]], at }));
      expect(stuck).toEqual(labelsOf(grid).map((label) => ({ label, blockedBy: blockers(label) })));
      expect(answer === "IMPOSSIBLE").toBe(stuck.length > 0);
    }),
  );
});

it("blocks' rounds replay by the rules to its final board", () => {
  const labels = fc.oneof(letters(3), numbers(3));
  fc.assert(
    fc.property(blocksGrids(12, fc.oneof(labels, withHoles(labels))), (start) => {
      const { answer, rounds, final } = explained("blocks", start);
      let grid = settled(start);
      for (const { cells } of rounds) {
        expect(cells).toEqual(inSquares(grid));
        for (const [r, c] of cells) grid[r][c] = ".";
        grid = settled(grid);
      }
      expect([inSquares(grid), gridOf(final)]).toEqual([[], grid]);
      expect(rounds.flatMap(({ cells }) => cells)).toHaveLength(answer);
    }),
  );
});

it("distancing lists exactly the pairs that the contest's wording forbids", () => {
  fc.assert(
    fc.property(rooms(9), (grid) => {
      const { answer, violations } = explained("distancing", grid);
      expect([answer, violations]).toEqual([Number(violations.length === 0), tooClose(grid)]);
    }),
  );
});

it("explains the official boards as their statements do", () => {
  const [first, second] = OFFICIAL.filter(({ puzzle }) => puzzle === "blocks").map(({ board }) =>
    explained("blocks", gridOf(board)),
  );
  expect([first, second].map(({ rounds }) => rounds.map(({ cells }) => cells.length))).toEqual([
    [6, 8],
    [11, 4],
  ]);
  const { violations } = explained("distancing", gridOf(["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"]));
  expect(violations.map(({ people }) => people.join("-"))).toEqual(["0,0-2,0", "0,3-1,2", "4,3-4,4"]);
});

const check = (board, expected, puzzle = "sichuan") => solveAll(JSON.stringify({ puzzle, board, expected }))[0];

it.each([
  ["DBA C*A CDB", "BACD", "At step 1, B is blocked by A (row 1, column 3) and a wall (row 2, column 2)."],
  ["AABB", "BA", "At step 1, B is legal but not the smallest: A can be removed too."],
  ["AABB", "A", "At step 2, the order has ended with 1 pair left; B comes next."],
  ["AABB", "ABA", "At step 3, A has already been removed."],
  ["AABB", "AZ", 'At step 2, "Z" is not a label on the board.'],
  ["AABB", "impossible", "The board can be cleared, starting with A."],
  ["CCABAB", "solvable", "At step 2, no pair can be removed, with 2 pairs left: A is blocked by B (row 1, column 4)."],
  ["CCABAB", "CAB", "At step 2, A is blocked by B (row 1, column 4)."],
  ["1221", "1 2", "At step 1, 1 is blocked by 2 (row 1, column 2)."],
])("says where %s and the order %s part", (rows, expected, mismatch) => {
  expect(check(rows.split(" "), expected)).toMatchObject({ matches: false, mismatch });
});

it("names the first wrong step of any wrong order, and whether it was legal", () => {
  const cases = sichuanGrids(5, letters(6), 2).chain((grid) =>
    fc.tuple(fc.constant(grid), fc.shuffledSubarray(labelsOf(grid), { minLength: labelsOf(grid).length })),
  );
  fc.assert(
    fc.property(cases, ([start, order]) => {
      let [grid, step] = [start, 0];
      while (step < order.length && order[step] === removable(grid)[0]) grid = without(grid, order[step++]);
      const { matches, mismatch } = check(packed(start), order.join(""));
      expect(matches).toBe(step === order.length);
      const why = removable(grid).includes(order[step]) ? "legal but not the smallest" : "blocked by";
      if (!matches) expect(mismatch).toContain(`At step ${step + 1}, ${order[step]} is ${why}`);
    }),
  );
});

it.each([
  ["blocks", ["AA", "AA"], "4", true],
  ["blocks", ["AB"], "", false],
  ["blocks", ["AA", "AA"], 5, false],
  ["distancing", ["P"], true, true],
  ["sichuan", ["AABB"], " ab", true],
  ["sichuan", ["AABB"], "Solvable", true],
  ["sichuan", [[10, 10, 9, 9]], [9, 10], true],
  ["sichuan", [[12, 12]], "1 2", false],
])("%s %j against %j matches: %s", (puzzle, board, expected, matches) => {
  expect(check(board, expected, puzzle).matches).toBe(matches);
});
