import { count, listed, place } from "../../words.ts";
import { shownCells } from "../board.ts";
import type { Checked, Explained } from "../puzzle.ts";
import { firstShown, type Mark, MOST_FINDINGS, type Scene, type Story } from "../story.ts";
import type { Explanation, Violation } from "./explain.ts";

const ALL_WELL = "Nobody is too close.";

function describe({ people, via }: Violation): string {
  const who = `The people at ${listed(people.map((at) => `(${place(at)})`))}`;
  if (via.length === 0) return `${who} sit side by side; one must move.`;
  const tables = listed(via.map((at) => `(${place(at)})`));
  return `${who} share ${via.length === 1 ? "an empty table; put a partition" : "two empty tables; put partitions"} at ${tables}.`;
}

export const narrate = ({ explanation: { violations } }: Explained<0 | 1, Explanation>): string[] =>
  violations.length > 0 ? violations.map(describe) : [ALL_WELL];

function marksOf({ people: [first, second], via }: Violation): Mark[] {
  if (via.length === 0) return [{ kind: "trouble", points: [first, second] }];
  return via.flatMap((at): Mark[] => [
    { kind: "trouble", points: [first, at, second] },
    { kind: "partition", at },
  ]);
}

export function story({ given }: Checked, { explanation: { violations } }: Explained<0 | 1, Explanation>): Story {
  const cells = shownCells(given);
  const tooClose = `${count(violations.length, "pair")} too close`;
  const all = (): Scene => ({
    caption: violations.length > 0 ? `${tooClose}${firstShown(violations.length)}` : "Safe",
    cells,
    marks: violations.slice(0, MOST_FINDINGS).flatMap(marksOf),
  });
  return {
    verdict: violations.length > 0 ? `Not safe: ${tooClose}.` : `Safe. ${ALL_WELL}`,
    steps: violations.length,
    scene: (step) =>
      step < violations.length
        ? { caption: describe(violations[step]), cells, marks: marksOf(violations[step]) }
        : all(),
    panels: () => [all()],
    legend: {
      person: "person",
      table: "empty table",
      wall: "partition",
      trouble: "too close",
      partition: "needs a partition",
    },
  };
}
