import type { Random } from "../lib/puzzles/random.ts";
import { deal, hall, times } from "./boards.ts";
import { built, duration, type Measurement } from "./measure.ts";

type Workload = [puzzle: string, what: string, make: (random: Random) => (string | number)[][][]];

const deals = (count: number, rows: number, cols: number, tilesAFace: number) => (random: Random) =>
  times(count, () => deal(random, rows, cols, tilesAFace));

const halls = (count: number, rows: number, cols: number) => (random: Random) =>
  times(count, () => hall(random, rows, cols));

const WORKLOADS: Workload[] = [
  ["shisen", "8×18, 36 faces", deals(500, 8, 18, 4)],
  ["shisen", "12×24, 72 faces", deals(200, 12, 24, 4)],
  ["shisen", "16×30, 60 faces", deals(100, 16, 30, 8)],
  ["shisen,gravity=down", "8×18, 36 faces", deals(500, 8, 18, 4)],
  ["shisen,gravity=down", "16×30, 60 faces", deals(30, 16, 30, 8)],
  ["seating", "10×10", halls(100, 10, 10)],
  ["seating", "24×16", halls(20, 24, 16)],
  ["seating", "30×40", halls(3, 30, 40)],
  ...[1, 2, 3, 4].map((distance): Workload => [`seating,distance=${distance}`, "200×200", halls(1, 200, 200)]),
];

export const SEARCHES = WORKLOADS.map(
  ([puzzle, what, make]): Measurement => ({
    name: `search: ${puzzle}, ${what}`,
    async run(random) {
      const { solve } = await built();
      const boards = make(random);
      const start = performance.now();
      const solutions = boards.map((board) => solve(puzzle, board));
      const each = duration((performance.now() - start) / boards.length);
      const unproven = solutions.filter(({ proven }) => proven === false);
      const gaps = unproven.flatMap(({ answer, atMost }) => (atMost ? 100 * (atMost / Number(answer) - 1) : []));
      const gap = gaps.length > 0 ? `; the bound is up to ${Math.max(...gaps).toFixed(1)}% above the plan` : "";
      return [
        { value: 100 - (100 * unproven.length) / boards.length, unit: "% proven", detail: `${each} a board${gap}` },
      ];
    },
  }),
);
