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
  [
    "Hall,,,,\n,,STAGE,,\nRow,A,B,C,D\n1,O,P,,O\n2,O,X,,O\n3,,,,\n4,P,O,O,O",
    { rows: [..."1234"], cols: [..."ABCD"], landmarks: [{ name: "STAGE", at: [-1, 1] }] },
  ],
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

it.each(["", "  "])("takes a word indented by %j for the title of the next room", (indent) => {
  const room = ["Introduction", ",1,2", "A,P,O", "B,X,P", ""].map((line) => `${indent}${line}\n`).join("");
  expect(solveAll(room + room, { puzzle: "distancing" })).toMatchObject([{ rows: 2 }, { rows: 2 }]);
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

const seen = (text, name = puzzle) =>
  read(text, { puzzle: name }).map((entry) => entry.error?.reason ?? rowsOf(entry).join("/"));

it.each([
  ["A1,A2 (P),,A4\nB1 (left),X,#,B4", "OP.O/O.XO"],
  ["A1\tA2 (left, taken)\tA3\n\nB1\tB2", "OPO/.../OO."],
  ["A1 A2 A3\nB1 B2 B3\n   C2", "OOO/OOO/.O."],
  ["A8 A9 A10 A11\nB8 B9 B10", "OOOO/OOO."],
  [" 8  9    10\n11 12    13", "OO.O/OO.O"],
  ["O O   O\n  O   P", "OO.O/.O.P"],
  [",1,2,3\nA,A1,A2,A3\nB,B1,B2,B3", "OOO/OOO"],
  [",1,2\n1,101,102\n2,103,104", "OO/OO"],
  ["1,1,2,3,1\n2,1,2,3,2", "OOO/OOO"],
  ["1,4,7\n2,5,8\n3,6,9", "OOO/OOO/OOO"],
  ["101,102,103,,3\n104,,106,,2\nTotal,5,,,", "OOO/O.O"],
  ["Room,101,\nDate:,2027-01-04,\nA1,A2,A3\nCapacity,3,", "OOO"],
  ["O,O,,,O,seat\nP,O,,,P,person", "OO/PO"],
  ["STAGE\nOOOOO\nOPOOX\nDoor\n\nO = seat\nSeats: 9", "OOOOO/OPOOX"],
  ["Springfield High\nMaths exam\n4 January 2027\nOO\nOO", "OO/OO"],
  ["2x2\nA1 A2\n\nB1 B2", "OO/OO"],
  ['{"seats": [["A1 (left)", "A2", "", "A3"], ["B1", "#"]]}', "OO.O/OX.."],
  ["[[101, 102], [null, 103]]", "OO/.O"],
  ["A1,A2\n.\nB1,B2", "OO/../OO"],
  ["A1,A2\n\nB1,B2", "blankLineOrAisle"],
  ["A1\tA2\n\nB1\tB2", "blankLineOrAisle"],
  ["A1,Ann,A3", "wordAmongSeats"],
  ["A1,A2\nA2,A3", "labelTwice"],
  ["1,1,0\n1,0,1", "numbersAsMarks"],
  ["A1,0,A3", "numbersAsMarks"],
  ["A1\nA2\nA3", "listOfSeats"],
  ["B204,,\nA1,A2,A3", "seatOrTitle"],
  ["1,101,102\n2,103,104", "rulerOrRow"],
  ["A1 A2 A3\n B1 B2", "seatsOutOfLine"],
  ["A1 A2\t\tA3 A4", "seatsOutOfLine"],
  ["OOO\n OO", "seatsOutOfLine"],
  ["Room 1,,,Room 2,\nO,O,,O,O", "roomsSideBySide"],
  ["1,,,1\n2,,,2", "noSeat"],
])("reads %j as %s", (text, expected) => {
  expect(seen(text)).toEqual([expected]);
  expect(seen(text, "distancing")).toEqual([expected]);
});

it("gives each titled room of a sheet its own legend, landmarks and name", () => {
  const text = "Room 1,,\n,교탁,\nA1,A2,A3\nB1,,\n출입문,,\n,,\nX,broken,\n,,\nRoom 2,,\nA1,A2,Door\nB1,B2,";
  expect(read(text, { puzzle }).map(({ name, labels }) => [name, labels.seats, labels.landmarks])).toEqual([
    [
      "Room 1",
      [
        ["A1", "A2", "A3"],
        ["B1", "", ""],
      ],
      [
        { name: "교탁", at: [-1, 1] },
        { name: "출입문", at: [2, 0] },
      ],
    ],
    [
      "Room 2",
      [
        ["A1", "A2"],
        ["B1", "B2"],
      ],
      [{ name: "Door", at: [0, 2] }],
    ],
  ]);
});

it.each([
  ["A,1,2\nB,1,2", "A1,A2,B1,B2"],
  ["Row 7,1,2\nRow 8,1,2", "7-1,7-2,8-1,8-2"],
  ["1,2,3\n1,2,3", "1-1,1-2,1-3,2-1,2-2,2-3"],
  ["A,1.0,2.0\nB,1.0,2.0", "A1,A2,B1,B2"],
  ["A,1,2\nB,3,4", "1,2,3,4"],
])("calls the seats of %j %s", (text, seats) => {
  expect(String(read(text, { puzzle })[0].labels.seats)).toBe(seats);
});

it("speaks of a room in labels by them, draws them, and prints a plan that keeps them", async () => {
  const file = write(temporaryFolder(), "hall.csv", ",Stage,,\n11 (P),12 (P),X,14 (left)\n");
  const { stdout } = await gridsolve(["solve", "-p", puzzle, "--explain", file]);
  expect(stdout).toContain("The person at 12 moves to 14.");
  expect(stdout).toContain("\n11 (P)\t12\tX\t14 (left, P)\n");
  expect((await gridsolve(["draw", "-p", puzzle, file])).stdout).toMatch(/>11<.*>12<.*>14<.*>Stage</);
});

it("says on the terminal which sheet it passed over", async () => {
  const { stdout, stderr, status } = await gridsolve([
    "solve",
    "-p",
    puzzle,
    "test/fixtures/own-files/notes-sheet.xlsx",
  ]);
  expect([stdout, stderr, status]).toEqual(["4\n", expect.stringContaining('"Read me" was passed over'), 0]);
});

it.each([[["XX"]], [["."]], [["X.", ".X"]]])("refuses %j, which has no seat", (room) => {
  expect(() => solve(puzzle, room)).toThrow(/no seat/);
});
