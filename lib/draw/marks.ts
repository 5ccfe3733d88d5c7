// What is drawn over the cells. Each kind of mark has its own shape, so none relies on its colour.

import type { Position } from "../puzzles/board.ts";
import type { Mark } from "../puzzles/story.ts";
import { CELL } from "./cells.ts";

const BLUE = "#1d4ed8";
const RED = "#c81e1e";
const GREEN = "#16a34a";
const AMBER = "#b45309";
/** A path stops this far from the middle of its end cells, clear of their labels. */
const CLEARANCE = 13;

const corner = ([r, c]: Position): string => `M${c * CELL} ${r * CELL}`;
const frame = (at: Position): string => `${corner(at)}m7 2h26q5 0 5 5v26q0 5-5 5h-26q-5 0-5-5v-26q0-5 5-5z`;
const cross = (at: Position): string => `${corner(at)}m28 3 9 9m0-9-9 9`;

/** A place in the ring round the board is drawn this far outside its edge. */
const OUTSIDE = 4;

const middleOf = (place: number, places: number): number =>
  Math.max(-OUTSIDE, Math.min(places * CELL + OUTSIDE, (place + 0.5) * CELL));

function route(points: Position[], [rows, cols]: Position): string {
  const steps = points.map(([r, c], i) => {
    const isBend = i > 0 && i < points.length - 1;
    const [towardsR, towardsC] = isBend ? [r, c] : (points[i - 1] ?? points[1]);
    const x = middleOf(c, cols) + Math.sign(towardsC - c) * CLEARANCE;
    const y = middleOf(r, rows) + Math.sign(towardsR - r) * CLEARANCE;
    return `${x} ${y}`;
  });
  return `M${steps.join("L")}`;
}

function badge([r, c]: Position, number: number): string {
  const width = 10 + 6.5 * String(number).length;
  const x = c * CELL - 2;
  const y = r * CELL - 2;
  const plate = `<rect x="${x}" y="${y}" width="${width}" height="16" rx="8" fill="${BLUE}" stroke="#fff"/>`;
  return `${plate}<text x="${x + width / 2}" y="${y + 12}">${number}</text>`;
}

export function drawMarks(marks: Mark[], size: Position): string {
  const d = {
    move: "",
    moveEnds: "",
    trouble: "",
    troubleEnds: "",
    vanish: "",
    blocker: "",
    partition: "",
    fault: "",
    offered: "",
    picked: "",
  };
  let badges = "";
  for (const mark of marks) {
    if (mark.kind === "move" || mark.kind === "trouble") {
      const first = mark.points[0];
      const last = mark.points[mark.points.length - 1];
      d[mark.kind] += route(mark.points, size);
      d[`${mark.kind}Ends`] += frame(first) + frame(last);
      if (mark.kind === "move") badges += badge(first, mark.number);
    } else if (mark.kind === "numbered") badges += badge(mark.at, mark.number);
    else if (mark.kind === "vanish") d.vanish += `${frame(mark.at)}${corner(mark.at)}m4 13 9-9m14 32 9-9`;
    else if (mark.kind === "blocker") d.blocker += cross(mark.at);
    else if (mark.kind === "fault") d.fault += `${frame(mark.at)}${cross(mark.at)}`;
    else if (mark.kind === "offered" || mark.kind === "picked") d[mark.kind] += frame(mark.at);
    else d.partition += `${corner(mark.at)}m10 10h20v20h-20zm0 0 20 20m0-20-20 20`;
  }
  const stroke = (path: string, colour: string, width: number, more = ""): string =>
    path && `<path d="${path}" stroke="${colour}" stroke-width="${width}"${more}/>`;
  const haloed = (path: string, colour: string, width: number, more = ""): string =>
    stroke(path, "#fff", width + 3, ' stroke-opacity=".85"') + stroke(path, colour, width, more);
  const lines = [
    stroke(d.moveEnds, BLUE, 2.5),
    haloed(d.move, BLUE, 4),
    stroke(d.troubleEnds, RED, 2.5),
    haloed(d.trouble, RED, 3.5, ' stroke-dasharray="4 6"'),
    stroke(d.vanish, RED, 3),
    haloed(d.blocker, RED, 3.5),
    haloed(d.fault, RED, 3.5, ' class="fault"'),
    stroke(d.offered, GREEN, 3.5, ' stroke-dasharray="7 6"'),
    haloed(d.picked, BLUE, 4.5, ' class="picked"'),
    stroke(d.partition, AMBER, 2.5, ' fill="#fef3c7"'),
  ];
  const numbers = badges && `<g fill="#fff" font-size="11" font-weight="700" text-anchor="middle">${badges}</g>`;
  return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${lines.join("")}</g>${numbers}`;
}
