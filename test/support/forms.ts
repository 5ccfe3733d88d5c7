// The forms in which a grid of cells can be written.

import { packed } from "./boards.ts";

const lines = (write) => (grid) => grid.map(write).join("\n");
const quoted = (grid, open, close = open) =>
  packed(grid)
    .map((row) => open + row + close)
    .join(", ");
const size = (grid) => `${grid.length} ${grid[0].length}`;
const sized = (write) => (grid) => `${size(grid)}\n${write(grid)}`;

export const CELL_FORMS = {
  spaced: lines((row) => row.join(" ")),
  aligned: lines((row) => row.map((cell) => String(cell).padStart(10)).join("")),
  comma: lines((row) => row.join(",")),
  semicolon: lines((row) => row.map((cell) => `"${cell}"`).join(";")),
  tab: lines((row) => row.join("\t")),
  markdown: lines((row) => `| ${row.join(" | ")} |`),
  printed: lines((row) => JSON.stringify(row)),
  cellRows: (grid) => JSON.stringify(grid),
  pretty: (grid) => JSON.stringify({ board: grid }, null, 2),
  braces: (grid) => JSON.stringify(grid).replaceAll("[", "{").replaceAll("]", "}"),
};
export const LETTER_FORMS = {
  ...CELL_FORMS,
  rows: lines((row) => row.join("")),
  sized: sized(lines((row) => row.join(""))),
  sizedAndSpaced: sized(CELL_FORMS.spaced),
  doubleSpaced: sized(lines((row) => `\n${row.join("")}`)),
  quotedRows: lines((row) => `"${row.join("")}"`),
  oneLine: (grid) => packed(grid).join(" "),
  ruled: (grid) => `  ${grid[0].map((_, c) => c).join(" ")}\n${lines((row, r) => `${r} ${row.join(" ")}`)(grid)}`,
  lettered: (grid) => `,${grid[0].map((_, c) => c + 1)}\n${lines((row, r) => `${"ABCDEFGH"[r]},${row}`)(grid)}`,
  object: (grid) => JSON.stringify({ m: grid.length, n: grid[0].length, board: packed(grid) }),
  python: (grid) => `board = [${quoted(grid, "'")},]`,
  java: (grid) => `new String[]{${quoted(grid, '"')}};`,
  curly: (grid) => `[${quoted(grid, "“", "”")}]`,
  call: (grid) => `solution(${size(grid).replace(" ", ", ")}, [${quoted(grid, '"')}])`,
  table: (grid) => `${size(grid)} [${quoted(grid, "")}]`,
};
