// The rules of Shisen-Sho as plainly as they can be said, on rows of cells: "." is empty and "*" a wall.

import fc from "fast-check";
import { expect } from "vitest";
import { solve } from "../../lib/index.ts";
import { Budget } from "../../lib/puzzles/effort.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { MoveSearch } from "../../lib/puzzles/shisen/move-search.ts";
import { PairingSearch } from "../../lib/puzzles/shisen/pairing-search.ts";

const isFace = (cell) => cell !== undefined && cell !== "." && cell !== "*";
const HEADINGS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function isPassable(grid, r, c, { outside }) {
  const ring = outside === "no" ? 0 : 1;
  return (
    r >= -ring && c >= -ring && r < grid.length + ring && c < grid[0].length + ring && (grid[r]?.[c] ?? ".") === "."
  );
}

/** The cells in which a walk of this many straight legs, or fewer, is stopped. */
function stops(grid, [row, col], legs, rules) {
  return HEADINGS.flatMap(([down, across]) => {
    const found = [];
    let [r, c] = [row + down, col + across];
    for (; isPassable(grid, r, c, rules); r += down, c += across)
      if (legs > 1) found.push(...stops(grid, [r, c], legs - 1, rules));
    return [...found, [r, c]];
  });
}

function after(grid, pair, { gravity = "none" }) {
  const next = grid.map((row) => [...row]);
  for (const [r, c] of pair) next[r][c] = ".";
  const [down, across] = { none: [0, 0], down: [1, 0], up: [-1, 0], left: [0, -1], right: [0, 1] }[gravity];
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const [r, row] of next.entries()) {
      for (const [c, cell] of row.entries()) {
        if (!isFace(cell) || next[r + down]?.[c + across] !== ".") continue;
        [next[r + down][c + across], row[c], hasMoved] = [cell, ".", true];
      }
    }
  }
  return next;
}

/** Every position that any order of moves leads to, up to one that is cleared. */
function positionsOf(start, rules) {
  const positions = new Map([[String(start), start]]);
  for (let open = [start], grid = open.pop(); grid && tilesOn(grid) > 0; grid = open.pop()) {
    for (const [r, row] of grid.entries()) {
      for (const [c, cell] of row.entries()) {
        for (const [i, j] of isFace(cell) ? stops(grid, [r, c], (rules.bends ?? 2) + 1, rules) : []) {
          if (grid[i]?.[j] !== cell || i * row.length + j <= r * row.length + c) continue;
          const next = after(
            grid,
            [
              [r, c],
              [i, j],
            ],
            rules,
          );
          if (!positions.has(String(next))) open.push(next);
          positions.set(String(next), next);
        }
      }
    }
  }
  return [...positions.values()];
}

export const tilesOn = (grid) => grid.flat().filter(isFace).length;

/** Checks each move, and gives the board at the end. */
export function replay(start, moves, rules) {
  return moves.reduce((grid, { label, path }) => {
    const ends = [path[0], path.at(-1)];
    const walked = [];
    let [r, c] = path[0];
    for (const [row, col] of path.slice(1)) {
      if ((row === r) === (col === c)) throw new Error(`${path} has a leg that is slanted or empty`);
      while (r !== row || c !== col) {
        r += Math.sign(row - r);
        c += Math.sign(col - c);
        walked.push([r, c]);
      }
    }
    expect({
      faces: ends.map(([i, j]) => String(grid[i][j])),
      isLegal: path.length - 2 <= (rules.bends ?? 2) && String(ends[0]) !== String(ends[1]),
      blocked: walked.slice(0, -1).filter(([i, j]) => !isPassable(grid, i, j, rules)),
    }).toEqual({ faces: [String(label), String(label)], isLegal: true, blocked: [] });
    return after(grid, ends, rules);
  }, start);
}

const anyRules = fc.record({
  gravity: fc.constantFrom("none", "none", "none", "down", "up", "left", "right"),
  outside: fc.constantFrom("yes", "no"),
  bends: fc.constantFrom(2, 2, 1),
});

export const nameOf = (rules) => ["shisen", ...Object.entries(rules).map((rule) => rule.join("="))].join();

/** Crowded boards of up to this many pairs, with some walls and gaps. */
export const deals = (most) =>
  fc
    .record({
      cols: fc.integer({ min: 1, max: 6 }),
      faces: fc.array(fc.constantFrom(..."ABCDEF"), { minLength: 2, maxLength: most, size: "max" }),
      ground: fc.array(fc.constantFrom(".", "*", "*"), { maxLength: 4 }),
    })
    .chain(({ cols, faces, ground }) => {
      const cells = [...faces, ...faces, ...ground];
      while (cells.length % cols > 0) cells.push(".");
      return fc
        .shuffledSubarray(cells, { minLength: cells.length })
        .map((all) => Array.from({ length: all.length / cols }, (_, r) => all.slice(r * cols, (r + 1) * cols)));
    });

/** Holds the solver, and each of its searches alone, against the plain search. */
export function holdAgainstAllOrders(pairs, numRuns) {
  const answers = new Set();
  fc.assert(
    fc.property(deals(pairs), anyRules, (grid, rules) => {
      const positions = positionsOf(grid, rules);
      const isSolvable = positions.some((position) => tilesOn(position) === 0);
      const { answer, explanation } = solve(nameOf(rules), grid, { explain: true });
      answers.add(answer);
      expect(answer).toBe(isSolvable ? "SOLVABLE" : "IMPOSSIBLE");
      expect(tilesOn(replay(grid, explanation.moves, rules))).toBe(explanation.left);
      expect(explanation.left === 0).toBe(isSolvable);
      expect(explanation.neverFree.filter(([r, c]) => positions.some((position) => position[r][c] === "."))).toEqual(
        [],
      );
      const deal = requirePuzzle(nameOf(rules)).check(grid);
      for (const Search of rules.gravity === "none" ? [MoveSearch, PairingSearch] : [MoveSearch]) {
        expect(new Search(deal, new Budget(1e9)).advance(1e9)).toBe(isSolvable);
      }
    }),
    { numRuns },
  );
  expect(answers.size).toBe(2);
}
