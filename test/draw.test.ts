import { expect, it } from "vitest";
import { draw, generate } from "../lib/index.ts";
import { requirePuzzle } from "../lib/puzzles/index.ts";
import { OFFICIAL, ROWS } from "./support/fixtures.ts";
import { replay } from "./support/shisen.ts";

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

it.each(OFFICIAL)("draws $puzzle as a self-contained picture that states its answer", ({ puzzle, board, expected }) => {
  const svg = draw(puzzle, board);
  expect(svg).toMatch(/^<svg xmlns[^>]+role="img"[^>]*>\n<title>.+<\/title>\n<desc>.+<\/desc>/);
  expect(svg).toContain(`Answer: ${expected}<`);
  expect(svg).not.toMatch(/<script|<image|href="[^#]|url\(|NaN|undefined/);
});

it("shows each move, each round, and what is wrong", () => {
  expect(textsOf(draw("sichuan", ["NRYN", "ARYA"]))).toEqual(expect.arrayContaining(["Move 1: R", "Move 4: N"]));
  expect(textsOf(draw("sichuan", ["AB", "BA"]))).toEqual(expect.arrayContaining(["2 pairs stuck", "what blocks it"]));
  expect(textsOf(draw("blocks", ROWS))).toEqual(
    expect.arrayContaining(["Round 1: 6 blocks", "Round 2: 8 blocks", "End"]),
  );
  expect(textsOf(draw("distancing", ["POP"]))).toEqual(
    expect.arrayContaining(["1 pair too close", "needs a partition"]),
  );
});

it.each([
  ["sichuan", { rows: 10, cols: 10, pairs: 26 }],
  ["shisen", {}],
  ["shisen,gravity=left", { rows: 4, cols: 8 }],
])("draws no path of %s over a tile", (name, options) => {
  const puzzle = requirePuzzle(name);
  const checked = puzzle.check(generate(name, { ...options, outcome: "solvable", count: 1 })[0].board);
  const story = puzzle.story(checked, puzzle.explain(checked));
  const paths = story.panels(100).flatMap(({ cells, marks }) => marks.map(({ points }) => [cells, points]));
  expect(paths).toHaveLength(story.steps);
  for (const [cells, path] of paths) replay(cells, [{ label: cells[path[0][0]][path[0][1]], path }], {});
});

it("keeps a title as text", () => {
  const svg = draw("blocks", ROWS, { name: '</title><script>"&\0\ud800' });
  expect(svg).toContain("<title>&#60;/title&#62;&#60;script&#62;&#34;&#38;\\u0000\\ud800</title>");
  expect(svg).not.toContain("<script");
});

it.each([
  ["sichuan", { rows: 100, cols: 100, pairs: 5000, outcome: "solvable" }],
  ["sichuan", { rows: 4, cols: 2048, pairs: 4000, outcome: "impossible" }],
  ["blocks", { rows: 100, cols: 100, kinds: 999_999_999, rounds: 2000 }],
  ["blocks", { rows: 2048, cols: 4, rounds: 2000 }],
  ["distancing", { rows: 100, cols: 100 }],
])("stays under 5 MB and 5,000 pixels for %s %j", (puzzle, options) => {
  const svg = draw(puzzle, generate(puzzle, { ...options, count: 1 })[0].board);
  expect(svg.length).toBeLessThan(5_000_000);
  expect(Math.max(.../width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number))).toBeLessThan(5000);
});

it("draws 10,000 cells and refuses more", () => {
  expect(draw("distancing", Array(100).fill("P".repeat(100)))).toContain("first 500 marked");
  expect(() => draw("distancing", Array(73).fill("P".repeat(137)))).toThrow(/10,001 cells.*10,000/);
});
