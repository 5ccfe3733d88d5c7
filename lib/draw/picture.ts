// A board's solution as one self-contained SVG: a heading, the story's panels, and a legend.

import { BoardError, checkDeadline, type Fault } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Board, Position } from "../puzzles/board.ts";
import { type PuzzleName, requirePuzzle } from "../puzzles/index.ts";
import type { Checked, Explained, Puzzle } from "../puzzles/puzzle.ts";
import type { Spelled } from "../puzzles/spelling.ts";
import { type Entry, faultOf, levelOf } from "../read/entry.ts";
import type { Labels } from "../room/labels.ts";
import { checkCells } from "../solve.ts";
import { clip } from "../words.ts";
import { CELL, paletteFor } from "./cells.ts";
import { legendItems } from "./legend.ts";
import { drawScene, marginsOf } from "./scene.ts";
import { type Drawing, escaped, FONT, INK, MUTED, moved, textWidth } from "./svg.ts";

export interface DrawOptions {
  /** The picture's heading. The puzzle's name unless given. */
  name?: string;
  /** What a room's rows and columns are called, as `read` gives them. */
  labels?: Labels;
  /** As for `solve`. */
  deadline?: number;
}

/** Over all panels. It bounds the file. */
const MOST_PANEL_CELLS = 4 * LIMITS.drawnCells;
/** A longer side is folded into bands of this many cells. */
const BAND = 100;
const PADDING = 24;
const GAP = 24;
/** A picture is shown at about this many pixels across, unless its cells would be too small to read. */
const USUAL_WIDTH = 1200;
const SMALLEST_SCALE = 0.4;
const LARGEST_SCALE = 1.25;

export function draw<Name extends PuzzleName>(name: Spelled<Name>, board: Board, options: DrawOptions = {}): string {
  const puzzle = requirePuzzle(name);
  const checked = puzzle.check(board);
  checkDeadline(options.deadline);
  checkCells(checked, LIMITS.drawnCells, "drawn");
  return pictureOfSolution(puzzle, checked, puzzle.explain(checked, options.deadline), options);
}

export function pictureOfSolution(
  puzzle: Puzzle,
  checked: Checked,
  explained: Explained,
  options: DrawOptions,
): string {
  const story = puzzle.story(checked, explained, options.labels);
  const palette = paletteFor(puzzle.alphabet.show(checked.given), puzzle.alphabet.looks);
  const { rows, cols } = checked;
  const scenes = story.panels(Math.floor(MOST_PANEL_CELLS / (rows * cols)));

  const boards = scenes.map((scene, i) =>
    folded(drawScene(scene, palette, story.labels), [rows, cols], story.labels, `board${i}`),
  );
  const across = panelsAcross(boards.length, boards[0]);
  const scale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, USUAL_WIDTH / (across * boards[0].width)));
  // Words grow with a large picture, so that they can be read when it is fitted to a screen.
  const zoom = Math.max(1, (scale * across * boards[0].width) / USUAL_WIDTH);
  const panels = boards.map((drawn, i) =>
    column([scaled(label(scenes[i].caption, 14, 600, INK), zoom), scaled(drawn, scale)], 2),
  );
  const widest = Math.max(...panels.map(({ width }) => width));
  const grid = flow(
    panels.map((panel) => ({ ...panel, width: widest })),
    across * (widest + GAP),
  );

  const title = clip(options.name?.trim() || puzzle.title, 60);
  const outcome = `${story.verdict} Answer: ${clip(String(explained.answer), 40) || "none"}`;
  const heading = scaled(column([label(title, 22, 700, INK), label(outcome, 15, 400, MUTED)], 0), zoom);
  const legend = scaled(flow(legendItems(story, scenes, palette), Math.max(grid.width, heading.width) / zoom, 8), zoom);
  const description = [
    `${puzzle.title}, ${rows}×${cols}.`,
    ...new Set([
      story.verdict,
      ...puzzle
        .narrate(explained, options.labels)
        .filter((line) => !line.includes("\t"))
        .slice(0, 30),
    ]),
  ];
  return document(title, clip(description.join(" "), 2000), column([heading, grid, legend], 16));
}

/** The picture of a board that was read, or the error that its record would hold. */
export function pictureOf(
  entry: Entry,
  puzzle: unknown,
  deadline?: number,
): { svg: string; error?: undefined } | { svg?: undefined; error: Fault } {
  if (entry.error) return { error: faultOf(entry, entry.error) };
  try {
    return {
      svg: draw(requirePuzzle(entry.puzzle ?? puzzle).name, levelOf(entry), {
        name: entry.name,
        labels: entry.labels,
        deadline,
      }),
    };
  } catch (error) {
    if (!(error instanceof BoardError) || error.code === "timed-out") throw error;
    return { error: faultOf(entry, error) };
  }
}

function document(title: string, description: string, { markup, ...size }: Drawing): string {
  const [width, height] = [size.width, size.height].map((side) => Math.ceil(side) + 2 * PADDING);
  const frame = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame} role="img" font-family="${FONT}">`,
    `<title>${escaped(title)}</title>`,
    `<desc>${escaped(description)}</desc>`,
    `<rect width="${width}" height="${height}" rx="12" fill="#fff"/>`,
    moved(PADDING, PADDING, markup),
    "</svg>\n",
  ].join("\n");
}

/** One row while it fits; otherwise even rows that come out a little wider than tall. */
function panelsAcross(panels: number, { width, height }: Drawing): number {
  if (panels * (width + GAP) <= USUAL_WIDTH) return panels;
  const most = Math.max(1, Math.min(panels, Math.round(Math.sqrt((1.5 * panels * height) / width))));
  return Math.ceil(panels / Math.ceil(panels / most));
}

/** A long, thin board as bands, each a window on the one drawing. */
function folded(board: Drawing, [rows, cols]: Position, labels: Labels | undefined, id: string): Drawing {
  const isWide = cols > rows;
  const bands = Math.ceil(Math.max(rows, cols) / BAND);
  if (bands === 1 || Math.max(rows, cols) < 3 * Math.min(rows, cols)) return board;
  const windows = Array.from({ length: bands }, (_, band): Drawing => {
    const margin = marginsOf([rows, cols], labels)[isWide ? "left" : "top"];
    const [from, length] = band === 0 ? [0, margin + BAND * CELL] : [margin + band * BAND * CELL, BAND * CELL];
    const [x, y, width, height] = isWide ? [from, 0, length, board.height] : [0, from, board.width, length];
    const view = `<svg width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"><use href="#${id}"/></svg>`;
    const shift = band === 0 ? 0 : margin;
    return { markup: isWide ? moved(shift, 0, view) : moved(0, shift, view), width, height };
  });
  const all = isWide ? column(windows, GAP) : flow(windows, Number.POSITIVE_INFINITY);
  return { ...all, markup: `<defs><g id="${id}">${board.markup}</g></defs>${all.markup}` };
}

const label = (text: string, size: number, weight: number, colour: string): Drawing => ({
  markup: `<text y="${size}" font-size="${size}" font-weight="${weight}" fill="${colour}">${escaped(text)}</text>`,
  width: textWidth(text, size),
  height: Math.round(1.4 * size),
});

const scaled = ({ markup, width, height }: Drawing, scale: number): Drawing => ({
  markup: `<g transform="scale(${scale.toFixed(3)})">${markup}</g>`,
  width: Math.ceil(width * scale),
  height: Math.ceil(height * scale),
});

const column = (parts: Drawing[], gap: number): Drawing => flow(parts, 0, gap);

/** Left to right, starting a new row when the next part would pass `room`. */
function flow(parts: Drawing[], room: number, gap = GAP): Drawing {
  const all = { markup: "", width: 0, height: 0 };
  let x = 0;
  let y = 0;
  for (const { markup, width, height } of parts.filter((part) => part.markup)) {
    if (x > 0 && x + width > room) {
      x = 0;
      y = all.height + gap;
    }
    all.markup += moved(x, y, markup);
    all.width = Math.max(all.width, x + width);
    all.height = Math.max(all.height, y + height);
    x += width + GAP;
  }
  return all;
}
