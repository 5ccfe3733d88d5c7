import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ERROR_CODES } from "../../lib/errors.ts";
import { generate, read, readStream, solveAll } from "../../lib/index.ts";
import { judgeInput } from "../../lib/judge/format.ts";
import { IDS } from "../../lib/puzzles/index.ts";
import { recordOf } from "../../lib/records.ts";
import { blocksGrids, GRIDS, numbers, sichuanGrids } from "../support/boards.ts";
import { FORMS, PUZZLE_IDS, recordsOf } from "../support/fixtures.ts";
import { CELL_FORMS, LETTER_FORMS } from "../support/forms.ts";

const ENCODINGS = {
  plain: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

const habits = fc.record({
  title: fc.constantFrom(undefined, "// one", "# Round two", "첫번째판연습문제모음입니다", "Introduction"),
  indent: fc.constantFrom("", "  "),
  trail: fc.constantFrom("", " ", "\u00a0"),
  newline: fc.constantFrom("\n", "\r\n"),
  margin: fc.constantFrom("", "\n", "\n\n\n"),
  isLower: fc.boolean(),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
});

function saved(texts, { title, indent, trail, newline, margin, isLower, encoding }) {
  const heading = title ?? (texts.length > 1 ? "// next" : undefined);
  const body = texts
    .map((text) => (heading ? `${heading}\n` : "") + (isLower ? text.toLowerCase() : text))
    .join("\n\n");
  const text = (margin + body + margin)
    .split("\n")
    .map((line) => indent + line + trail)
    .join(newline);
  return ENCODINGS[encoding](text);
}

function readsBack(puzzle, grids, write) {
  fc.assert(
    fc.property(fc.array(grids, { minLength: 1, maxLength: 3 }), habits, (boards, habit) => {
      const bytes = saved(boards.map(write), habit);
      const cells = (board) => board.map((row) => [...row].map((cell) => String(cell).toUpperCase()));
      const found = read(bytes, { puzzle }).map((entry) => entry.error?.message ?? cells(entry.board));
      expect(found, boards.map(write).join("\n\n")).toEqual(boards.map(cells));
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
  );
}

it.each(["", ",", " ", "\t"])("reads usual rows parted by %j as it reads them with a note after each", (separator) => {
  const rowsOf = (grid) => grid.map((row) => row.join(separator));
  const seen = (text, puzzle) =>
    read(text, { puzzle }).map(({ board, error, lineOf }) => [
      board?.map((row) => [...row]) ?? error.message,
      lineOf(),
      lineOf(1),
    ]);
  for (const puzzle of PUZZLE_IDS) {
    fc.assert(
      fc.property(fc.array(GRIDS[puzzle](5, 2), { minLength: 2, maxLength: 4 }), (grids) => {
        const text = grids.map((grid) => rowsOf(grid).join("\n")).join("\n\n");
        expect(seen(text, puzzle)).toEqual(seen(text.replace(/.+/g, "$&//"), puzzle));
      }),
      { numRuns: 40 },
    );
  }
});

describe.each(PUZZLE_IDS)("any %s board reads back the same", (puzzle) => {
  it.each(Object.keys(LETTER_FORMS))("as %s", (form) => {
    readsBack(puzzle, GRIDS[puzzle](7, 2), LETTER_FORMS[form]);
  });

  it.each(["rows", "sized", "object", "call"])("as %s, with a single row or column too", (form) => {
    readsBack(puzzle, GRIDS[puzzle](3), LETTER_FORMS[form]);
  });
});

describe.each([
  ["sichuan", sichuanGrids(6, numbers(18), 3)],
  ["blocks", blocksGrids(6, numbers(4), 3)],
])("any %s board of numbers reads back the same", (puzzle, grids) => {
  it.each(Object.keys(CELL_FORMS))("as %s", (form) => readsBack(puzzle, grids, CELL_FORMS[form]));
});

const inputs = fc.oneof(
  fc.constantFrom(...FORMS.map(({ bytes, puzzle }) => ({ bytes, puzzle: puzzle ?? undefined }))),
  ...PUZZLE_IDS.map((puzzle) =>
    fc
      .tuple(
        fc.array(GRIDS[puzzle](4), { minLength: 1, maxLength: 3 }),
        fc.constantFrom(...Object.values(LETTER_FORMS)),
        habits,
      )
      .map(([grids, write, habit]) => ({ bytes: saved(grids.map(write), habit), puzzle })),
  ),
);

const edits = fc.array(
  fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom("", ..."\n\n\t ,;|\"'“[]{}()=:#/\\0A1é\0", "\n\n", "4 5\n")),
  { maxLength: 6 },
);
const damaged = fc.tuple(inputs, edits).map(([{ bytes, puzzle }, changes]) => {
  let result = bytes;
  for (const [place, length, text] of changes) {
    const at = place % (result.length + 1);
    result = Buffer.concat([result.subarray(0, at), Buffer.from(text), result.subarray(at + length)]);
  }
  return { bytes: result, puzzle };
});

it("gives the same records for any split of the bytes", async () => {
  await fc.assert(
    fc.asyncProperty(damaged, fc.infiniteStream(fc.nat(9)), async ({ bytes, puzzle }, lengths) => {
      const chunks = [];
      for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
        chunks.push(bytes.subarray(at, at + lengths.next().value));
      const records = [];
      for await (const entries of readStream(chunks, { puzzle })) {
        for (const entry of entries) records.push(recordOf(entry, records.length + 1, { puzzle }));
      }
      expect(records).toEqual(await recordsOf(bytes, { puzzle }));
    }),
  );
});

it("gives answers or coded errors for damaged input", () => {
  fc.assert(
    fc.property(
      fc.oneof(damaged, fc.record({ bytes: fc.json(), puzzle: fc.constantFrom(...PUZZLE_IDS) })),
      ({ bytes, puzzle }) => {
        const records = solveAll(bytes, { puzzle });
        expect(records.length).toBeGreaterThan(0);
        for (const { error } of records.filter((record) => record.answer === undefined)) {
          expect(ERROR_CODES).toContain(error.code);
          expect(error.line).toBeGreaterThan(0);
          expect(error.message.length).toBeLessThan(300);
        }
      },
    ),
    { numRuns: 20 * fc.readConfigureGlobal().numRuns },
  );
});

it("gives answers or coded errors for any soup of the pieces that the forms are made of", () => {
  const pieces = [
    "A",
    "AA",
    "0",
    "1",
    "2 2\n",
    " ",
    "\n",
    ",",
    ",,\n",
    "\t",
    "|",
    '"',
    "[",
    "]",
    "{",
    "}",
    "=",
    "# ",
    "Level ",
    '"boards":',
    "\u0001",
  ];
  const soups = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((chosen) => chosen.join(""));
  fc.assert(
    fc.property(soups, fc.constantFrom(...PUZZLE_IDS), (text, puzzle) =>
      solveAll(text, { puzzle }).every(({ error }) => !error || ERROR_CODES.includes(error.code)),
    ),
    {
      numRuns: 50 * fc.readConfigureGlobal().numRuns,
      examples: [
        [',\n"boards":P,,\n', "sichuan"],
        ["5\nCCBD0\nAAADE", "blocks"],
      ],
    },
  );
});

it("ends, with boards or coded errors, on any order of the lines that a sheet may have", () => {
  const lines = "/,,/,/A,B,B/P,O,O/,P,O/Level two/Level,two/A,big,level,name/# t/2 3/0 0/2/---/AB/1,2,3/,1,2/,Ann,";
  const sheets = fc.array(fc.constantFrom(...lines.split("/")), { maxLength: 7 }).map((chosen) => chosen.join("\n"));
  fc.assert(
    fc.property(sheets, fc.constantFrom(...IDS), (text, puzzle) =>
      read(text, { puzzle }).every(({ error }) => !error || ERROR_CODES.includes(error.code)),
    ),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns, examples: [[",\n2 3\n,P,O", "seating"]] },
  );
});

it("takes an empty row above a title of several fields for the gap between two levels", () => {
  const found = read("A,A,B\nB,C,C\n,,\nThe,second,level,of,all\nA,B,B\nA,C,C", { puzzle: "shisen" });
  expect(found.map(({ name, board }) => [name, board.length])).toEqual([
    [undefined, 2],
    ["The,second,level,of,all", 2],
  ]);
});

it.each(["cellRows", "pretty", "braces", "object", "python", "java", "call", "table"])(
  "never solves %s that is cut off",
  (form) => {
    fc.assert(
      fc.property(GRIDS.blocks(5, 2), fc.nat(), (grid, place) => {
        const text = LETTER_FORMS[form](grid).replace(/;$/, "");
        const opening = text.search(/[[{(](?!\])/) + 1;
        const cut = text.slice(0, opening + (place % (text.length - opening)));
        expect(
          solveAll(cut, { puzzle: "blocks" }).filter(({ error }) => !error),
          cut,
        ).toEqual([]);
      }),
    );
  },
);

it("reads back whatever is generated, as JSON and as a judge's input", () => {
  const sides = fc.integer({ min: 1, max: 5 });
  const requests = fc.oneof(
    fc.tuple(
      fc.constant("sichuan"),
      fc.record({ pairs: fc.constantFrom(1, 27), cols: fc.integer({ min: 1, max: 3 }) }),
    ),
    fc.tuple(fc.constant("blocks"), fc.record({ kinds: fc.constantFrom(2, 27, 500), rows: sides, cols: sides })),
    fc.tuple(fc.constant("distancing"), fc.record({ rows: fc.constantFrom(2, 5, 10), cols: sides })),
  );
  fc.assert(
    fc.property(requests, fc.nat(), ([puzzle, options], seed) => {
      for (const made of generate(puzzle, { ...options, seed, count: 3 })) {
        const read = { rows: made.board.length, cols: made.board[0].length, answer: made.expected };
        for (const text of [JSON.stringify(made), judgeInput(made.board)]) {
          expect(solveAll(text, { puzzle }), text).toMatchObject([read]);
        }
      }
    }),
  );
});
