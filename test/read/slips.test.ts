import fc from "fast-check";
import { expect, it } from "vitest";
import { solveAll } from "../../lib/index.ts";
import { GRIDS } from "../support/boards.ts";
import { PUZZLE_IDS } from "../support/fixtures.ts";
import { LETTER_FORMS } from "../support/forms.ts";

const STRAYS = [..."aeqzAEQZ019:=(!?-_'\".,;|#/[] \tㅔé😀"];

/** Each changes one line, at a place in it. */
const SLIPS = [
  (line, at, stray) => line.slice(0, at) + stray + line.slice(at + 1),
  (line, at, stray) => line.slice(0, at) + stray + line.slice(at),
  (line, at) => line.slice(0, at) + line.slice(at + 1),
  (line) => line.toLowerCase().replace(/[a-z]/, (letter) => letter.toUpperCase()),
  ...[" // top", " <- here", " (front)", " ok"].map((words) => (line) => line + words),
  ...["> ", "- ", "1. ", "1) ", "row: "].map((words) => (line) => words + line),
];

const inputs = fc.constantFrom(...PUZZLE_IDS).chain((puzzle) =>
  fc.record({
    puzzle: fc.constant(puzzle),
    grids: fc.array(GRIDS[puzzle](7, 3), { minLength: 1, maxLength: 3 }),
    isLower: fc.boolean(),
    isTitled: fc.boolean(),
    slip: fc.constantFrom(...SLIPS),
    stray: fc.constantFrom(...STRAYS),
    places: fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, -1), fc.nat(99)), fc.nat(999)),
  }),
);

it.each(Object.keys(LETTER_FORMS))("reads %s with one slip in the shapes that were written, or refuses", (form) => {
  const property = fc.property(inputs, ({ puzzle, grids, isLower, isTitled, slip, stray, places }) => {
    const boards = grids.map((grid) => LETTER_FORMS[form](grid)).map((text) => (isLower ? text.toLowerCase() : text));
    const faulty = places[0] % boards.length;
    const lines = boards[faulty].split("\n");
    const line = (places[1] + lines.length) % lines.length;
    lines[line] = slip(lines[line], places[2] % (lines[line].length || 1), stray);
    // A call of another function, or code in a comment, is rightly not looked at.
    fc.pre(form !== "call" || /\bsolution\(/.test(lines[line]));
    fc.pre(!/^[^"'“[]*#.*["'“[]/.test(lines[line]));
    // A size that has lost a number is a count, and may fit as one.
    fc.pre(!/^\s*\d+\s*$/.test(lines[line]));
    const text = boards
      .with(faulty, lines.join("\n"))
      .map((board, i) => (isTitled ? `Level ${i + 1}\n${board}` : board))
      .join("\n\n");

    const records = solveAll(text, { puzzle });
    if (records.some(({ error }) => error)) return;
    const shapes = records.map(({ rows, cols }) => [rows, cols]);
    expect(shapes, `${puzzle} ${JSON.stringify(text)}`).toEqual(grids.map((grid) => [grid.length, grid[0].length]));
  });
  fc.assert(property);
});
