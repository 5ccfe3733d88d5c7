// Long chains are built from fuses. A fuse is two equal columns whose labels read the same from both ends,
// so they vanish from the middle outwards, a square a round. A link is a square split between two fuses:
// one half props up a column of the waiting fuse, and the other comes down to it as its neighbour burns.

import { count } from "../../words.ts";
import { LETTERS } from "../alphabet.ts";
import { type BoardGenerator, buildBoard } from "../generator.ts";
import type { Random } from "../random.ts";

/** The outermost rows of every fuse are of one kind, and every link is of another. */
const RIM = 0;
const LINK = 1;

function mostRounds(rows: number, cols: number, kinds: number): number {
  if (rows < 2 || cols < 2) return 0;
  return kinds === 1 || rows < 4 ? 1 : Math.max(rows >> 1, (cols >> 1) * (rows >> 1) - 1);
}

export const generator: BoardGenerator = {
  sides: [2, 30],
  outcomes: [],
  amounts: {
    kinds: { least: 1, most: 999_999_999, meaning: "the most kinds of block; past 26, labels are numbers" },
    rounds: { least: 0, most: 2 ** 20 - 1, meaning: "the least number of rounds" },
  },

  objection(rows, cols, { amounts: { kinds = 2, rounds = 0 } }) {
    const most = mostRounds(rows, cols, kinds);
    return rounds > most ? `the longest chain that can be built there has ${count(most, "round")}` : undefined;
  },

  make(rows, cols, { amounts }, random, turn) {
    const kinds = amounts.kinds ?? random.pick(amounts.rounds ? [2, 3, 4, 8] : [1, 2, 2, 2, 3, 3, 3, 4, 8, 26]);
    const rounds = amounts.rounds ?? (turn % 4 === 3 ? random.between(0, mostRounds(rows, cols, kinds)) : 0);
    const chain = rounds > 0 ? buildChain(rounds, rows, kinds, random) : [];
    const start = random.below(cols - chain.length + 1);
    const quiet = amounts.rounds === undefined && turn % 10 === 4;
    const clumping = random.pick([0, 0, 30, 60]);

    // In reading order, so the cell below is `cols` further on.
    const cells = new Int32Array(rows * cols);
    for (let level = 0; level < rows; level++) {
      for (let c = 0, at = (rows - 1 - level) * cols; c < cols; c++, at++) {
        const fixed = c >= start && c < start + chain.length && level < chain[c - start].length;
        // Without two equal blocks on top of each other there is no square, so nothing disturbs the chain.
        const calm = quiet || (chain.length > 0 && c >= start - 1 && c <= start + chain.length);
        if (fixed) cells[at] = chain[c - start][level];
        else if (calm) cells[at] = otherKind(kinds, random, level > 0 ? cells[at + cols] : undefined);
        else if (c === 0 || level === 0 || !random.chance(clumping)) cells[at] = random.below(kinds);
        else cells[at] = cells[random.chance(50) ? at + cols : at - 1];
      }
    }
    const mirrored = random.chance(50);
    const lettered = kinds <= LETTERS.length;
    const letters = random.order(LETTERS.length).subarray(0, kinds);
    return buildBoard(rows, cols, lettered, (r, c) => {
      const kind = cells[r * cols + (mirrored ? cols - 1 - c : c)];
      return lettered ? LETTERS[letters[kind]] : kind + 1;
    });
  },
};

/** Columns, bottom up. The fuse on the right burns first; it is never the longer, so no two middles ever meet. */
function buildChain(rounds: number, rows: number, kinds: number, random: Random): number[][] {
  const perFuse = rows >> 1;
  const fuses = rounds <= perFuse ? 1 : Math.ceil((rounds + 1) / perFuse);
  return Array.from({ length: fuses }, (_, i) => {
    const half = [RIM];
    const depth = fuses === 1 ? rounds : perFuse - 1;
    // A falling link passes the rows at even depths, so they are never of its kind.
    while (half.length < depth) {
      const kind = otherKind(kinds, random, half.at(-1));
      half.push(half.length % 2 === 0 && kind === LINK ? RIM : kind);
      if (half.at(-1) === half.at(-2)) half.pop();
    }
    const fuse = [...half, ...half.toReversed()];
    return [i > 0 ? [...fuse, LINK, LINK] : [...fuse], i < fuses - 1 ? [LINK, LINK, ...fuse] : [...fuse]];
  }).flat();
}

const otherKind = (kinds: number, random: Random, kind = random.below(kinds)): number =>
  (kind + 1 + random.below(kinds - 1)) % kinds;
