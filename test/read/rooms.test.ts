import fs from "node:fs";
import { writeXlsx } from "hucre/xlsx";
import { expect, it } from "vitest";
import { read, solve, solveAll } from "../../lib/index.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { gridsolve } from "../support/cli.ts";
import { recordsOf, temporaryFolder, write } from "../support/fixtures.ts";

const puzzle = "seating";
const ROOM = ["OP.O", "OX.O", "....", "POOO"];
const rowsOf = ({ board }) =>
  requirePuzzle(puzzle)
    .alphabet.show(board)
    .map((row) => row.join(""));

it.each([
  ["O,P,,O\nO,X,,O\n,,,\nP,O,O,O\n,,,\n,,,", undefined],
  ["Hall 2;;;;;\n;;;;;\n;o;p;;o;\n;o;x;;o;\n;;;;;\n;p;o;o;o;", undefined],
  [",1,2,3,4\nA,O,P,,O\nB,O,X,,O\n,,,,\nC,P,O,O,O", { rows: ["A", "B", "", "C"], cols: ["1", "2", "3", "4"] }],
  ["Hall,,,,\n,,STAGE,,\nRow,A,B,C,D\n1,O,P,,O\n2,O,X,,O\n3,,,,\n4,P,O,O,O", { rows: [..."1234"], cols: [..."ABCD"] }],
  [",5,3,1,2\nRow A,O,P,,O\nRow B,O,X,,O\n,,,,\nRow C,P,O,O,O", { rows: ["A", "B", "", "C"], cols: [..."5312"] }],
  ["C\tO\tP\t\tO\nB\tO\tX\t\tO\n\t\t\t\t\nA\tP\tO\tO\tO", { rows: ["C", "B", "", "A"] }],
])("reads the room in %j, with its labels", (text, labels) => {
  const entries = read(text, { puzzle });
  expect(entries.map((entry) => [entry.error ?? rowsOf(entry), entry.labels])).toEqual([[ROOM, labels]]);
});

it.each(["seating", "distancing"])("%s takes an aisle with no number, and rows that skip I", (name) => {
  const [{ labels }] = read([",1,,2", ...[..."ABCDEFGHJ"].map((row) => `${row},O,,O`)].join("\n"), { puzzle: name });
  expect(labels).toEqual({ rows: [..."ABCDEFGHJ"], cols: ["1", "", "2"] });
});

it.each([
  [",,Ann\nO,O,O\nO,O,O", [0, 2]],
  ["Ann,O,O\nO,O,O", [0, 0]],
  ["O,O,O\nO,Ann,O", [1, 1]],
  ["O,O,O\nO,O,O\nAnn,,", [2, 0]],
  ["O,O,O\n,,\n,Ann,\n,,\nO,O,O", [2, 1]],
  [",1,2\nA,O,O\nB,Ann,O", [1, 0]],
])("refuses the name in %j with its place", (text, at) => {
  expect(solveAll(text, { puzzle })).toMatchObject([
    { error: { code: "bad-cell", at, message: expect.stringContaining('"Ann"') } },
  ]);
});

it("takes a blank line for no aisle, and for no end of a room unless the next has a title", () => {
  expect(solveAll("OO\nOO\n\nOO\nOO", { puzzle })).toMatchObject([{ error: { code: "ambiguous" } }]);
  expect(solveAll("Room 1\nOO\nOO\n\nRoom 2\nOO\nOO", { puzzle })).toMatchObject([{ answer: 1 }, { answer: 1 }]);
});

it("prints a plan that reads back as the same sheet, with nobody left to move", async () => {
  const file = "examples/seating/exam-hall.xlsx";
  const { stdout } = await gridsolve(["solve", "-p", puzzle, "--explain", file]);
  const [pasted] = read(stdout.split("sheet:\n")[1], { puzzle });
  const [{ explanation }] = await recordsOf(fs.readFileSync(file), { puzzle, explain: true });
  expect(stdout).toContain("The person at B3 moves to C4.");
  expect([rowsOf(pasted), pasted.labels.rows.join()]).toEqual([explanation.plan, "A,B,C,,D,E,F"]);
  expect(solve(puzzle, pasted.board, { explain: true }).explanation).toMatchObject({ leave: [], free: [] });
});

it("uses a workbook's addresses where it has no labels", async () => {
  const bytes = await writeXlsx({ sheets: [{ name: "Hall", rows: [[], [], [null, "P", "P", "O", "O"]] }] });
  const file = write(temporaryFolder(), "hall.xlsx", bytes);
  const { stdout } = await gridsolve(["solve", "-p", puzzle, "--explain", file]);
  expect(stdout).toContain("The person at C3 moves to E3.\n  The plan, to paste at B3:\nP\tO\tO\tP\n");
  expect((await gridsolve(["draw", "-p", puzzle, file])).stdout).toMatch(/>B<.*>C<.*>D<.*>E<.*>3</);
});
