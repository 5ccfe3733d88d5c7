import type { Position } from "../puzzles/board.ts";
import type { Labels } from "../puzzles/labels.ts";
import type { Scene } from "../puzzles/story.ts";
import { CELL, drawCells, type Palette } from "./cells.ts";
import { drawMarks } from "./marks.ts";
import { type Drawing, escaped, MUTED, moved } from "./svg.ts";

/** The room above and to the left of the cells, for the column and row numbers. */
export const MARGIN = { top: 28, left: 34 };
/** The room on each side for a path that goes round the board. */
const LANE = 8;

const NUMBER_EVERY_CELL_UP_TO = 30;

export function drawScene({ cells, marks }: Scene, palette: Palette, labels?: Labels): Drawing {
  const size: Position = [cells.length, cells[0].length];
  return drawFrame(size, drawCells(cells, palette, drawMarks(marks, size)), labels);
}

/** The margins round a board of this size, with the names of its rows and columns. */
export function drawFrame([rows, cols]: Position, board: string, labels: Labels = {}): Drawing {
  const isLarge = Math.max(rows, cols) > NUMBER_EVERY_CELL_UP_TO;
  const ruler = (length: number, own: string[] | undefined, position: (middle: number) => string): string =>
    Array.from({ length }, (_, i) => {
      const isShown = own || !isLarge || i === 0 || i % 5 === 4;
      return isShown ? `<text ${position((i + 0.5) * CELL)}>${escaped(own?.[i] ?? String(i + 1))}</text>` : "";
    }).join("");
  const above = ruler(cols, labels.cols, (x) => `x="${x}" y="${-LANE - 5}"`);
  const rulers = above + ruler(rows, labels.rows, (y) => `x="${-(MARGIN.left + LANE) / 2}" y="${y + 4}"`);
  const size = (isLarge || labels.rows || labels.cols) && rows < 1000 ? 16 : 11;
  const ruled = `<g class="muted" fill="${MUTED}" font-size="${size}" text-anchor="middle">${rulers}</g>`;
  return {
    markup: moved(MARGIN.left, MARGIN.top, ruled + board),
    width: MARGIN.left + cols * CELL + LANE,
    height: MARGIN.top + rows * CELL + LANE,
  };
}
