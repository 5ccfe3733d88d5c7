import { LETTERS } from "../../puzzles/alphabet.ts";
import { generator } from "../../puzzles/blocks/generator.ts";
import type { Random } from "../../puzzles/random.ts";
import { CORNERS, inCorner, mirrored, rowsOf, transposed } from "../boards.ts";
import type { Design, Rows } from "../problem.ts";

const LARGEST = 30;
const SQUARE = ["AA", "AA"];

/** A dot is a block that never matches. */
const SHAPES: Record<string, Rows> = {
  "the smallest board, full": SQUARE,
  "near misses, across the edges too": [
    "AA.AA.A..A",
    "A...A.AA.A",
    ".B.....A..",
    "BB.BC.C...",
    "...CB.C..D",
    "D..BB....D",
    "DA.......A",
  ],
  "squares that share a side": ["AAA.BB", "AAA.BB", "....BB"],
  "squares that share a corner": ["AA...BB", "AAA.BBB", ".AA.BB."],
  "equal blocks beside a square": [".A..", "AAAA", ".AA.", "..AA"],
  "a fall from the top row, on the left edge": ["BB.", "AA.", "AA.", "BB."],
  "a fall of three cells, on the right edge": [".BB", ".AA", ".AA", ".AA", ".BB"],
  "a column falls beside one that stays, on the left edge": [".B.", ".B.", "BAA", "BAA"],
  "a column falls beside one that stays, on the right edge": [".B.", ".B.", "AAB", "AAB"],
  "two gaps in a column": ["CC", "AA", "AA", "CC", "BB", "BB", "CC"],
  "blocks keep their order as they fall": ["BB", "CC", "AA", "AA", "CC", "BB"],
  "a square that a fall would break": [".BB.CC.", ".BB.CC.", "AA...AA", "AA...AA"],
  "a new square far above the gap": [".B.", ".B.", "..B", "..B", "...", "AA.", "AA."],
};

export function designs(random: Random): Design[] {
  const chain = generator.make(
    LARGEST,
    LARGEST,
    { settings: {}, amounts: { kinds: 3, rounds: 200 } },
    random,
    0,
  ) as Rows;
  const tower = [..."BCDEFGHIJKLMNOAAONMLKJIHGFEDCB"].map((letter) => letter + letter);
  const boards: [string, Rows][] = [
    ...Object.entries(SHAPES),
    ...CORNERS.map((corner, i): [string, Rows] => {
      const short = random.between(3, 4);
      const long = random.between(5, 7);
      return [`one square, ${corner}`, inCorner(SQUARE, corner, i % 2 ? [short, long] : [long, short], ".")];
    }),
    ["a square of every letter", rowsOf(4, LETTERS.length, (r, c) => LETTERS[(c >> 1) + 13 * (r >> 1)])],
    ["the tallest board, a round for each letter", tower],
    ["the widest board", transposed([...tower.slice(2), ...SQUARE])],
    ["the largest board, with no square", rowsOf(LARGEST, LARGEST, (r, c) => LETTERS[(r + c) % 2])],
    ["the largest board, all one letter", rowsOf(LARGEST, LARGEST, () => "Z")],
    ["the largest board, with 200 rounds", random.chance(50) ? chain : mirrored(chain)],
  ];
  return boards.map(([name, board]) => ({ name, board: filledIn(board) }));
}

/** Neighbouring columns get different letters, so no fall brings them into a square. */
const filledIn = (board: Rows): Rows => board.map((row) => row.replace(/\./g, (_, c) => "QRS"[c % 3]));
