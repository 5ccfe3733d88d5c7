import { gzipSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { expect, it } from "vitest";
import { readStream, solveAll } from "../../lib/index.ts";
import { LINE, outcomes, ROWS, recordsOf, TEXT } from "../support/fixtures.ts";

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

it("reads gzip files that were joined, wherever the chunks end", async () => {
  const members = [gzipSync(LINE), gzipSync(LINE), Buffer.alloc(9)];
  for (const chunks of [members, [Buffer.concat(members)]]) {
    const boards = [];
    for await (const entries of readStream(chunks)) boards.push(...entries.map(({ board }) => board));
    expect(boards).toEqual([ROWS, ROWS]);
  }
});
