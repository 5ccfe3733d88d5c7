import { floorOf } from "../../room/floor.ts";
import { itemIn, type Labels } from "../../room/labels.ts";
import { Walks } from "../../room/walks.ts";
import { count, listed } from "../../words.ts";
import { type Position, positionOf, shownCells } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import { firstShown, type Mark, MOST_FINDINGS, type Scene, type Story } from "../story.ts";
import type { Explanation, Violation } from "./explain.ts";
import type { Room } from "./solver.ts";

type Found = Explained<0 | 1, Explanation>;

const ALL_WELL = "Nobody is too close.";

function describe({ people, via }: Violation, labels: Labels): string {
  const named = (places: Position[]): string => listed(places.map((at) => itemIn(labels, at)));
  if (via.length === 0) return `The people at ${named(people)} sit side by side; one must move.`;
  return `The people at ${named(people)} are too close; put ${via.length === 1 ? "a partition" : "partitions"} at ${named(via)}.`;
}

export const narrate = ({ explanation: { violations } }: Found, labels: Labels = {}): string[] =>
  violations.length > 0 ? violations.map((violation) => describe(violation, labels)) : [ALL_WELL];

export function story(
  { given, cols, distance }: Room,
  { explanation: { violations } }: Found,
  labels: Labels = {},
): Story {
  const cells = shownCells(given);
  const walks = new Walks(floorOf(given));
  const walk = (from: Position, to: Position): Position[] =>
    walks.between(from[0] * cols + from[1], to[0] * cols + to[1], distance).map((cell) => positionOf(cell, cols));
  const marksOf = ({ people: [first, second], via }: Violation): Mark[] => {
    if (via.length === 0) return [{ kind: "trouble", points: [first, second] }];
    return via.flatMap((at): Mark[] => [
      { kind: "trouble", points: [first, ...walk(at, second)] },
      { kind: "partition", at },
    ]);
  };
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
        ? { caption: describe(violations[step], labels), cells, marks: marksOf(violations[step]) }
        : all(),
    overview: () => all().marks,
    panels: () => [all()],
    legend: {
      person: "person",
      table: "empty table",
      wall: "partition",
      trouble: "too close",
      partition: "needs a partition",
    },
    labels,
  };
}
