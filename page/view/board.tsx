// The drawn board. Each row is a picture of its own, so that an edit repaints one row and not ten thousand cells.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CELL, drawCells, type Palette, paletteFor } from "../../lib/draw/cells.ts";
import { drawMarks } from "../../lib/draw/marks.ts";
import { drawFrame, marginsOf } from "../../lib/draw/scene.ts";
import { moved } from "../../lib/draw/svg.ts";
import type { Position } from "../../lib/puzzles/board.ts";
import type { Mark } from "../../lib/puzzles/story.ts";
import { placeIn } from "../../lib/room/labels.ts";
import { moveCursor } from "../model/editing.ts";
import type { Shown } from "../model/shown.ts";
import { type Props, Svg } from "./parts.tsx";

const LARGEST_SCALE = 1.4;
const SMALLEST_SCALE = 0.45;
/** Of a taller board, only the rows in sight are laid out. */
const FEW_ROWS = 30;
const TALLEST_PX = 460;
const ARROWS: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface BoardProps extends Props {
  shown: Shown;
  palette: Palette;
  cells: string[][];
  marks: Mark[];
  /** Whether to scroll to the first mark. */
  followsMarks: boolean;
  onPick(at: Position): void;
  onType?(key: string): void;
}

/** A label keeps its colour while others come and go. */
export function usePalette({ cells, puzzle }: Shown): Palette {
  const last = useRef<Palette | undefined>(undefined);
  last.current = useMemo(() => paletteFor(cells ?? [], puzzle.alphabet.looks, last.current), [cells, puzzle]);
  return last.current;
}

interface RowProps {
  cells: string[];
  seats?: string[];
  cols: number;
  palette: Palette;
}

function Row({ cells, seats, cols, palette }: RowProps): JSX.Element {
  const key = cells.map((cell, c) => palette.colours.get(cell) + cell + seats?.[c]).join("\n");
  const markup = useMemo(() => drawCells([cells], palette, "", seats && [seats]), [key, palette.looks]);
  return (
    <div class="cells" style={{ aspectRatio: cells.length, width: `${(100 * cells.length) / cols}%` }}>
      <Svg drawing={{ markup, width: cells.length * CELL, height: CELL }} />
    </div>
  );
}

export function Board({
  state,
  dispatch,
  shown,
  palette,
  cells,
  marks,
  followsMarks,
  onPick,
  onType,
}: BoardProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const rows = cells.length;
  const cols = Math.max(...cells.map(({ length }) => length));
  const labels = shown.entry.labels ?? {};
  const frame = drawFrame([rows, cols], "", labels);
  const margins = marginsOf([rows, cols], labels);
  const { width, height } = frame;
  const scale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, TALLEST_PX / height));
  const { cursor } = state;
  const ring = `<rect class="cursor" x="${cursor[1] * CELL}" y="${cursor[0] * CELL}" width="${CELL}" height="${CELL}" rx="6"/>`;
  const percent = (length: number, of: number): string => `${(100 * length) / of}%`;

  /** Scrolls the board alone, and only if the cell is out of sight. */
  function reveal([r, c]: Position): void {
    const view = stage.current as HTMLElement;
    const zoom = (board.current as HTMLElement).clientWidth / width;
    const scrolled = (start: number, room: number, at: number): number =>
      at * zoom < start || (at + CELL) * zoom > start + room ? at * zoom - room / 2 : start;
    view.scrollLeft = scrolled(view.scrollLeft, view.clientWidth, margins.left + c * CELL);
    view.scrollTop = scrolled(view.scrollTop, view.clientHeight, margins.top + r * CELL);
  }
  const [first] = followsMarks ? marks : [];
  const followed = first && ("at" in first ? first.at : first.points[0]);
  useLayoutEffect(() => void (followed && reveal(followed)), [String(followed)]);
  useLayoutEffect(() => void (board.current?.matches(":focus-visible") && reveal(cursor)), [cursor]);

  function onClick({ clientX, clientY }: MouseEvent): void {
    const box = (board.current as HTMLElement).getBoundingClientRect();
    const zoom = box.width / width;
    const r = Math.floor(((clientY - box.top) / zoom - margins.top) / CELL);
    const c = Math.floor(((clientX - box.left) / zoom - margins.left) / CELL);
    pickAt([r, c]);
  }

  function pickAt([r, c]: Position): void {
    if (cells[r]?.[c] !== undefined) onPick([r, c]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(ARROWS, key)) dispatch(moveCursor(ARROWS[key]));
    else if (key === " " || key === "Enter") pickAt(cursor);
    else if (key === "Delete" || key === "Backspace") onType?.(".");
    else if (key.length === 1) onType?.(key);
    else return;
    event.preventDefault();
  }

  const inset = {
    left: percent(margins.left, width),
    top: percent(margins.top, height),
    width: percent(cols * CELL, width),
  };
  return (
    <div id="stage" ref={stage}>
      <div
        id="board"
        ref={board}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes the arrow keys
        tabIndex={0}
        aria-label="Board. The arrow keys move, Space clicks a cell, and typing sets it."
        style={{ maxWidth: `${width * scale}px`, minWidth: `${width * SMALLEST_SCALE}px` }}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <Svg drawing={frame} />
        <div class={rows > FEW_ROWS ? "rows tall" : "rows"} style={inset}>
          {cells.map((row, r) => (
            <Row key={r} cells={row} seats={labels.seats?.[r]} cols={cols} palette={palette} />
          ))}
        </div>
        <Svg
          class="marks"
          drawing={{ markup: moved(margins.left, margins.top, drawMarks(marks, [rows, cols]) + ring), width, height }}
        />
      </div>
      <p class="unseen" aria-live="polite">
        {cells[cursor[0]]?.[cursor[1]] && `${placeIn(labels, cursor)}: ${cells[cursor[0]][cursor[1]]}`}
      </p>
    </div>
  );
}
