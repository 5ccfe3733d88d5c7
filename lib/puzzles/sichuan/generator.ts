// A solvable board is played forwards: scatter unlabelled tiles, then take each with a partner that it can reach.
// There always is one, as long as walls go only where no path has gone. An impossible board also holds a knot.

import { count, figure } from "../../words.ts";
import { LETTERS } from "../alphabet.ts";
import { type Cell, MOST_CELLS } from "../board.ts";
import { type BoardGenerator, buildBoard } from "../generator.ts";
import type { Random } from "../random.ts";

const UNUSED = 0;
const WALL = -1;
const CROSSED = -2;
const UNPAIRED = -3;

/** A cell is one of the values above, or the number of its pair, from 1. */
interface Plan {
  rows: number;
  cols: number;
  cells: Int32Array;
  random: Random;
}

export const generator: BoardGenerator = {
  sides: [1, 100],
  outcomes: ["solvable", "impossible"],
  amounts: { pairs: { least: 1, most: MOST_CELLS / 2, meaning: "the number of pairs; past 26, labels are numbers" } },

  objection(rows, cols, { outcome, amounts: { pairs = 1 } }) {
    if (2 * pairs > rows * cols) return `${count(pairs, "pair")} take up ${figure(2 * pairs)} cells`;
    return outcome === "impossible" && rows * cols < 3 ? "an impossible board takes at least 3 cells" : undefined;
  },

  make(rows, cols, { outcome, amounts }, random, turn) {
    const room = Math.min(LETTERS.length, (rows * cols) >> 1);
    const pairs = amounts.pairs ?? (random.chance(40) ? room : random.between(1, room));
    const plan = { rows, cols, cells: new Int32Array(rows * cols), random };
    const knotted = outcome ? outcome === "impossible" : turn % 3 === 2 && rows * cols >= 3;
    pairUp(plan, knotted ? tieKnot(plan, pairs) : 0, pairs);

    const wallPercent = random.pick([0, 5, 20, 50, 100]);
    const names = random.order(Math.max(pairs, LETTERS.length));
    const lettered = pairs <= LETTERS.length;
    return buildBoard(rows, cols, lettered, (r, c): Cell => {
      const cell = plan.cells[r * cols + c];
      if (cell > 0) return lettered ? LETTERS[names[cell - 1]] : names[cell - 1] + 1;
      return cell === WALL || (cell === UNUSED && random.chance(wallPercent)) ? "*" : ".";
    });
  },
};

/** Places one pair that walls keep apart, or two that block each other for good. Returns how many. */
function tieKnot({ rows, cols, cells, random }: Plan, pairs: number): number {
  const spare = rows * cols - 2 * pairs;
  const some = (length: number, wanted: number): number[] =>
    [...random.order(length).subarray(0, wanted)].sort((a, b) => a - b);
  const inLine = Math.min(rows, cols) === 1 || (Math.max(rows, cols) > 3 && random.chance(30));
  const walled = pairs === 1 || (spare >= 2 && random.chance(40));
  let spots: number[];
  if (inLine) {
    const line = random.below(Math.min(rows, cols));
    const wanted = walled ? 3 : 4;
    spots = some(Math.max(rows, cols), wanted).map((i) => (cols >= rows ? line * cols + i : i * cols + line));
  } else {
    const [top, bottom] = some(rows, 2);
    const [left, right] = some(cols, 2);
    spots = [top * cols + left, top * cols + right, bottom * cols + right, bottom * cols + left];
    if (random.chance(50)) spots.reverse();
  }
  const between = walled ? WALL : 2;
  for (const [i, at] of spots.entries()) cells[at] = i % 2 === 0 ? 1 : between;
  return walled ? 1 : 2;
}

function pairUp(plan: Plan, placed: number, pairs: number): void {
  const { cells, random } = plan;
  const spots = random
    .order(cells.length)
    .filter((at) => cells[at] === UNUSED)
    .subarray(0, 2 * (pairs - placed));
  for (const at of spots) cells[at] = UNPAIRED;
  for (const at of spots) {
    if (cells[at] !== UNPAIRED) continue;
    cells[at] = ++placed;
    const [bend, partner] = findPartner(plan, at);
    cells[partner] = placed;
    cross(plan, at, bend);
    cross(plan, bend, partner);
  }
}

/** Tries the bends along the tile's row or column from a random one on, and looks sideways from each. */
function findPartner(plan: Plan, tile: number): [bend: number, partner: number] {
  const { cols, cells, random } = plan;
  const alongRow = random.chance(50);
  const along = alongRow ? 1 : cols;
  const low = reach(plan, tile, alongRow, -1);
  const high = reach(plan, tile, alongRow, 1);
  const bends = (high - low) / along + 1;
  const first = random.below(bends);
  for (let i = 0; i < bends; i++) {
    const bend = low + ((first + i) % bends) * along;
    if (cells[bend] === UNPAIRED) return [bend, bend];
    const side = random.chance(50) ? 1 : -1;
    for (const direction of [side, -side]) {
      const end = reach(plan, bend, !alongRow, direction);
      if (cells[end] === UNPAIRED) return [bend, end];
    }
  }
  throw new Error("A tile has no partner, though an even number of them is left.");
}

/** Goes in one direction as far as the first unpaired tile, or the edge. */
function reach({ rows, cols, cells }: Plan, from: number, alongRow: boolean, direction: number): number {
  const [place, length, step] = alongRow ? [from % cols, cols, 1] : [Math.floor(from / cols), rows, cols];
  let at = from;
  for (let left = direction < 0 ? place : length - 1 - place; left > 0 && cells[at] !== UNPAIRED; left--) {
    at += direction * step;
  }
  return at;
}

function cross({ cols, cells }: Plan, from: number, to: number): void {
  const step = Math.abs(to - from) < cols ? 1 : cols;
  for (let at = Math.min(from, to); at <= Math.max(from, to); at += step) {
    if (cells[at] === UNUSED) cells[at] = CROSSED;
  }
}
