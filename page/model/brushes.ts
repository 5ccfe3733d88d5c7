import { LETTERS } from "../../lib/puzzles/alphabet.ts";
import { holdsNumbers, type Shown } from "./shown.ts";

export interface Brush {
  cell: string;
  name: string;
}

const MOST_LABELS = 40;

/** The puzzle's fixed cells, the labels on the board, and one new label. */
export function brushesFor({ puzzle, cells = [] }: Shown): Brush[] {
  const { looks, labelled, faceOf } = puzzle.alphabet.symbols;
  const names = {
    empty: "Empty",
    wall: labelled ? "Wall" : "Partition",
    person: "Person",
    table: "Empty seat",
    floor: "Floor",
  };
  const fixed = Object.entries(looks).map(([cell, look]) => ({ cell, name: names[look] }));
  if (!labelled) return fixed;

  const used = new Set(cells.flat());
  const isNumbered = holdsNumbers(cells);
  const isLabel = (cell: string): boolean =>
    faceOf ? !Object.hasOwn(looks, cell) : (isNumbered ? /^\d+$/ : /^[A-Z]$/).test(cell);
  const labels = [...used].filter(isLabel).sort((a, b) => Number(a) - Number(b) || a.localeCompare(b));
  const candidates = isNumbered ? Array.from({ length: used.size + 1 }, (_, i) => String(i + 1)) : [...LETTERS];
  const fresh = candidates.filter((label) => !used.has(label)).slice(0, 1);
  return [
    ...fixed,
    ...labels.slice(0, MOST_LABELS).map((cell) => ({ cell, name: `Tile ${cell}` })),
    ...fresh.map((cell) => ({ cell, name: `New tile ${cell}` })),
  ];
}
