// Files as people bring them, each at a small size and a large one, for every interface to be timed on.

import assert from "node:assert";
import { gzipSync } from "node:zlib";
import { writeXlsx } from "hucre/xlsx";
import type { Random } from "../lib/puzzles/random.ts";
import { type PlainBoard, textbook } from "../test/support/textbook.ts";
import { deal, hall, heap, times } from "./boards.ts";
import { built } from "./measure.ts";

type Form = (boards: string[][]) => string | Uint8Array | Promise<Uint8Array>;

export const cellsOf = (separator: string, board: PlainBoard): string =>
  board.map((row) => [...row].join(separator)).join("\n");

const numbered = (row: string): string => row.replace(/./g, (letter) => `${letter.charCodeAt(0)} `).trim();
const jsonLines = (boards: unknown[]): string => boards.map((board) => JSON.stringify({ board })).join("\n");
const call = (board: string[]): string => `solution(6, 6, ['${board.join("', '")}'])`;

/** Ways to write 6×6 boards of `blocks`. */
export const FORMS = {
  "JSON Lines": jsonLines,
  "JSON Lines in gzip": (boards) => gzipSync(jsonLines(boards)),
  "indented JSON": (boards) => JSON.stringify(boards, null, 2),
  "rows of text": (boards) => boards.map((board) => board.join("\n")).join("\n\n"),
  "rows in lower case": (boards) => boards.map((board) => board.join("\r\n").toLowerCase()).join("\r\n\r\n"),
  "rows of numbers": (boards) => boards.map((board) => board.map(numbered).join("\n")).join("\n\n"),
  "titled and sized": (boards) => boards.map((board, i) => `Level ${i}\n6 6\n${board.join("\n")}`).join("\n\n"),
  "a board a line": (boards) => boards.map((board) => board.join(" ")).join("\n"),
  spaced: (boards) => boards.map((board) => cellsOf(" ", board)).join("\n\n"),
  CSV: (boards) => boards.map((board) => cellsOf(",", board)).join("\n,,,,,\n"),
  workbook: (boards) =>
    writeXlsx({ sheets: [{ name: "Boards", rows: boards.flatMap((board) => [...board.map((row) => [...row]), []]) }] }),
  calls: (boards) => boards.map(call).join("\n"),
  pytest: (boards) =>
    boards.map((board, i) => `def test_${i}():\n    assert ${call(board)} == ${textbook.blocks(board)}\n`).join("\n"),
} satisfies Record<string, Form>;

export const writeIn = async (form: Form, boards: string[][]): Promise<Buffer> => Buffer.from(await form(boards));

export interface Input {
  name: string;
  puzzle: string;
  /** How many boards the large one has. The small one has one. */
  boards: number;
  make(random: Random, boards: number): Promise<Buffer>;
}

export const INPUTS: Input[] = [
  ...(["JSON Lines in gzip", "CSV", "workbook", "pytest"] as const).map((name) => ({
    name,
    puzzle: "blocks",
    boards: 2000,
    make: (random: Random, boards: number) =>
      writeIn(
        FORMS[name],
        times(boards, () => heap(random, 6, 6, 3)),
      ),
  })),
  {
    name: "shisen 8×18",
    puzzle: "shisen",
    boards: 2000,
    make: async (random, boards) => Buffer.from(jsonLines(times(boards, () => deal(random, 8, 18, 4)))),
  },
  {
    name: "seating 24×16",
    puzzle: "seating",
    boards: 100,
    make: async (random, boards) => Buffer.from(jsonLines(times(boards, () => hall(random, 24, 16)))),
  },
];

/** The library's answers, which every other interface must give too. */
export async function answersTo(bytes: Buffer, puzzle: string): Promise<unknown[]> {
  const { solveStream } = await built();
  const answers: unknown[] = [];
  for await (const records of solveStream([bytes], { puzzle })) {
    for (const record of records) answers.push(record.error ? assert.fail(record.error.message) : record.answer);
  }
  return answers;
}

export const answersIn = (records: string): unknown[] =>
  records
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).answer);
