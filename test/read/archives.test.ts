import { gzipSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { expect, it } from "vitest";
import { readStream, solveAll } from "../../lib/index.ts";
import { entriesOf, LINE, outcomes, ROWS, recordsOf, TEXT } from "../support/fixtures.ts";

const MiB = 2 ** 20;
const SHEET = "xl/worksheets/sheet1.xml";

const workbook = (rows, more = {}) => writeXlsx({ sheets: [{ name: "Plan", rows, ...more }] });
const withMargins = (rows) => [[], [], ...rows.map((row) => [null, ...row])];

async function edited(rows, edit) {
  const files = unzipSync(await workbook(rows));
  return zipSync({ ...files, [SHEET]: strToU8(edit(strFromU8(files[SHEET]))) });
}

const faultIn = async (bytes, options?) => (await recordsOf(bytes, { puzzle: "sichuan", ...options }))[0].error;

it("reads each sheet that has cells, under its title or else its name", async () => {
  const cells = ROWS.map((row) => [...row]);
  const sheets = [
    { name: "First", rows: withMargins(cells) },
    { name: "Empty", rows: [] },
    { name: "Second", rows: [["Level 2"], [], [7, 7], [7, 7]] },
  ];
  const bytes = await writeXlsx({ sheets });
  for (const input of [bytes, gzipSync(bytes)]) {
    expect(await recordsOf(input, { puzzle: "blocks" })).toMatchObject([
      { name: "First", rows: 4, cols: 5, answer: 14 },
      { name: "Level 2", answer: 4 },
    ]);
  }
  expect(solveAll(bytes, { puzzle: "blocks" })[0].error.message).toContain("readStream");
});

it("names the sheet and the cell at fault, past margins and rulers", async () => {
  const bytes = await workbook(
    withMargins([
      [null, 1, 2],
      ["A", "P", "O"],
      ["B", "O", "Ann"],
    ]),
  );
  expect(await faultIn(bytes, { puzzle: "distancing" })).toMatchObject({
    code: "bad-cell",
    line: 5,
    message: expect.stringMatching(/^Plan!D5: .*"Ann"/),
  });
});

it("puts a merged wall in each of its cells", async () => {
  const merges = [{ startRow: 1, startCol: 0, endRow: 1, endCol: 1 }];
  const bytes = await workbook([[null, "A"], ["*"], [null, "A"]], { merges });
  expect(outcomes(await recordsOf(bytes, { puzzle: "sichuan" }))).toEqual(["IMPOSSIBLE"]);
});

it.each([
  ['<c r="B1" t="str"><f>Z9</f><v>*</v></c>', "IMPOSSIBLE"],
  ['<c r="B1"><f>Z9</f></c>', "bad-cell"],
  ['<c r="B1" t="e"><v>#REF!</v></c>', "bad-cell"],
  ['<c r="XFD1048576"><v>1</v></c>', "too-large"],
])("gives the cell %s as %s", async (cell, outcome) => {
  const bytes = await edited([["A", ".", "A"]], (xml) => xml.replace(/<c r="B1".*?<\/c>/, cell));
  expect(outcomes(await recordsOf(bytes, { puzzle: "sichuan" }))).toEqual([outcome]);
});

it.each([
  [".ods", zipSync({ "content.xml": strToU8("<x/>") })],
  ["zip archive", zipSync({ "board.txt": strToU8(TEXT) })],
  [".xls", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["gzip data is damaged", gzipSync(TEXT).subarray(0, -3)],
  ["gzip data is damaged", gzipSync(TEXT, { level: 0 }).map((byte) => (byte === 0x46 ? 0x45 : byte))],
])("says that it cannot read %s", async (what, bytes) => {
  expect(await faultIn(bytes)).toMatchObject({ code: "unreadable", message: expect.stringContaining(what) });
});

it("counts inflated bytes against the limits", async () => {
  const padded = (size) => edited([["A", "A"]], (xml) => xml + " ".repeat(size));
  const tooLarge = (limit) => ({ code: "too-large", message: expect.stringContaining(limit) });
  expect(await faultIn(await padded(16 * MiB))).toMatchObject(tooLarge("16 MiB"));
  expect(await faultIn(await padded(MiB))).toBeUndefined();
  expect(await faultIn(await padded(MiB), { mostBytes: MiB })).toMatchObject(tooLarge("1 MiB"));
  expect(await faultIn(gzipSync(" ".repeat(MiB + 1)), { mostBytes: MiB })).toMatchObject(tooLarge("1 MiB"));
});

it.each([0, 1, 512, 5000])(
  "reads gzip files that were joined with %i zeros between, wherever the chunks end",
  async (zeros) => {
    const members = [gzipSync(LINE), Buffer.alloc(zeros), gzipSync(LINE), Buffer.alloc(9)];
    const whole = Buffer.concat(members);
    for (const chunks of [members, [whole], Array.from(whole, (byte) => Buffer.of(byte))]) {
      const boards = [];
      for await (const entries of readStream(chunks)) boards.push(...entries.map(({ board }) => board));
      expect(boards).toEqual([ROWS, ROWS]);
    }
  },
);

it("refuses what follows a gzip member and is none", async () => {
  const bytes = Buffer.concat([gzipSync(LINE), Buffer.alloc(3), Buffer.from(LINE)]);
  expect((await recordsOf(bytes, { puzzle: "blocks" })).at(-1).error.message).toContain("gzip data is damaged");
});

it("leaves out hidden columns, and names the cells beside them by their own addresses", async () => {
  const columns = [{}, { hidden: true }, {}];
  const [entry] = await entriesOf(await workbook([[..."AZA"], [..."BZB"]], { columns }), { puzzle: "sichuan" });
  expect(entry).toMatchObject({ board: [[..."AA"], [..."BB"]], labels: { rows: ["1", "2"], cols: ["A", "C"] } });
});

it("reads a workbook that is not at xl/workbook.xml", async () => {
  const files = Object.entries(unzipSync(await workbook([[..."AA"]]))).map(([name, bytes]) => [
    name.replace("workbook.xml", "book2.xml"),
    strToU8(strFromU8(bytes).replaceAll("workbook.xml", "book2.xml")),
  ]);
  expect(outcomes(await recordsOf(zipSync(Object.fromEntries(files)), { puzzle: "sichuan" }))).toEqual(["A"]);
});

it.each(["seating", "shisen", "blocks"])("%s passes over prose and lists, and says so", async (puzzle) => {
  const others = [
    { name: "Read me", rows: [["Checked on 4 January."], [], ["Doors open at eight."]] },
    { name: "Roster", rows: [["Class 3"], ["id", "name"], ["S1", "Ann"], ["S2", "Bob"]] },
  ];
  const passed = [];
  const options = { puzzle, onPassedOver: ({ sheet, holds }) => passed.push([sheet, holds]) };
  const bytes = await writeXlsx({ sheets: [...others, { name: "Plan", rows: [[..."OO"], [..."OO"]] }] });
  expect(await recordsOf(bytes, options)).toMatchObject([{ name: "Plan", rows: 2 }]);
  expect(passed).toEqual([
    ["Read me", "prose"],
    ["Roster", "list"],
  ]);
  expect(await faultIn(await writeXlsx({ sheets: others }), { puzzle })).toMatchObject({ code: "no-board" });
});

it("reads the statement's table, and lines of text, from a sheet's cells", async () => {
  const table = [
    ["m", "n", "board", "answer"],
    [4, 5, JSON.stringify(ROWS), 14],
  ];
  for (const rows of [table, ROWS.map((row) => [[...row].join(";")])]) {
    expect(await recordsOf(await workbook(rows), { puzzle: "blocks" })).toMatchObject([{ rows: 4, answer: 14 }]);
  }
});

it.each([
  ["a seat that is merged unlike its neighbours", [["O"], [..."OO"]], "bad-cell"],
  ["a wall, which fills its range", [[..."PO"], ["X"], [..."OP"]], 1],
])("takes the merged cell of %s", async (_, rows, outcome) => {
  const startRow = rows.findIndex(({ length }) => length === 1);
  const merges = [{ startRow, endRow: startRow, startCol: 0, endCol: 1 }];
  const records = await recordsOf(await workbook(rows, { merges }), { puzzle: "distancing,distance=3" });
  expect(outcomes(records)).toEqual([outcome]);
});
