import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ERROR_CODES } from "../lib/errors.ts";
import { draw, read, solveAll } from "../lib/index.ts";
import { requireProblem } from "../lib/judge/index.ts";
import { gridsolve } from "./support/cli.ts";
import { OFFICIAL, PUZZLE_IDS } from "./support/fixtures.ts";

const page = (name) => fs.readFileSync(name, "utf8");

it("shows input forms that all give the answer it says", () => {
  const [, forms] = page("docs/input.md").split(/^## /m);
  const examples = [...forms.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text);
  expect(examples).toHaveLength(8);
  for (const text of examples)
    expect(solveAll(text, { puzzle: "blocks" }), text).toMatchObject([{ rows: 4, answer: 14 }]);
});

it.each(ERROR_CODES)("lists the error %s", (code) => {
  expect(page("docs/input.md")).toContain(`| \`${code}\` |`);
});

it.each(PUZZLE_IDS)("lists the known mistakes of %s", (puzzle) => {
  const names = requireProblem(puzzle).mistakes.map(({ name }) => `\`${name}\``);
  expect(page("docs/judging.md")).toContain(`| \`${puzzle}\` | ${names.join(", ")} |`);
});

it.each([2, 5, 7].map((i) => OFFICIAL[i]))("shows today's picture of $puzzle", ({ puzzle, board }) => {
  expect(page(`docs/${puzzle}.svg`)).toBe(draw(puzzle, board));
});

it("shows what the example hall gives today", async () => {
  const args = ["-p", "seating", "examples/seating/exam-hall.xlsx"];
  const [solved, drawn] = await Promise.all([gridsolve(["solve", "--explain", ...args]), gridsolve(["draw", ...args])]);
  expect(page("docs/seating.md")).toContain(`.xlsx\n${solved.stdout}\`\`\``);
  expect(page("docs/seating.svg")).toBe(drawn.stdout);
});

it("shows today's picture of a level", () => {
  const { board, name } = read(page("examples/shisen/levels.txt"), { puzzle: "shisen" })[2];
  expect(page("docs/shisen.svg")).toBe(draw("shisen", board, { name }));
});

it.each([
  "README.md",
  ...fs
    .readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
])("%s links to files that exist", (name) => {
  const links = [...page(name).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, link]) =>
    path.join(path.dirname(name), link),
  );
  expect(links.filter((link) => !fs.existsSync(link))).toEqual([]);
});
