// How cells look. A label or a shape tells every kind apart; colour only helps.

import { cellsIn } from "../puzzles/board.ts";
import type { Look } from "../puzzles/story.ts";
import { escaped, INK, MUTED, textWidth } from "./svg.ts";

export const CELL = 40;

const TILE_COLOURS =
  "#fde68a #bfdbfe #fbcfe8 #bbf7d0 #fed7aa #ddd6fe #a5f3fc #d9f99d #fecaca #99f6e4 #f5d0fe #e7d8c0 #c7d2fe".split(" ");
const LONGEST_LABEL = 9;

/** One outline each, from the cell's upper left corner. A thick round stroke gives squares their corners. */
const SQUARE = "m6 6h28v28h-28z";
const HATCH = "m8 20 12-12m-12 24 24-24m-12 24 12-12";
const RING = "m13 20a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
const FIGURE = "m14.5 14a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0m-4.5 18a10 10.5 0 0 1 20 0z";
const SMALL_RING = "m15.5 13.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
const SMALL_FIGURE = "m16.4 8.6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0m-3.4 12a7 7.2 0 0 1 14 0z";

const block = (colour: string, name: string): string =>
  `class="${name}" fill="${colour}" stroke="${colour}" stroke-width="8" stroke-linejoin="round"`;
const FLOOR = block("#f1f3f6", "floor");

/** Each look is layers of an outline and the attributes that paint it. */
const LAYERS: Record<Look, [string, string][]> = {
  floor: [],
  empty: [[SQUARE, FLOOR]],
  table: [
    [SQUARE, FLOOR],
    [RING, 'fill="none" stroke="#9aa3b0" stroke-width="2"'],
  ],
  wall: [
    [SQUARE, block("#667085", "wall")],
    [HATCH, 'fill="none" stroke="#aab2c0" stroke-width="2" stroke-linecap="round"'],
  ],
  person: [
    [SQUARE, block("#bfdbfe", "tile")],
    [FIGURE, 'fill="#1e3a8a"'],
  ],
};

/** A seat that has a label leaves its lower half to it. */
const UNDER_LABEL: Partial<typeof LAYERS> = {
  table: [LAYERS.table[0], [SMALL_RING, LAYERS.table[1][1]]],
  person: [LAYERS.person[0], [SMALL_FIGURE, LAYERS.person[1][1]]],
};

/** How one board's cells look, in all its scenes. */
export interface Palette {
  looks: Record<string, Look>;
  colours: Map<string, string>;
}

/** Colours go to labels in order, so that a board with few labels repeats none. Those of an earlier palette stay. */
export function paletteFor(cells: string[][], looks: Record<string, Look>, earlier?: Palette): Palette {
  const shown = new Set(cells.flat());
  const labels = [...shown].filter((cell) => !Object.hasOwn(looks, cell)).sort();
  const colours = new Map(earlier?.looks === looks ? [...earlier.colours].filter(([label]) => shown.has(label)) : []);
  const taken = new Set(colours.values());
  const unused = TILE_COLOURS.filter((colour) => !taken.has(colour));
  for (const label of labels) {
    if (!colours.has(label)) colours.set(label, unused.shift() ?? TILE_COLOURS[colours.size % TILE_COLOURS.length]);
  }
  return { looks, colours };
}

/** Cells that are painted alike share one path, which keeps a large board small. `marks` go under the labels. */
export function drawCells(cells: string[][], { looks, colours }: Palette, marks = "", seats?: string[][]): string {
  const paths = new Map<string, string>();
  let labels = "";
  for (const [r, row] of cells.entries()) {
    for (const [c, cell] of row.entries()) {
      const colour = colours.get(cell);
      const x = c * CELL;
      const y = r * CELL;
      const seat = seats?.[r]?.[c];
      const layers = (seat && UNDER_LABEL[looks[cell]]) || LAYERS[looks[cell]];
      for (const [outline, paint] of colour ? [[SQUARE, block(colour, "tile")]] : layers) {
        paths.set(paint, `${paths.get(paint) ?? ""}M${x} ${y}${outline}`);
      }
      if (colour) labels += drawLabel(cell, x + CELL / 2, y + CELL / 2);
      else if (seat) labels += drawSeatLabel(seat, x + CELL / 2, y + CELL - 7, looks[cell] === "person");
    }
  }
  const shapes = [...paths].map(([paint, d]) => `<path ${paint} d="${d}"/>`).join("");
  return `${shapes}${marks}<g fill="${INK}" font-size="20" font-weight="600" text-anchor="middle">${labels}</g>`;
}

/** By the number of characters, the size at which they fit on one line. */
const LABEL_SIZES = [20, 20, 20, 15, 12, 10, 9];

/** A long label goes on two lines. */
function drawLabel(label: string, x: number, y: number): string {
  const all = [...cellsIn(label)];
  const chars = all.length > LONGEST_LABEL ? [...all.slice(0, LONGEST_LABEL), "…"] : all;
  const part = (from: number, to?: number): string => escaped(chars.slice(from, to).join(""));
  const size = LABEL_SIZES[chars.length];
  if (size === LABEL_SIZES[0]) return `<text x="${x}" y="${y + 7}">${part(0)}</text>`;
  if (size) return `<text x="${x}" y="${y + Math.round(size / 3)}" font-size="${size}">${part(0)}</text>`;
  const half = chars.length >> 1;
  return `<text x="${x}" y="${y - 2}" font-size="10">${part(0, half)}<tspan x="${x}" dy="11">${part(half)}</tspan></text>`;
}

const SEAT_LABEL = { size: 12, room: 38 };

/** It is never cut, as it is how a person finds the seat. */
function drawSeatLabel(label: string, x: number, y: number, isTaken: boolean): string {
  const size = Math.min(SEAT_LABEL.size, SEAT_LABEL.room / (textWidth(label, 100) / 100)).toFixed(1);
  const paint = isTaken ? "" : ` class="muted" fill="${MUTED}" font-weight="400"`;
  return `<text x="${x}" y="${y}" font-size="${size}"${paint}>${escaped(label)}</text>`;
}
