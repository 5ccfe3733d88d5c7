import type { Mark, Scene, Story } from "../puzzles/story.ts";
import { CELL, drawCells, type Palette } from "./cells.ts";
import { drawMarks } from "./marks.ts";
import { type Drawing, escaped, MUTED, textWidth } from "./svg.ts";

const SCALE = 0.6;
const TEXT_SIZE = 13;

/** A key for each look and kind of mark that these scenes show. */
export function legendItems(story: Story, scenes: Scene[], palette: Palette): Drawing[] {
  const shown = new Set<string>(scenes.flatMap(({ marks }) => marks.map(({ kind }) => kind)));
  const items: Drawing[] = [];
  for (const [cell, look] of Object.entries(palette.looks)) {
    const meaning = story.legend[look];
    const isShown = scenes.some(({ cells }) => cells.some((row) => row.includes(cell)));
    if (meaning && isShown) items.push(item(drawCells([[cell]], palette), 1, meaning));
  }
  for (const mark of SAMPLES) {
    const meaning = story.legend[mark.kind];
    if (!meaning || !shown.has(mark.kind)) continue;
    const sample: Mark = mark.kind === "blocker" ? { kind: "fault", at: mark.at } : mark;
    items.push(item(drawMarks([sample], [1, 3]), "points" in mark ? 3 : 1, meaning));
  }
  return items;
}

const ENDS: [number, number][] = [
  [0, 0],
  [0, 2],
];
const SAMPLES: Mark[] = [
  { kind: "move", points: ENDS, number: 1 },
  { kind: "trouble", points: ENDS },
  { kind: "blocker", at: [0, 0] },
  { kind: "numbered", at: [0.3, 0.3], number: 1 },
  { kind: "offered", at: [0, 0] },
  { kind: "vanish", at: [0, 0] },
  { kind: "partition", at: [0, 0] },
];

function item(sample: string, cells: number, meaning: string): Drawing {
  const x = cells * CELL * SCALE + 6;
  const label = `<text class="muted" x="${x}" y="17" font-size="${TEXT_SIZE}" fill="${MUTED}">${escaped(meaning)}</text>`;
  return {
    markup: `<g transform="scale(${SCALE})">${sample}</g>${label}`,
    width: x + textWidth(meaning, TEXT_SIZE),
    height: CELL * SCALE,
  };
}
