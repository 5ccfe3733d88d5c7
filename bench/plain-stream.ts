// The usual way to solve a file of JSON Lines: readline, JSON.parse and the textbook.

import fs from "node:fs";
import readline from "node:readline";
import { textbook } from "../test/support/textbook.ts";

const out = fs.createWriteStream("", { fd: 1 });
let index = 0;
for await (const line of readline.createInterface({ input: fs.createReadStream(process.argv[2]) })) {
  const { puzzle, board } = JSON.parse(line);
  const record = { index: ++index, puzzle, rows: board.length, cols: board[0].length, answer: textbook[puzzle](board) };
  out.write(`${JSON.stringify(record)}\n`);
}
