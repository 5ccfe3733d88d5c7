import { LETTERS } from "../../puzzles/alphabet.ts";
import type { Random } from "../../puzzles/random.ts";
import { generator } from "../../puzzles/sichuan/generator.ts";
import { CORNERS, inCorner, mirrored, renamed, rowsOf, transposed, withCell } from "../boards.ts";
import type { Design, Rows } from "../problem.ts";

const LARGEST = 100;

/** Each goes among walls in two opposite corners, and so along all four edges. */
const ROUTES: Record<string, Rows> = {
  "along a row": ["A..A"],
  "along a column": ["A", ".", ".", "A"],
  "right, then down": ["A..", "**.", "**A"],
  "down, then right": ["A**", ".**", "..A"],
  "left, then down": ["..A", ".**", "A**"],
  "down, then left": ["**A", "**.", "A.."],
};

const NESTED = LETTERS.padEnd(LARGEST - LETTERS.length, ".") + [...LETTERS].reverse().join("");

const OTHERS: Record<string, Rows> = {
  "the smallest board": ["AA"],
  "the smallest column": ["Z", "Z"],
  "a full board": ["NRYN", "ARYA"],
  "a full board that is stuck": ["AB", "BA"],
  "a wall in a row, with two bends round it": ["A*A", "..."],
  "a wall in a column, with a way round the outside": ["A", "*", "A"],
  "walls on both corners, and a path of two bends": ["A.*", "*.A"],
  "a zigzag of two bends, downwards": ["A*", "..", "*A"],
  "stuck after the first and the last letter go": ["AA.CD", "ZZ.DC"],
  "the longest row, every letter inside the one before": [NESTED],
  "the longest column": transposed([`B${"A".padEnd(LARGEST - 3, ".")}AB`]),
};

export function designs(random: Random): Design[] {
  const routes = Object.entries(ROUTES).flatMap(([name, shape]) => {
    const first = random.below(2);
    return [CORNERS[first], CORNERS[first + 2]].map((corner): [string, Rows] => {
      const board = inCorner(shape, corner, [random.between(4, 6), random.between(5, 7)], "*");
      return [`${name}, ${corner}`, renamed(board, ["A"], random.pick(LETTERS))];
    });
  });
  const hurdles = [...bentHurdles(), ...straightHurdles()];
  const largest = generator.make(
    LARGEST,
    LARGEST,
    { outcome: "solvable", settings: {}, amounts: { pairs: 26 } },
    random,
    0,
  ) as Rows;
  const dots = ".".repeat(LARGEST - 3);
  const farCorners = [`A${dots}BB`, ...rowsOf(LARGEST - 2, LARGEST, () => "."), `*${dots}.A`];
  const boards: [string, Rows][] = [
    ["a tile or a wall on each cell of each route", sideBySide(hurdles.slice(0, 13))],
    ["a tile or a wall on each cell of each route, continued", sideBySide(hurdles.slice(13))],
    ...routes,
    ...Object.entries(OTHERS),
    ["the largest board, from corner to corner", farCorners],
    ["the largest board, with every letter", largest],
  ];
  return boards.map(([name, board]) => ({ name, board }));
}

/**
 * In a hurdle, A must wait for B, which stands on its only route. A solution that overlooks that one cell, or the wall
 * on the other route, takes A too early.
 */
function* bentHurdles(): Generator<Rows> {
  const empty = ["......", ".A....", "......", "......", "....A.", "......"];
  /** The cells of the route that goes across first, each with the cell beside it where B's partner stands. */
  const steps = [
    [1, 2, 0, 2],
    [1, 3, 0, 3],
    [1, 4, 0, 4],
    [2, 4, 2, 5],
    [3, 4, 3, 5],
  ];
  for (const [r, c, besideRow, besideCol] of steps) {
    const hurdle = withCell(withCell(withCell(empty, r, c, "B"), besideRow, besideCol, "B"), c, r, "*");
    yield* [hurdle, transposed(hurdle)].flatMap((each) => [each, mirrored(each)]);
  }
}

function* straightHurdles(): Generator<Rows> {
  for (const c of [1, 2, 3]) {
    const pair = inCorner(["A...A"], "top left", [6, 6], ".");
    const hurdle = withCell(withCell(pair, 0, c, "B"), 1, c, "B");
    yield* [hurdle, transposed(hurdle)];
  }
}

/** Each hurdle gets two letters of its own: the A's from the start of the alphabet, and the B's from its middle. */
function sideBySide(hurdles: Rows[]): Rows {
  const lettered = hurdles.map((hurdle, i) => renamed(hurdle, ["A", "B"], [LETTERS[i], LETTERS[hurdles.length + i]]));
  return lettered[0].map((_, r) => lettered.map((hurdle) => hurdle[r]).join(""));
}
