import { count, figure } from "../../words.ts";
import { type Position, shownCells } from "../board.ts";
import type { Checked, Explained } from "../puzzle.ts";
import { type Scene, type Story, USUAL_PANELS } from "../story.ts";
import type { Explanation } from "./explain.ts";
import { Replay } from "./replay.ts";

const heading = (round: number, cells: Position[]): string =>
  `Round ${figure(round + 1)}: ${count(cells.length, "block")}`;

/** As in "row 2, columns 1–3; row 3, columns 1–2 and 5–6". */
function describeCells(cells: Position[]): string {
  let text = "";
  for (const [i, [r, c]] of cells.entries()) {
    const before = cells[i - 1];
    const after = cells[i + 1];
    if (before?.[0] !== r) text += `${i > 0 ? "; " : ""}row ${r + 1}, columns ${c + 1}`;
    else if (before[1] !== c - 1) text += ` and ${c + 1}`;
    else if (after?.[0] !== r || after[1] !== c + 1) text += `–${c + 1}`;
  }
  return text;
}

export function narrate({ explanation: { rounds, final } }: Explained<number, Explanation>): string[] {
  return [
    ...rounds.map(({ cells }, round) => `${heading(round, cells)} (${describeCells(cells)}).`),
    "No 2×2 square is left:",
    ...final.map((row) => `  ${typeof row === "string" ? row : row.join(" ")}`),
  ];
}

export function story({ given }: Checked, { explanation: { rounds, final } }: Explained<number, Explanation>): Story {
  const removed = rounds.reduce((sum, { cells }) => sum + cells.length, 0);
  const start = shownCells(given);
  const replay = new Replay(start, rounds);
  const opening = String(replay.cellsAfter(0)) === String(start) ? "" : "The blocks fall into the gaps. ";
  const places = (): string[][] => start.map((row, r) => row.map((cell, c) => (cell === "." ? cell : `${r},${c}`)));
  const scene = (step: number, note = ""): Scene => {
    if (step === rounds.length) {
      return { caption: `${step === 0 ? opening : ""}End${note}`, cells: shownCells(final), marks: [] };
    }
    const { cells } = rounds[step];
    return {
      caption: (step === 0 ? opening : "") + heading(step, cells),
      cells: replay.cellsAfter(step),
      marks: cells.map((at) => ({ kind: "vanish", at })),
    };
  };
  return {
    verdict: `${count(removed, "block")} removed in ${count(rounds.length, "round")}.`,
    steps: rounds.length,
    scene,
    overview: () => [],
    originOf(step, [r, c]) {
      const place = new Replay(places(), rounds).cellsAfter(step)[r][c];
      return place === "." ? undefined : (place.split(",").map(Number) as Position);
    },
    panels(most) {
      const shown = rounds.slice(0, Math.min(most, USUAL_PANELS) - 1).map((_, round) => scene(round));
      const skipped = rounds.length - shown.length;
      return [...shown, scene(rounds.length, skipped > 0 ? `, ${count(skipped, "round")} later` : "")];
    },
    legend: { vanish: "vanishes this round" },
  };
}
