import { LETTERS } from "../../lib/puzzles/alphabet.ts";
import { holdsNumbers } from "../../lib/puzzles/board.ts";
import { dialectOf } from "../../lib/read/dialects/index.ts";
import type { Shown } from "./shown.ts";

export interface Brush {
  cell: string;
  name: string;
}

const MOST_LABELS = 40;
const NAMES = { empty: "Empty", wall: "Wall", person: "Person", table: "Empty seat", floor: "Floor" };

/** The puzzle's fixed cells, the labels on the board, and one new label. */
export function brushesFor({ puzzle, cells = [] }: Shown): Brush[] {
  const { looks } = puzzle.alphabet;
  const { labelsIn } = dialectOf(puzzle.name);
  const names = { ...NAMES, ...(Object.values(looks).includes("floor") && { wall: "Partition" }) };
  const fixed = Object.entries(looks).map(([cell, look]) => ({ cell, name: names[look] }));
  const labels = labelsIn(cells).sort((a, b) => Number(a) - Number(b) || a.localeCompare(b));
  const candidates = holdsNumbers(cells)
    ? Array.from({ length: labels.length + 3 }, (_, i) => String(i + 1))
    : [...LETTERS];
  const fresh = labelsIn(puzzle.alphabet.show([candidates])).filter((label) => !labels.includes(label));
  return [
    ...fixed,
    ...labels.slice(0, MOST_LABELS).map((cell) => ({ cell, name: `Tile ${cell}` })),
    ...fresh.slice(0, 1).map((cell) => ({ cell, name: `New tile ${cell}` })),
  ];
}
