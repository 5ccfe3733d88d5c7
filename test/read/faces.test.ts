import fc from "fast-check";
import { expect, it } from "vitest";
import { read, solveAll } from "../../lib/index.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { outcomes } from "../support/fixtures.ts";
import { deals } from "../support/shisen.ts";

const puzzle = "shisen";
const { alphabet } = requirePuzzle(puzzle);

const FACES = {
  letters: [..."ABCDEF"],
  "both cases": [..."AaBbCc"],
  digits: [..."123456"],
  emoji: ["🍎", "👩‍🚀", "🇰🇷", "🀄", "❤", "한"],
  numbers: ["7", "12", "30", "144", "5", "26"],
  words: ["cat", "Cat", "dog", "1m", "east", "red"],
};

const rowsWith = (separator) => (grid) => grid.map((row) => row.join(separator)).join("\n");
const FORMS = {
  packed: rowsWith(""),
  spaced: rowsWith(" "),
  CSV: (grid) => rowsWith(",")(grid).replaceAll(".", ""),
  tabs: (grid) => rowsWith("\t")(grid).replaceAll(".", "0"),
  JSON: (grid) => JSON.stringify(grid),
  Python: (grid) => `level = ${JSON.stringify(grid).replaceAll('"', "'")}`,
};

const written = fc
  .record({
    grid: deals(12).filter((grid) => grid.length > 1 && grid[0].length > 3),
    faces: fc.constantFrom(...Object.keys(FACES)),
    form: fc.constantFrom(...Object.keys(FORMS)),
    title: fc.constantFrom("", "// one\n", "Level 1\n", "# The first level\n"),
  })
  .filter(({ faces, form }) => form !== "packed" || !["numbers", "words"].includes(faces))
  .map(({ grid, faces, form, title }) => {
    const cells = grid.map((row) => row.map((cell) => FACES[faces]["ABCDEF".indexOf(cell)] ?? cell));
    return { cells, title, text: FORMS[form](cells) };
  });

/** The boards that get an answer, or nothing if any gets an error. */
function accepted(text) {
  if (solveAll(text, { puzzle }).some(({ error }) => error)) return undefined;
  return read(text, { puzzle }).map(({ board }) => alphabet.show(board));
}

it("reads any faces in any form as they were written, and seldom refuses", () => {
  const samples = fc.sample(written);
  const misread = samples.filter(({ cells, title, text }) => String(accepted(title + text) ?? cells) !== String(cells));
  expect(misread).toEqual([]);
  expect(samples.filter(({ title, text }) => !accepted(title + text)).length).toBeLessThan(samples.length / 20);
});

it("loses no row to a slip of the hand", () => {
  fc.assert(
    fc.property(
      written,
      fc.nat(),
      fc.constantFrom("", ..."x7 ,#"),
      fc.nat(1),
      ({ cells, title, text }, at, slip, lost) => {
        const chars = [...text];
        fc.pre(chars[at % chars.length] !== "\n");
        const boards = accepted(title + chars.toSpliced(at % chars.length, lost, slip).join(""));
        const tilesIn = (board) => board.flat(2).filter((cell) => !".*".includes(cell)).length;
        expect(tilesIn(boards ?? cells)).toBe(tilesIn(cells));
      },
    ),
  );
});

it.each([
  ["cat dog\ndog cat", ["IMPOSSIBLE"]],
  ["aa bb aa bb", ["SOLVABLE"]],
  ["Easy\nABABAB\nAB--CC\n\nLevel 2\nAB\nBA", ["SOLVABLE", "IMPOSSIBLE"]],
  ["Level 1,,,\n7,8,,\n07,8.0,,", ["SOLVABLE"]],
  ["2\n2 3\n1 2 0\n2 1 0\n1x2\n5 5", ["IMPOSSIBLE", "SOLVABLE"]],
  [",1,2\nA,🍎,🍋\nB,🍋,🍎", ["IMPOSSIBLE"]],
  ['{"m":1,"n":2,"board":["❤️❤"]}', ["SOLVABLE"]],
  ['{"boards":[["AB","BA"],["AA"]]}', ["IMPOSSIBLE", "SOLVABLE"]],
  ['["🍎","🍎"]', ["unreadable"]],
  ["xxyy\nABABAB\nCCDDAB", ["ragged"]],
])("reads %j", (text, expected) => {
  expect(outcomes(solveAll(text, { puzzle }))).toEqual(expected);
});
