import fc from "fast-check";
import { expect, it } from "vitest";
import { generate, read, solve, solveAll } from "../../lib/index.ts";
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
    return { cells: form === "CSV" ? withoutMargins(cells) : cells, title, text: FORMS[form](cells) };
  });

/** Blank cells around a level are no part of it. */
function withoutMargins(cells) {
  const used = (lines) => [lines.findIndex(holdsCell), lines.findLastIndex(holdsCell) + 1];
  const holdsCell = (line) => line.some((cell) => cell !== ".");
  const cols = used(cells[0].map((_, c) => cells.map((row) => row[c])));
  return cells.slice(...used(cells)).map((row) => row.slice(...cols));
}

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
  ["2\n2 3\n1 2 .\n2 1 .\n1x2\n5 5", ["IMPOSSIBLE", "SOLVABLE"]],
  [",1,2\nA,🍎,🍋\nB,🍋,🍎", ["IMPOSSIBLE"]],
  ['{"m":1,"n":2,"board":["❤️❤"]}', ["SOLVABLE"]],
  ['{"boards":[["AB","BA"],["AA"]]}', ["IMPOSSIBLE", "SOLVABLE"]],
  ['["🍎","🍎"]', ["unreadable"]],
  ["xxyy\nABABAB\nCCDDAB", ["ragged"]],
])("reads %j", (text, expected) => {
  expect(outcomes(solveAll(text, { puzzle }))).toEqual(expected);
});

it.each([
  ["1,2\n-1,-1\n1,2", "empty=-1"],
  ["A -- A\nB -- B", "empty=--"],
  ["A ## A\nB ## B", "wall=##"],
  ["1 0 1\n2 . 2\n0 0 0", "empty=0"],
  ["1,0,1\n2,,2\n0,0,0", "empty=."],
  ["[[0,1,2],[2,1,0]]", "empty=."],
  ["01AB\n01AB", "empty=."],
])("asks of %j for the rule %s, which then settles it", (text, rule) => {
  const [{ error }] = solveAll(text, { puzzle });
  expect(error).toMatchObject({ code: "ambiguous", message: expect.stringContaining(rule) });
  expect(solveAll(text, { puzzle: `${puzzle},${rule}` })).toMatchObject([
    { puzzle: `${puzzle},${rule}`, answer: expect.any(String) },
  ]);
});

it("takes a game's own marks in their own letter case, and 0 for a face beside them", () => {
  const { alphabet } = requirePuzzle("SHISEN,Empty=x,wall=09");
  expect(alphabet.show([["x", "X", 0, 9, "9.0", "-", "#"]])).toEqual([[".", "X", "0", "*", "*", ".", "*"]]);
  expect(solve(puzzle, [[1, 0, 1, 0]]).answer).toBe("SOLVABLE");
  expect(solve(`${puzzle},outside=no,empty=-1`, [[1, 0, 1, 0]]).answer).toBe("IMPOSSIBLE");
  for (const rules of ["empty=7,wall=07", "empty=*", "wall=.", 'wall="']) {
    expect(() => solve(`${puzzle},${rules}`, ["AA"]), rules).toThrow(expect.objectContaining({ code: "bad-option" }));
  }
});

it.each(["wall=B,empty=A", "wall=2,empty=30"])("deals no face that is a mark under %s", (rules) => {
  for (const faces of [6, 30]) {
    const [{ board, puzzle: name }] = generate(`${puzzle},${rules}`, { faces, count: 1 });
    const cells = requirePuzzle(name).alphabet.show(board).flat();
    expect([new Set(cells).size, cells.filter((cell) => ".*".includes(cell))]).toEqual([faces, []]);
  }
});

it.each([
  ["Easy,,\nA,B,C\nA,B,C\n,,\nEasy,,\nD,E,\nD,E,", ["Easy 2x3", "Easy 2x2"]],
  [",,,\n,17,,\n,1,2,3\n,3,2,1\n,,,", ["17 2x3"]],
  ["7,,\n1,2,7\n1,2,", ["undefined 3x3"]],
  ["A,,\n,,\nB,B,\n,,\nA,,", ["undefined 5x2"]],
  [".,.,.\n.,A,A", ["undefined 2x3"]],
  ['"a, b"\tc\n"a, b"\tc', ["undefined 2x2"]],
  ['"two\nlines",c\nc,"two\nlines"', ["undefined 2x2"]],
  ["A,B,C\nA,B,C\n,,\nD,E,F\nD,E,F", ["ambiguous"]],
  ["A,B,C\nD,E,F\n,,\nA,B,C\nD,E,F", ["undefined 5x3"]],
  ["#N/A,,\nA,B,C\nA,B,C", ["bad-cell"]],
])("finds the titles and the extent in %j", (text, expected) => {
  const found = solveAll(text, { puzzle }).map(
    ({ name, rows, cols, error }) => error?.code ?? `${name} ${rows}x${cols}`,
  );
  expect(found).toEqual(expected);
});
