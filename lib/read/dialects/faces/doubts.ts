// What is legal as a level, but more likely means something else.

import type { Label } from "../../../puzzles/alphabet.ts";
import { type Board, cellsIn, type Position } from "../../../puzzles/board.ts";
import { EMPTY, type Faces, spellingOf, WALL } from "../../../puzzles/faces.ts";
import type { Question } from "../../entry.ts";
import { fault, type ReadError } from "../../faults.ts";
import { spotOf } from "../../places.ts";
import { isFilled, spotOn } from "../../syntax/sheet.ts";
import { deathOf } from "../table/dead-cells.ts";
import { type Grid, textsOf } from "../table/grid.ts";

/** Such as `##` or `--`. */
const RUN = /^([!-/:-@[-`{-~])\1+$/;
/** A larger board is no level, which its puzzle says. */
const MOST_ROWS = 2 ** 7;
const MOST_CELLS = MOST_ROWS ** 2;

/** By spelling, how many cells have it and where the first is. */
type Census = Map<Label | undefined, { count: number; at: Position }>;

function censusOf(board: Board): Census {
  const census: Census = new Map();
  const isSmall = board.length * (board[0]?.length ?? 0) <= MOST_CELLS;
  for (const [r, row] of isSmall ? board.entries() : []) {
    const cells = typeof row === "string" || Array.isArray(row) ? cellsIn(row) : [];
    for (let c = 0; c < Math.min(cells.length, MOST_CELLS); c++) {
      const spelling = spellingOf(cells[c]);
      const seen = census.get(spelling);
      if (seen) seen.count++;
      else census.set(spelling, { count: 1, at: [r, c] });
    }
  }
  return census;
}

const facesIn = (census: Census, alphabet: Faces): Label[] =>
  [...census.keys()]
    .filter((label) => label !== undefined)
    .filter((label) => ![EMPTY, WALL].includes(String(alphabet.labelOf(label))));

export const isLayout = (board: Board, alphabet: Faces): boolean => facesIn(censusOf(board), alphabet).length === 1;

/** Throws if a cell is more likely a mark than a face, or the other way round, and a rule is left to say which. */
export function refuseDoubtfulCells({ board, places }: Question, alphabet: Faces): void {
  if (board.every((row) => typeof row === "string" && !row.includes("0"))) return;
  const census = censusOf(board);
  const faces = facesIn(census, alphabet);
  const placed = (error: ReadError, label: Label): ReadError => {
    const at = census.get(label)?.at;
    return Object.assign(error, { at }).placedAt(spotOf(places, at));
  };
  for (const face of faces) {
    const doubt = deathOf(String(face)) ?? doubtAboutFace(face, alphabet);
    if (doubt) throw placed(doubt, face);
  }
  const isZeroEmpty = !alphabet.marks.empty && alphabet.labelOf(0) === EMPTY;
  if (isZeroEmpty && faces.length > 1 && mayZeroBeFace(census, faces)) throw placed(fault("zeroOrFace"), 0);
}

function doubtAboutFace(face: Label, { marks: { empty, wall } }: Faces): ReadError | undefined {
  const isMark = typeof face === "number" ? face < 0 : RUN.test(face);
  if (!isMark || (empty && wall)) return undefined;
  const isWall = !wall && (empty !== "" || /[#*]/.test(String(face)));
  return fault("markOrFace", { text: String(face), rule: isWall ? "wall" : "empty" });
}

/** Something else marks the empty cells; or the faces count up from 1, and 0 is on as many cells as each of them. */
function mayZeroBeFace(census: Census, faces: Label[]): boolean {
  const zeros = census.get(0)?.count;
  if (zeros === undefined) return false;
  if (["", ".", "-"].some((mark) => census.has(mark))) return true;
  const numbers = faces.filter((face) => typeof face === "number");
  const countUp = numbers.length > 0 && numbers.every((face) => face === 1 || census.has(face - 1));
  return countUp && faces.every((face) => census.get(face)?.count === zeros);
}

/** Throws at an empty row if the rows above it could be a level by themselves. */
export function refuseTwoLevels(grid: Grid, alphabet: Faces): void {
  const pairsUp = (rows: Grid): boolean => {
    const census = censusOf(rows.map(({ cells }) => textsOf(cells)));
    const faces = facesIn(census, alphabet);
    const isWhole = faces.length > 2 && rows.filter(({ cells }) => cells.some(isFilled)).length > 1;
    return isWhole && faces.every((face) => Number(census.get(face)?.count) % 2 === 0);
  };
  const isEmpty = (r: number): boolean => grid[r].line.filled.length === 0;
  const gap = grid
    .slice(0, MOST_ROWS)
    .findIndex((_, r) => r > 0 && isEmpty(r) && !isEmpty(r - 1) && pairsUp(grid.slice(0, r)));
  if (gap > 0) throw fault("emptyRowOrGap").placedAt(spotOn(grid[gap].line));
}
