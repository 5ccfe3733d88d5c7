import fs from "node:fs";
import { redo, undo } from "@codemirror/commands";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solve } from "../../lib/index.ts";
import { recordOf } from "../../lib/records.ts";
import { addressOf, follow } from "../../page/model/address.ts";
import { brushesFor } from "../../page/model/brushes.ts";
import { restoredDesk, savedDesk } from "../../page/model/desk.ts";
import { moveCursor, paint, setCells, type } from "../../page/model/editing.ts";
import { open } from "../../page/model/files.ts";
import { JOBS } from "../../page/model/jobs.ts";
import { dealLike, keepMoves, pick, positionOf, tilesLeft } from "../../page/model/playing.ts";
import { shownOn } from "../../page/model/shown.ts";
import {
  chooseBoard,
  choosePuzzle,
  deskOf,
  firstState,
  replaceText,
  run,
  set,
  setRule,
} from "../../page/model/state.ts";
import { entriesOf, FORMS, OWN_FILES, recordsOf, TEXT, temporaryFolder, write } from "../support/fixtures.ts";

const applied = (state, ...actions) => actions.reduce((next, action) => action(next), state);
const FIRST = firstState();
const start = (puzzle, text) => applied(FIRST, choosePuzzle(puzzle), replaceText(text));
const textOf = (state) => deskOf(state).text;
const shownIn = (state) => shownOn(deskOf(state));

function storyOf(state) {
  const { puzzle, entry } = shownIn(state);
  const checked = puzzle.check(entry.board);
  return puzzle.story(checked, puzzle.explain(checked));
}

describe("nothing is lost", () => {
  it("undoes and redoes any run of edits, puzzle by puzzle, and after a reload too", () => {
    const edits = fc.oneof(
      fc.constantFrom("AA\nBB", "POP", "", "x").map(replaceText),
      fc.tuple(fc.nat(1), fc.nat(1)).map((at) => paint(at)),
      fc.constantFrom("sichuan", "blocks", "seating").map(choosePuzzle),
    );
    const property = fc.property(fc.array(edits), (actions) => {
      const end = applied(FIRST, ...actions);
      for (const [id, desk] of Object.entries(end.desks)) {
        const restored = restoredDesk(JSON.parse(JSON.stringify(savedDesk(desk, true))), []);
        const undone = applied({ ...end, id, desks: { [id]: restored } }, ...actions.map(() => run(undo)));
        expect(textOf(undone)).toBe(FIRST.desks[id].text);
        expect(textOf(applied(undone, ...actions.map(() => run(redo))))).toBe(desk.text);
      }
    });
    fc.assert(property, { numRuns: 50 });
  });

  it("carries the rules, the text and the board in a link, which can be undone", () => {
    const sent = applied(start("shisen", "AA\n\n// two\nBB"), setRule("gravity", "up"), chooseBoard(1));
    const opened = follow(addressOf(deskOf(sent)).address)(start("shisen", "CC"));
    expect(deskOf(opened)).toMatchObject({ puzzle: { name: "shisen,gravity=up" }, text: textOf(sent), shown: 1 });
    expect(textOf(run(undo)(opened))).toBe("CC");
    expect(addressOf(deskOf(start("blocks", "A,".repeat(50_000))))).toEqual({
      address: "puzzle=blocks",
      holdsBoard: false,
    });
    expect(follow("puzzle=chess")(FIRST).notice).toContain("chess");
  });

  it("opens every file that it can, and names the others", async () => {
    const files = Object.entries({ "a.txt": TEXT, "b.png": "\x89PNG\0", "c.json": '["AA","AA"]' });
    const { text, notice } = await open(files.map(([name, content]) => new File([content], name)));
    expect([...JOBS.list({ puzzle: "blocks", text })].map(({ words }) => words)).toEqual([
      "14 blocks go",
      "4 blocks go",
    ]);
    expect(notice).toMatch(/^b\.png was not opened\. This is not text/);
  });
});

it("names a dropped folder, which a browser gives as a file that cannot be read", async () => {
  const file = write(temporaryFolder(), "levels", "AA");
  const unreadable = new File([await fs.openAsBlob(file)], "levels");
  fs.rmSync(file);
  expect(await open([unreadable])).toEqual({
    notice: expect.stringMatching(/^levels was not opened.*folder/),
  });
});

describe("a click changes that cell's characters, and nothing else", () => {
  it.each([
    ['{"name":"AB","board":["AB","AB"],"x":1}\n// note\n{"board":["AA"]}', [1, 1], "C", '"AB","AC"],"x"'],
    ['{"name":"AB","board":["AB","AB"]}', [0, 0], "C", '{"name":"AB","board":["CB","AB"]}'],
    ["Level 1\nab // left\nba", [1, 0], "C", "ab // left\nca"],
    ["A,,,B\nA,,,B", [1, 2], "C", "A,,,B\nA,,C,B"],
    ["[[1, 10],\n [10, 1]]", [0, 1], ".", "[[1, 0],\n [10, 1]]"],
    ["[[1, null, 1]]", [0, 1], "*", '[[1, "*", 1]]'],
    ["| A | \\* |\n|---|---|\n| A | . |", [0, 1], "B", "| A | B |\n|---|---|"],
    ['[\n [\n  "A",\n  "B"\n ],\n [\n  "A",\n  "B"\n ]\n]', [1, 1], "C", '"A",\n  "C"\n ]\n]'],
  ])("in %j", (text, at, brush, expected) => {
    expect(textOf(applied(start("sichuan", text), set({ brush }), paint(at)))).toContain(expected);
  });

  it("in every saved form, on its last board", async () => {
    const refused = [];
    for (const { file, puzzle, bytes } of FORMS.filter((form) => form.puzzle && form.bytes.length < 5000)) {
      const { text = "" } = await open([new File([bytes], "a")]);
      const state = chooseBoard(deskOf(start(puzzle, text)).entries.length - 1)(start(puzzle, text));
      const { cells, error } = shownIn(state);
      if (error || !cells) continue;
      const at = [cells.length - 1, cells[0].length - 1];
      const edited = paint(at)(state);
      if (edited.notice) refused.push(file);
      const spans = [];
      deskOf(edited).transaction.changes.iterChanges((from, to) => spans.push(textOf(state).slice(from, to)));
      if (!edited.notice) expect(spans, file).toEqual([expect.stringMatching(/^(?:\\?.?|[\d.]+|null|None)$/)]);
    }
    expect(refused).toEqual([]);
  });

  it.each([
    ["shisen,empty=-1", "[[1, 2, 1, 2]]", [0, 1], ".", "[[1, -1, 1, 2]]"],
    ["shisen", "1,2,0,0,0\n1,2,0,0,0", [0, 0], ".", "0,2,0,0,0\n"],
    ["shisen", "[[1, null, 1, 2, 2]]", [0, 0], ".", "[[null, null, 1"],
    ["shisen", '{"board": ["\\ud83c\\udf4eA\\ud83c\\udf4eA"]}', [0, 2], "B", 'udf4eABA"'],
    ["shisen", '{"width": 2, "data": [1, 2, 3, 4]}', [1, 0], "1", "[1, 2, 1, 4]"],
    ["sichuan", '{"board": "AB\\nBA"}', [1, 0], "C", "AB\\nCA"],
    ["sichuan", "A\u200BB\nBA", [0, 1], "C", "A\u200BC\n"],
    ["blocks", 'm,n,board\n1,2,"[""AB""]"', [0, 1], "C", '""AC""'],
    ["seating", "A1 (left),A2\nB1,B2", [0, 0], "P", "A1 (left, P),A2"],
    ["seating", "A1,A2\nB1,B2", [0, 1], "X", "A1,#\n"],
    ["seating", "[[1, 2], [3, 4], [5, 6]]", [0, 1], "P", '[1, "2 (P)"]'],
  ])("under %s, in %j", (puzzle, text, at, brush, expected) => {
    const state = follow(String(new URLSearchParams({ puzzle, board: text })))(FIRST);
    expect(textOf(applied(state, set({ brush }), paint(at)))).toContain(expected);
  });

  it("in a wide range of tabs that is mostly blank", () => {
    const rowWith = (cells) => Array.from({ length: 40 }, (_, c) => cells[c] ?? "").join("\t");
    const rows = [{ 0: "A", 39: "B" }, { 20: "B" }, { 39: "A" }];
    const state = applied(start("sichuan", rows.map(rowWith).join("\n")), set({ brush: "*" }), paint([1, 30]));
    expect(textOf(state)).toBe(rows.with(1, { 20: "B", 30: "*" }).map(rowWith).join("\n"));
  });

  it("beside a board that has an error", () => {
    const text = '["PP"]\n["P?"]\nnonsense';
    expect(textOf(applied(start("distancing", text), set({ brush: "X" }), paint([0, 1])))).toBe(
      text.replace("PP", "PX"),
    );
  });

  it("says so when the text cannot hold the change", () => {
    const state = applied(start("blocks", '["11","22"]'), type("1"), type("2"));
    expect([textOf(state), state.notice]).toEqual(['["11","22"]', expect.stringContaining("would not read back")]);
  });

  it("for all the seats of a plan, also in rows that are labelled O and P", () => {
    const text = [",1,2,3", ...[..."ABCDEFGHIJKLMNOPQ"].map((label) => `${label},O,O,O`)].join("\n");
    const state = start("seating", text);
    const { proposal } = storyOf(state);
    expect(textOf(setCells(proposal)(state))).toBe(
      [",1,2,3", ...proposal.map((row, r) => [text.split("\n")[r + 1][0], ...row].join())].join("\n"),
    );
  });
});

describe("the right cell", () => {
  it("is the block that is on show, after a fall", () => {
    const state = applied(start("blocks", "BC\n..\nAA\nAA"), set({ step: 1, brush: "Z" }));
    expect(storyOf(state).scene(0).caption).toMatch(/^The blocks fall into the gaps\. Round 1/);
    expect(textOf(paint([1, 0], storyOf(state))(state))).toBe("ZC\n..\nAA\nAA");
  });

  it("is changed by the first click after a step", () => {
    const state = applied(start("sichuan", "AB\nAB"), set({ step: 2, brush: "C" }));
    expect(textOf(paint([0, 1], storyOf(state))(state))).toBe("AC\nAB");
  });

  it("takes 12 as one number, until the cursor moves", () => {
    expect(textOf(applied(start("blocks", "3 4 5\n6 7 8"), type("1"), type("2"), moveCursor([0, 1]), type("9")))).toBe(
      "12 9 5\n6 7 8",
    );
  });

  it("keeps the letter brushes after a digit is typed by mistake", () => {
    const names = brushesFor(shownIn(start("sichuan", "AB\nB7"))).map(({ name }) => name);
    expect(names).toEqual(["Empty", "Wall", "Tile A", "Tile B", "New tile C"]);
  });
});

it("shows the rules of a board that names its own puzzle", () => {
  expect(shownIn(start("sichuan", '{"puzzle":"shisen,bends=1","board":["aA","aA"]}'))).toMatchObject({
    puzzle: { name: "shisen,bends=1" },
    cells: [
      ["a", "A"],
      ["a", "A"],
    ],
  });
});

describe.each([
  ["sichuan", []],
  ["shisen", []],
  ["shisen", [setRule("gravity", "down")]],
])("playing %s", (id, rules) => {
  it("clears a new deal by its solution's moves, refuses any other pair, and takes moves back", () => {
    const example = applied(FIRST, choosePuzzle(id), ...rules);
    const { name } = deskOf(example).puzzle;
    const [{ text }] = JOBS.deal({ puzzle: name, options: dealLike(shownIn(example), 7) });
    const dealt = replaceText(text)(example);
    const { moves } = solve(name, positionOf(dealt), { explain: true }).explanation;
    const end = applied(dealt, ...moves.flatMap(({ path }) => [pick(path[0]), pick(path.at(-1))]));
    expect([tilesLeft(dealt), tilesLeft(end), tilesLeft(keepMoves(1)(end))]).toEqual([
      tilesLeft(example),
      0,
      tilesLeft(dealt) - 2,
    ]);
    const stuck = applied(example, replaceText("AB\nBA"), pick([0, 0]), pick([1, 1]));
    expect([tilesLeft(stuck), stuck.notice]).toEqual([4, "No path joins those two."]);
  });
});

it("lists each board's answer, mismatch or error", async () => {
  const { text } = await open([new File([fs.readFileSync("examples/seating/exam-hall.xlsx")], "hall.xlsx")]);
  expect([...JOBS.list({ puzzle: "seating", text })]).toEqual([{ status: "solved", words: "13 people fit" }]);
  const lines = [...JOBS.list({ puzzle: "distancing", text: '["PP"]\n{"board":["PP"],"expected":1}\n["P0"]' })];
  expect(lines.map(({ status }) => status)).toEqual(["solved", "mismatch", "error"]);
});

describe("a file gives what it gives on the command line", () => {
  const opened = async (files, puzzle) => {
    const { text } = await open(files.map(({ bytes, file }) => new File([bytes], file)));
    return text && deskOf(follow(String(new URLSearchParams({ puzzle, board: text })))(FIRST));
  };
  /** The page counts the lines of its own text. */
  const gistOf = (entry, puzzle) => {
    const { name, error, ...record } = recordOf(entry, 1, { puzzle });
    return { ...record, error: error && { ...error, line: 0 }, labels: entry.labels };
  };

  it.each(OWN_FILES.filter(({ file }) => file !== "bad-colours-only.xlsx"))(
    "alone and among others: $file as $puzzle",
    async (own) => {
      const { puzzle } = own;
      const wanted = await entriesOf(own.bytes, { puzzle });
      const alone = await opened([own], puzzle);
      const twice = await opened([own, { ...own, file: "copy" }], puzzle);
      const gists = (entries) => entries.map((entry) => gistOf(entry, puzzle));
      expect([gists(alone.entries), gists(twice.entries)]).toEqual([gists(wanted), gists([...wanted, ...wanted])]);
      expect(alone.entries.map(({ name }) => name)).toEqual(wanted.map(({ name }) => name));
      expect(alone.passedOver).toHaveLength(Number(own.file === "notes-sheet.xlsx"));
    },
  );

  it("as a notice, if it has no cell", async () => {
    const { bytes } = OWN_FILES.find(({ file }) => file === "bad-colours-only.xlsx");
    const [{ error }] = await recordsOf(bytes, { puzzle: "seating" });
    expect(await open([new File([bytes], "a")])).toEqual({ notice: `a was not opened. ${error.message}` });
  });

  it("with all its boards, though one is bad", async () => {
    const files = [
      { file: "a", bytes: TEXT },
      { file: "b", bytes: `${TEXT}\n3 2\nAA\nAA\n` },
    ];
    const { text } = await opened(files, "blocks");
    expect([...JOBS.list({ puzzle: "blocks", text })].map(({ status }) => status)).toEqual([
      "solved",
      "solved",
      "error",
    ]);
  });

  it("when a rule says what its cells mean", () => {
    const state = start("shisen", "1,-1,1");
    expect(shownIn(state).error.code).toBe("ambiguous");
    expect(shownIn(setRule("empty", "-1")(state))).toMatchObject({ cells: [["1", ".", "1"]] });
    expect(setRule("wall", "a b")(state).notice).toContain("not possible");
  });
});
