import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generate, solve } from "../../lib/index.ts";
import { PUZZLE_IDS } from "../support/fixtures.ts";
import { gridOf, labelsOf, tooClose } from "../support/rules.ts";
import { textbook } from "../support/textbook.ts";

const side = (most) => fc.integer({ min: 1, max: most });
const seed = fc.nat();
const CONTEST = {
  sichuan: { least: 1, most: 100, cells: /^[A-Z.*]*[A-Z][A-Z.*]*$/, isNegative: (answer) => answer === "IMPOSSIBLE" },
  blocks: { least: 2, most: 30, cells: /^[A-Z]+$/, isNegative: (answer) => answer === 0 },
  distancing: { least: 5, most: 5, cells: /^[POX]+$/, isNegative: (answer) => answer === 0 },
};

describe.each(PUZZLE_IDS)("%s", (puzzle) => {
  const { least, most, cells, isNegative } = CONTEST[puzzle];

  it("makes legal contest boards of every size and both outcomes, with the textbook's answers", () => {
    const made = generate(puzzle, { count: 400 });
    for (const { board, expected } of made) {
      expect(board.join("")).toMatch(cells);
      expect(expected).toBe(textbook[puzzle](board));
    }
    const sides = made.flatMap(({ board }) => [board.length, board[0].length]);
    expect([Math.min(...sides), Math.max(...sides)]).toEqual([least, most]);
    const negative = made.filter(({ expected }) => isNegative(expected)).length;
    expect(Math.min(negative, made.length - negative)).toBeGreaterThan(60);
  });

  it("repeats for a seed, whatever the count, and differs for another", () => {
    expect(generate(puzzle, { seed: 7, count: 30 }).slice(0, 10)).toEqual(generate(puzzle, { seed: 7 }));
    expect(generate(puzzle, { seed: 8 })).not.toEqual(generate(puzzle, { seed: 7 }));
  });
});

it("sichuan has the pairs and the outcome that were asked for, on a full board too", () => {
  fc.assert(
    fc.property(
      seed,
      side(12),
      side(12),
      fc.nat(3),
      fc.boolean(),
      fc.constantFrom("solvable", "impossible"),
      (seed, rows, cols, less, isSparse, outcome) => {
        fc.pre(rows * cols >= 3);
        const pairs = Math.max(1, isSparse ? Math.min(less, (rows * cols) >> 1) : ((rows * cols) >> 1) - less);
        for (const { board } of generate("sichuan", { seed, rows, cols, pairs, outcome, count: 5 })) {
          expect(solve("sichuan", board)).toMatchObject({ rows, cols });
          expect(labelsOf(gridOf(board))).toHaveLength(pairs);
          expect(textbook.sichuan(board) === "IMPOSSIBLE").toBe(outcome === "impossible");
        }
      },
    ),
  );
});

it("blocks has at least the rounds that were asked for, up to about a quarter of its cells", () => {
  fc.assert(
    fc.property(
      seed,
      side(16),
      side(16),
      fc.constantFrom(2, 3, 5, 40),
      fc.nat(),
      fc.boolean(),
      (seed, height, width, kinds, some, isLongest) => {
        const [rows, cols] = [height + 3, width + 1];
        const longest = Math.max(rows >> 1, (rows >> 1) * (cols >> 1) - 1);
        const rounds = isLongest ? longest : (some % longest) + 1;
        for (const { board } of generate("blocks", { seed, rows, cols, kinds, rounds, count: 3 })) {
          const solution = solve("blocks", board, { explain: true });
          expect(solution).toMatchObject({ rows, cols, answer: textbook.blocks(board) });
          expect(solution.explanation.rounds.length).toBeGreaterThanOrEqual(rounds);
          expect(labelsOf(gridOf(board)).length).toBeLessThanOrEqual(kinds);
        }
      },
    ),
  );
});

it("distancing is safe, or has exactly one breach", () => {
  fc.assert(
    fc.property(seed, side(10), side(10), fc.constantFrom("safe", "breach"), (seed, rows, cols, outcome) => {
      fc.pre(rows * cols > 1);
      for (const { board } of generate("distancing", { seed, rows, cols, outcome, count: 5 })) {
        expect(tooClose(gridOf(board))).toHaveLength(Number(outcome === "breach"));
      }
    }),
  );
});

it("grows an open size to fit the request, within the contest's limits where it can", () => {
  for (const { board } of generate("blocks", { rounds: 100, count: 20 }))
    expect(Math.max(board.length, board[0].length)).toBeLessThanOrEqual(30);
  for (const { board } of generate("sichuan", { pairs: 26, rows: 1 }))
    expect(board[0].length).toBeGreaterThanOrEqual(52);
});

it.each([
  ["sichuan", { rows: 3, cols: 3, pairs: 5 }, /5 pairs take up 10 cells/],
  ["sichuan", { rows: 1, cols: 2, outcome: "impossible" }, /at least 3 cells/],
  ["sichuan", { outcome: "safe" }, /solvable or impossible/],
  ["blocks", { kinds: 1, rounds: 2 }, /has 1 round/],
  ["blocks", { rows: 6, cols: 6, rounds: 9 }, /has 8 rounds/],
  ["blocks", { pairs: 3 }, /"pairs" is not an option for blocks/],
  ["blocks", { rows: 2049 }, /2,048/],
  ["blocks", { count: "3" }, /whole number/],
  ["distancing", { rows: 1, cols: 1, outcome: "breach" }, /2 cells/],
])("%s refuses %j", (puzzle, options, message) => {
  expect(() => generate(puzzle, options)).toThrow(
    expect.objectContaining({ code: "bad-option", message: expect.stringMatching(message) }),
  );
});
