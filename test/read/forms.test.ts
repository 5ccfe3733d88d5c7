import { expect, it } from "vitest";
import { solveAll } from "../../lib/index.ts";
import { recordOf } from "../../lib/records.ts";
import { entriesOf, FORMS, LINE, OWN_FILES, outcomes, ROWS, recordsOf, TEXT } from "../support/fixtures.ts";

const resultOf = ({ error, matches, answer }) => {
  if (error) return { error: error.code };
  return matches === false ? { mismatch: answer } : answer;
};

it.each(FORMS)("reads $file", async ({ bytes, puzzle, results, mayRefuse }) => {
  const found = (await recordsOf(bytes, { puzzle: puzzle ?? undefined })).map(resultOf);
  const answers = found.filter(({ error }) => !error);
  if (mayRefuse && answers.length < found.length) expect(results).toEqual(expect.arrayContaining(answers));
  else expect(found).toEqual(results);
});

const LIST = ROWS.map((row) => `"${row}"`).join(", ");
const each = (write, separator = "\n") => ROWS.map(write).join(separator);
const cells =
  (separator, quote = "") =>
  (row) =>
    [...row].map((cell) => quote + cell + quote).join(separator);
const blocks = (text, options) => solveAll(text, { puzzle: "blocks", ...options });

it.each([
  `String[] board = {${LIST}};`,
  `int m = 4, n = 5;\nString[] board = new String[] {\n  ${LIST} // the rows\n};`,
  `List<String> board = Arrays.asList(${LIST});`,
  `char[][] board = {${each((row) => `"${row}".toCharArray()`, ", ")}};`,
  `new char[][]{${each((row) => `new char[]{${cells(",", "'")(row)}}`, ", ")}}`,
  `val board: Array<String> = arrayOf(${LIST})`,
  `vector<string> board{${LIST}};`,
  `char board[4][6] = {${LIST}}; /* C */`,
  `board := []string{${LIST}}`,
  `let board = vec![${each((row) => `"${row}".to_string()`, ", ")}];`,
  `let board: [String] = [${LIST}]`,
  `System.out.println(new Solution().solution(4, 5, new String[] {${LIST}}));`,
  `| 4 | 5 | \`[${LIST}]\` |`,
  `[${each((row) => `\`${row}\``, ", ")}]`,
  `CASE 1\n${TEXT}`,
  `Easy mode\n${TEXT.toLowerCase()}`,
  `m=4, n=5\n${TEXT}`,
  `1\n${TEXT}`,
  each((row, r) => `${row} // row ${r}`),
  each((row, r) => `${r + 1}. ${row}`),
  `,1,2,3,4,5\n${each((row, r) => `${"ABCD"[r]},${cells(",")(row)}`)}`,
  `Hall A,,,,,\nDate: 2027-01-02,,,,,\n,,,,,\n${each((row) => `,${cells(",")(row)}`)}`,
  `# Levels\n\nSome prose here.\n\n## One\n\n\`\`\`text\n${TEXT}\`\`\`\n`,
  `board = %w[${ROWS.join(" ")}]`,
  `m = 4\nn = 5\nboard = (${LIST})\nprint(solution(m, n, board))`,
  `print(solution(m=4, n=5, board=[${LIST}]))  # 14`,
  `[${each((row) => `list('${row}')`, ", ")}]`,
  `[${each((row) => `[${cells(" ", "'")(row)}]`, "\n ")}]`,
  `{'m': 4, 'n': 5, 'board': [${LIST},],}`,
  `const level = { board: [${LIST}] };`,
  `{"Board": [${LIST}], "M": "4"}`,
  `{"board": ${JSON.stringify(TEXT)}}`,
  `\`\`\`json\n[${LIST}]\n\`\`\``,
  `\`\`\`\n${TEXT}\`\`\``,
  each((row) => `[${cells(", ")(row)}]`),
  each((row) => `[${cells(", ", "'")(row)}],`),
  each((row) => `"${row}",`),
  `| | 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|---|\n${each((row, r) => `| ${r + 1} | ${cells(" | ")(row)} |`)}`,
  ` 01234\n${each((row, r) => `${r}${row}`)}`,
  each((row, r) => `${r + 1}: ${row}`),
  `${each((row, r) => `${4 - r} ${cells(" ")(row)} ${4 - r}`)}\n  1 2 3 4 5`,
  `,A,B,C,D,E\n${each((row, r) => `${r + 1},${cells(",")(row)}`)}`,
  `sep=;\n${each(cells(";", '"'))}`,
  `,,,,,,\n${each((row) => `,${cells(",")(row)},`)}`,
  `4,5,,,\n${each(cells(","))}`,
  `4x5\n${TEXT}`,
  `4 5 ${ROWS.join(" ")}`,
  ROWS.join(","),
  ROWS.join("\r"),
  each((row) => `\t${row}\t`),
  `${TEXT}\nThe end`,
])("reads the same board from %j", (text) => {
  expect(blocks(text)).toMatchObject([{ rows: 4, cols: 5, answer: 14 }]);
});

it.each([
  `| m | n | board | answer |\n|---|---|---|---|\n| 4 | 5 | [${LIST}] | 14 |`,
  `m,n,board,answer\n4,5,"[${LIST.replaceAll('"', '""')}]",14`,
  `assert solution(4, 5, [${LIST}]) == 14`,
  `board = [${LIST}]\nexpected = 14`,
  `입력값 〉\t4, 5, [${LIST}]\n기댓값 〉\t14`,
])("takes the expected answer from %j", (text) => {
  expect(blocks(text)).toEqual([
    { index: 1, puzzle: "blocks", rows: 4, cols: 5, answer: 14, expected: 14, matches: true },
  ]);
});

it("reads the other statements' tables", () => {
  expect(solveAll('places\tresult\n[["PP"], ["PX"]]\t[0, 1]', { puzzle: "distancing" })).toMatchObject([
    { matches: true },
    { matches: true },
  ]);
  expect(solveAll("| 1 | 4 | [AA\\*\\*] | A |", { puzzle: "sichuan" })).toMatchObject([{ cols: 4, matches: true }]);
  expect(solveAll("2\t4\t[NRYN, ARYA]\tRYAN", { puzzle: "sichuan" })).toMatchObject([
    { answer: "RYAN", matches: true },
  ]);
});

it.each([
  "Level 3",
  "Level one",
  "my first board",
  "level_3",
  "Tom's plan (draft), v2",
  "[Level 3]",
  "첫 번째 판",
  "2027-01-02",
  "<b>Hi</b> & co",
])("takes %j for a title in every form", (name) => {
  for (const board of [TEXT, `\n${TEXT}`, `4 5\n${TEXT}`, each(cells(" ")), ROWS.join(" "), `[${LIST}]`, LINE]) {
    expect(blocks(`${name}\n${board}`), board).toMatchObject([{ name, answer: 14 }]);
  }
});

it.each([
  [`Intro\n${TEXT}`, "ambiguous", 1],
  [`CCB DE\n${ROWS.slice(1).join("\n")}`, "ragged", 1],
  [`CC DE\n${ROWS.slice(1).join("\n")}`, "bad-cell", 1],
  [`00000\n${TEXT}`, "bad-cell", 1],
  [`${TEXT}Level 2\n${TEXT}`, "ambiguous", 5],
  [`easy\n${TEXT}`, "ambiguous", 1],
  [`EASY MODE\n${TEXT}`, "ragged", 1],
  [`easy mode\n${TEXT.toLowerCase()}`, "ragged", 1],
  [`🟥🟥\n🟥🟥\n${TEXT}`, "ragged", 2],
  [`Level 1: TTTANT RRFACC RRRFCC\n${TEXT}`, "ambiguous", 1],
  [`4 5 14\n${TEXT}`, "ragged", 1],
  [`${TEXT}Answer: 14`, "unreadable", 5],
  [`${TEXT}14`, "ragged", 5],
  [`4\n${TEXT}`, "size-mismatch", 1],
  [`3\n${TEXT}\n${TEXT}`, "size-mismatch", 1],
  [`m=3, n=5\n${TEXT}`, "size-mismatch", 1],
  [",1,2\n1,A,A,B\n2,A,A,B", "size-mismatch", 1],
  [",0,1\n0,7,7\n1,7,7", "ambiguous", 1],
  ["0,1,2\n7,7,1\n7,7,3", "ambiguous", 1],
  ['["A","A","A","A"]', "unreadable", 1],
  [`{"board":[${LIST}],"expected":14,"answer":15}`, "ambiguous", 1],
  ["--x\r\nContent-Disposition: form-data; name=f\r\n\r\nAA\r\nAA\r\n--x--", "unreadable", 1],
  ["CCBDE\n[AADE\nAAABF", "bad-cell", 2],
  ["CCBDE AAADE AABF CCBBF", "ragged", 1],
  [`5 4\n${TEXT}`, "size-mismatch", 1],
  [`m = 3\nn = 5\nboard = [${LIST}]`, "size-mismatch", 3],
  [`4 5\n${ROWS[0]}`, "size-mismatch", 1],
  ["2 2\n7 7\n7 7", "ambiguous", 1],
  ["0 1 2 3\n1 7 7 7\n2 7 7 7\n3 7 7 7", "ambiguous", 1],
  ["7 7 7\n7 7\n7 7 7", "ragged", 2],
  ["about 7,7,6\n7,7,6", "bad-cell", 1],
  ["top 7 7 6\n7 7 6\n7 7 6", "ragged", 1],
  ["CCBDE\n// top\nAAADE", "ambiguous", 2],
  ["7.5,7.5\n7.5,7.5", "bad-cell", 1],
  ["CCBDE\nAAADE\n\nAAABF\nCCBBF", "ambiguous", 4],
  ['["11","11"]\n["22","22"]', "ambiguous", 1],
  ['["A","A"]\n["A","A"]\n["A",', "bad-cell", 3],
  ['[["A","A"],["A","AA"]]', "bad-cell", 1],
  ['{"boards": [["A","A"],["A","AA"]]}', "bad-cell", 1],
  ['["AA"] * 2', "unreadable", 1],
  ['{\n "board": [\n  "AA",\n  "A?"\n ]\n}', "bad-cell", 4],
  ['{\n "board": [\n  "AA",\n  "AA', "unreadable", 4],
  ['{"boards": [["AA"], ["AB"]], "expected": [0]}', "size-mismatch", 1],
  [`{"board": ["A?"],\n"x": ${"[".repeat(20)}${"]".repeat(20)}}`, "bad-cell", 1],
  ['{"level": 3}', "no-board", 1],
  ["# only a title\n", "no-board", 1],
])("refuses %j as %s on line %i", (text, code, line) => {
  expect(blocks(text)).toMatchObject([{ error: { code, line } }]);
});

it.each(["P000P", "P___P", "-----", "РОООР", "PO0OP"])("never takes the mistyped first row %s for a title", (row) => {
  expect(solveAll(`${row}\nOXXOX\nOPXPX`, { puzzle: "distancing" })).toMatchObject([
    { error: { code: "bad-cell", line: 1 } },
  ]);
});

it.each(["7.0,7.0,1.0\n7.0,7.0,0.0", "[[7.0, 7.0, 1.0], [7., 7., 0.],]", '[["7.0","7.0","1.0"],["7","7","0"]]'])(
  "reads %j as whole numbers",
  (text) => {
    expect(blocks(text, { explain: true })).toMatchObject([
      {
        answer: 4,
        explanation: {
          final: [
            [".", ".", "."],
            [".", ".", 1],
          ],
        },
      },
    ]);
  },
);

it("takes equal neighbours for boards, unless they are just two and look like halves", () => {
  const flat = "AAAA\nAAAA\n\n";
  expect([2, 3, 4].map((count) => outcomes(blocks(flat.repeat(count))))).toEqual([
    ["ambiguous"],
    [8, 8, 8],
    [8, 8, 8, 8],
  ]);
  expect(outcomes(blocks(`${flat}# two\n${flat}${TEXT}\n${TEXT}`))).toEqual([8, 8, 14, 14]);
  expect(outcomes(blocks(`\`\`\`json\n${LINE}${LINE}\`\`\`\n`))).toEqual([14, 14]);
});

it("reads a wall at the start of a spaced row as a wall", () => {
  expect(solveAll("# A #\n. A .", { puzzle: "sichuan" })).toMatchObject([{ rows: 2, answer: "A" }]);
});

const ROOM = "POOOP\nOXXOX\nOPXPX\nOOXOX\nPOXXP\n";

it.each([
  [ROOM + ROOM, ["ambiguous"]],
  [`2\n${ROOM}${ROOM}`, [1, 1]],
  [`10 5\n${ROOM}${ROOM}`, [0]],
  [`Room 1\n${ROOM}Room 2\n${ROOM}`, [1, 1]],
  [`${ROOM}safe`, [1, "ambiguous"]],
  ["Ann,Bob,,\nP,O,O,P\nO,O,O,O", ["bad-cell"]],
  ["# P P P\nO O O O\nO O O O", ["bad-cell"]],
  ["A,B,C\nO,O,O", ["bad-cell"]],
  ["PO PO\nOO OO", ["ambiguous"]],
  ["P,O\n,\nP,O", ["ambiguous"]],
  ["Left,\nP,O\n,\nRight,\nP,P", [1, 0]],
  [",A,B,C\nA,P,O,O\nB,O,O,P", [1]],
])("reads the rooms %j as %j", (text, found) => {
  expect(outcomes(solveAll(text, { puzzle: "distancing" }))).toEqual(found);
});

it.each([
  ["Level 1,,\nA,,A\n,,\nLevel 2,,\nB,,B", ["A", "B"]],
  [",A,B\nA,,\nB,,", ["ambiguous"]],
  [" AB\nBA", ["ambiguous"]],
  [",1,2\nA,B,A\nB,A,B", ["IMPOSSIBLE"]],
  [",1,2\nA,C,C\nB,A,B\nC,B,A", ["IMPOSSIBLE"]],
  ["\t12\t\n12\t\t\n1\t1\t\n\t\t*", ["1 12"]],
  ["12 12\n* .\n1 1", ["1 12"]],
  ["3 1\n12\n.\n12", ["12"]],
  ["1 2\nAA\n1 2\nBB", ["A", "B"]],
])("reads the tiles %j as %j", (text, found) => {
  expect(outcomes(solveAll(text, { puzzle: "sichuan" }))).toEqual(found);
});

it.each([
  ["PO😀\nOOO", '"😀"'],
  ["P👨‍👩‍👧O\nOOO", '"👨‍👩‍👧"'],
  ["P\u001bO\nOOO", '"\\u001b"'],
  ["\u{e0041}P\nOO", "\\u{e0041}"],
])("quotes the whole character in %j, with controls escaped", (text, quoted) => {
  const [{ error }] = solveAll(text, { puzzle: "distancing" });
  expect(error.message).toContain(quoted);
});

it("keeps a lower-case board of one row under its heading", () => {
  for (const heading of ["// one", "1 4"])
    expect(outcomes(blocks(`${heading}\nbaab\n\n// two\n${TEXT}`))).toEqual([0, 14]);
});

it("solves the neighbours of a bad board", () => {
  expect(outcomes(blocks(`${TEXT}\n# bad\nAA\nA\n\n# good\n${TEXT}`))).toEqual([14, "ragged", 14]);
  expect(outcomes(blocks(`{"board":["A\n${LINE}${LINE}oops\n7\n${LINE}`))).toEqual([
    "unreadable",
    14,
    14,
    "unreadable",
    "unreadable",
    14,
  ]);
  expect(outcomes(blocks(`{"board":["A\n${LINE}`))).toEqual(["unreadable", 14]);
  expect(outcomes(blocks(`[[${LIST}], null, {"board": 3}, [${LIST}]]`))).toEqual([14, "unreadable", "unreadable", 14]);
  expect(outcomes(blocks(`${LINE}["A","A"]\n["A","A"]\n${LINE}`))).toEqual([14, "unreadable", "unreadable", 14]);
});

it("refuses a body whose newlines curl may have removed", () => {
  for (const text of [
    TEXT,
    `4 5\n${TEXT}`,
    each(cells(",")),
    each(cells(" ")),
    `Level 3\n${TEXT}`,
    each((row) => `  ${row}`),
  ]) {
    const [{ error }] = blocks(text.replaceAll("\n", ""), { formEncoded: true });
    expect(error).toMatchObject({ code: "ambiguous", message: expect.stringContaining("--data-binary") });
  }
  for (const text of [TEXT, ROWS.join(" "), LINE.trim()])
    expect(outcomes(blocks(text, { formEncoded: true }))).toEqual([14]);
  expect(outcomes(blocks(LINE.trim().repeat(3), { formEncoded: true }))).toEqual([14, 14, 14]);
});

it.each([
  ["distancing", "POOOP OXXOX OPXPX O0XOX POXXP", [3, 1]],
  ["distancing", "P0OOP OXXOX OPXPX OOXOX POXXP", [0, 1]],
  ["blocks", "CCBDE AAADE AA?BF CCBBF", [2, 2]],
  ["sichuan", "NRYN AR_A", [1, 2]],
])("points at the slip in the %s board %j", (puzzle, text, at) => {
  expect(solveAll(text, { puzzle })).toMatchObject([{ error: { code: "bad-cell", at } }]);
});

it.each(OWN_FILES)("reads $file as $puzzle", async ({ bytes, puzzle, results, sizes, code, line, cause }) => {
  const records = await recordsOf(bytes, { puzzle });
  if (!results)
    expect(records).toMatchObject([{ error: { code, line, message: expect.stringMatching(new RegExp(cause, "i")) } }]);
  else expect([outcomes(records), records.map(({ rows, cols }) => `${rows}x${cols}`)]).toEqual([results, sizes]);
});

it("gives entries that can go to another thread", async () => {
  for (const { file, bytes, puzzle } of [...FORMS, ...OWN_FILES]) {
    const entries = await entriesOf(bytes, { puzzle: puzzle ?? undefined });
    const recordOn = (entry) => recordOf(entry, 1, { puzzle: puzzle ?? undefined });
    expect(structuredClone(entries).map(recordOn), file).toEqual(entries.map(recordOn));
  }
});

it("reads several files under the headings that head and tail print, each in its own form", () => {
  const text = `==> a.txt <==\n${TEXT}\n==> b.jsonl <==\n${LINE}oops\n${LINE}\n==> c.py <==\nboard = ["AA", "A?"]\n`;
  expect(blocks(text).map(({ name, answer, error }) => [name, answer ?? error.line])).toEqual([
    ["a.txt", 14],
    ["b.jsonl", 14],
    ["b.jsonl", 9],
    ["b.jsonl", 14],
    ["c.py", 13],
  ]);
});
