import type { Position } from "../puzzles/board.ts";
import type { Scene } from "../puzzles/story.ts";
import type { Labels } from "../room/labels.ts";
import { CELL, drawCells, type Palette } from "./cells.ts";
import { drawLandmarks, type Margins, marginsOfLandmarks } from "./landmarks.ts";
import { drawMarks } from "./marks.ts";
import { type Drawing, escaped, MUTED, moved } from "./svg.ts";

/** The room above and to the left of the cells, for the column and row numbers. */
const RULERS = { top: 28, left: 34 };
/** The room on each side for a path that goes round the board. */
const LANE = 8;

const NUMBER_EVERY_CELL_UP_TO = 30;

export function drawScene({ cells, marks }: Scene, palette: Palette, labels?: Labels): Drawing {
  const size: Position = [cells.length, cells[0].length];
  return drawFrame(size, drawCells(cells, palette, drawMarks(marks, size), labels?.seats), labels);
}

/** How far the picture of a board of this size reaches beyond its cells. */
export function marginsOf(size: Position, { landmarks = [] }: Labels = {}): Margins {
  const { top, left, bottom, right } = marginsOfLandmarks(landmarks, size);
  return { top: top + RULERS.top, left: left + RULERS.left, bottom: bottom + LANE, right: right + LANE };
}

/** The margins round a board of this size, with the names of its rows and columns, and its landmarks. */
export function drawFrame([rows, cols]: Position, board: string, labels: Labels = {}): Drawing {
  const isLarge = Math.max(rows, cols) > NUMBER_EVERY_CELL_UP_TO;
  // Beside seats with labels, numbers and addresses that the sheet does not write would be taken for theirs.
  const hidesAddresses = labels.seats && labels.areAddresses;
  const ruler = (length: number, own: string[] | undefined, position: (middle: number) => string): string =>
    Array.from({ length }, (_, i) => {
      const isShown = own ? !hidesAddresses : !labels.seats && (!isLarge || i === 0 || i % 5 === 4);
      return isShown ? `<text ${position((i + 0.5) * CELL)}>${escaped(own?.[i] ?? String(i + 1))}</text>` : "";
    }).join("");
  const above = ruler(cols, labels.cols, (x) => `x="${x}" y="${-LANE - 5}"`);
  const rulers = above + ruler(rows, labels.rows, (y) => `x="${-(RULERS.left + LANE) / 2}" y="${y + 4}"`);
  const size = (isLarge || labels.rows || labels.cols) && rows < 1000 ? 16 : 11;
  const ruled = `<g class="muted" fill="${MUTED}" font-size="${size}" text-anchor="middle">${rulers}</g>`;
  const margins = marginsOf([rows, cols], labels);
  const landmarks = drawLandmarks(labels.landmarks ?? [], [rows, cols], margins);
  return {
    markup: moved(margins.left, margins.top, ruled + board + landmarks),
    width: margins.left + cols * CELL + margins.right,
    height: margins.top + rows * CELL + margins.bottom,
  };
}
