// The stage, the doors and the like: in a band round the board, or on the floor between its seats.

import type { Position } from "../puzzles/board.ts";
import type { Landmark } from "../room/labels.ts";
import { clip } from "../words.ts";
import { CELL } from "./cells.ts";
import { escaped, MUTED, textWidth } from "./svg.ts";

export type Margins = Record<"top" | "left" | "bottom" | "right", number>;

const BAND = 30;
const HEIGHT = 22;
const TEXT_SIZE = 13;
const LONGEST_NAME = 24;

/** One in a corner goes above or below. */
function sideOf({ at: [r, c] }: Landmark, [rows, cols]: Position): keyof Margins | undefined {
  if (r < 0 || r >= rows) return r < 0 ? "top" : "bottom";
  if (c < 0 || c >= cols) return c < 0 ? "left" : "right";
  return undefined;
}

export function marginsOfLandmarks(landmarks: Landmark[], size: Position): Margins {
  const band = (side: keyof Margins): number => (landmarks.some((each) => sideOf(each, size) === side) ? BAND : 0);
  return { top: band("top"), left: band("left"), bottom: band("bottom"), right: band("right") };
}

/** `margins` are those of the whole picture, at whose edges the bands lie. Landmarks in one place share a sign. */
export function drawLandmarks(landmarks: Landmark[], [rows, cols]: Position, margins: Margins): string {
  const names = new Map<string, Landmark>();
  for (const { name, at } of landmarks) {
    const other = names.get(String(at));
    names.set(String(at), { name: other ? `${other.name} · ${name}` : name, at });
  }
  const picture = {
    left: -margins.left,
    top: -margins.top,
    right: cols * CELL + margins.right,
    bottom: rows * CELL + margins.bottom,
  };
  return Array.from(names.values(), (landmark) => {
    const name = clip(landmark.name, LONGEST_NAME);
    const side = sideOf(landmark, [rows, cols]);
    const half = textWidth(name, TEXT_SIZE) / 2 + 6;
    const within = (at: number, from: number, to: number): number => Math.max(from + half, Math.min(at, to - half));
    const [y, x] = landmark.at.map((index) => (index + 0.5) * CELL);
    if (side === "left" || side === "right") {
      const middle = picture[side] + (side === "left" ? BAND : -BAND) / 2;
      return sign(name, half, `translate(${middle} ${within(y, picture.top, picture.bottom)}) rotate(-90)`);
    }
    const middle = side ? picture[side] + (side === "top" ? BAND : -BAND) / 2 : y;
    const shrunk = side ? "" : ` scale(${Math.min(1, CELL / (2 * half)).toFixed(2)})`;
    return sign(name, half, `translate(${side ? within(x, picture.left, picture.right) : x} ${middle})${shrunk}`);
  }).join("");
}

function sign(name: string, half: number, transform: string): string {
  const frame = `<rect x="${-half}" y="${-HEIGHT / 2}" width="${2 * half}" height="${HEIGHT}" rx="5" fill="none" stroke="${MUTED}"/>`;
  const text = `<text class="muted" y="4.5" font-size="${TEXT_SIZE}" fill="${MUTED}" text-anchor="middle">${escaped(name)}</text>`;
  return `<g transform="${transform}">${frame}${text}</g>`;
}
