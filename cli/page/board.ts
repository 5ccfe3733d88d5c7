// The drawn board, and the pointer and keys that pick its cells.

import { CELL, type Palette } from "../../lib/draw/cells.ts";
import { drawScene, MARGIN } from "../../lib/draw/scene.ts";
import type { Position } from "../../lib/puzzles/board.ts";
import type { Labels } from "../../lib/puzzles/labels.ts";
import type { Scene } from "../../lib/puzzles/story.ts";
import { place } from "../../lib/words.ts";
import { element } from "./dom.ts";

const LARGEST_SCALE = 1.5;
const SMALLEST_SCALE = 0.5;
const TALLEST_PX = 440;
const ARROWS: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class BoardView {
  readonly #root = element("board");
  #cells: string[][] = [];
  #cursor: Position = [0, 0];

  /** `onEdit` gets the key that was typed, or nothing for a click. */
  constructor(onEdit: (at: Position, typed?: string) => void) {
    this.#root.addEventListener("click", ({ clientX, clientY }) => {
      const screen = this.#root.querySelector("svg")?.getScreenCTM();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(screen?.inverse());
      if (this.#moveTo([Math.floor((y - MARGIN.top) / CELL), Math.floor((x - MARGIN.left) / CELL)]))
        onEdit(this.#cursor);
    });
    this.#root.addEventListener("keydown", (event) => {
      const { key } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (key in ARROWS) {
        this.#moveTo([this.#cursor[0] + ARROWS[key][0], this.#cursor[1] + ARROWS[key][1]]);
        this.#root.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
      } else if (key === " " || key === "Enter") onEdit(this.#cursor);
      else if (key === "Delete" || key === "Backspace") onEdit(this.#cursor, ".");
      else if (key.length === 1) onEdit(this.#cursor, key);
      else return;
      event.preventDefault();
    });
  }

  draw(scene: Scene, palette: Palette, labels?: Labels): void {
    const { markup, width, height } = drawScene(scene, palette, labels);
    const cursor = `<rect class="cursor" width="${CELL}" height="${CELL}" rx="6"/>`;
    this.#root.innerHTML = `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${markup}${cursor}</svg>`;
    const scale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, TALLEST_PX / height));
    this.#root.style.maxWidth = `${width * scale}px`;
    this.#root.style.minWidth = `${width * SMALLEST_SCALE}px`;
    this.#cells = scene.cells;
    if (!this.#moveTo(this.#cursor)) this.#moveTo([0, 0]);
  }

  /** Tells whether that is a place on the board. The end of a short row is one. */
  #moveTo([r, c]: Position): boolean {
    const row = this.#cells[r];
    if (!row || c < 0 || c > row.length || this.#cells.every(({ length }) => c >= length)) return false;
    this.#cursor = [r, c];
    const cursor = this.#root.querySelector(".cursor");
    cursor?.setAttribute("x", String(MARGIN.left + c * CELL));
    cursor?.setAttribute("y", String(MARGIN.top + r * CELL));
    if (document.activeElement === this.#root) element("cell").textContent = `${place([r, c])}: ${row[c] ?? "missing"}`;
    return true;
  }
}
