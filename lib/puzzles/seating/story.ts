import { itemIn, type Labels } from "../../room/labels.ts";
import { addressToPasteAt, sheetOf } from "../../room/pasting.ts";
import { count, figure, listed } from "../../words.ts";
import type { Position } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import type { Mark, Scene, Story } from "../story.ts";
import type { Explanation } from "./explain.ts";
import type { Room } from "./room.ts";

type Found = Explained<number, Explanation>;

interface Move {
  from: Position;
  /** Nothing when the room is full. */
  to?: Position;
}

const MOST_LISTED = 60;

const people = (number: number): string => count(number, "person", "people");

function verdictOf({ answer, atMost, explanation: { leave } }: Found): string {
  const proof =
    atMost === undefined ? "That is proven best." : `It is not proven best; no plan has more than ${figure(atMost)}.`;
  return `The plan seats ${people(answer)}. ${proof}${leave.length > 0 ? ` ${figure(leave.length)} must get up.` : ""}`;
}

/** Each in turn gets the nearest seat that is left. Where seats are too few, each seat gets the nearest person. */
function movesOf({ leave, free }: Explanation): Move[] {
  if (leave.length <= free.length) return nearestOf(leave, free).map((to, i) => ({ from: leave[i], to }));
  const seatOf = new Map(nearestOf(free, leave).map((from, i) => [from, free[i]]));
  return leave.map((from) => ({ from, to: seatOf.get(from) }));
}

function nearestOf(places: Position[], others: Position[]): Position[] {
  const left = [...others];
  return places.map(([row, col]) => {
    const steps = (other: Position): number => Math.abs(other[0] - row) + Math.abs(other[1] - col);
    let nearest = 0;
    for (let i = 1; i < left.length; i++) if (steps(left[i]) < steps(left[nearest])) nearest = i;
    return left.splice(nearest, 1)[0];
  });
}

function describe({ from, to }: Move, labels: Labels): string {
  const who = `The person at ${itemIn(labels, from)}`;
  return to ? `${who} moves to ${itemIn(labels, to)}.` : `${who} must leave: no seat is left.`;
}

export function narrate(found: Found, labels: Labels = {}): string[] {
  const { plan, free } = found.explanation;
  const moves = movesOf(found.explanation);
  const given = new Set(moves.map(({ to }) => to));
  const spare = free.filter((seat) => !given.has(seat));
  const isListed = spare.length <= MOST_LISTED && spare.length < found.answer;
  const where = isListed ? `: ${listed(spare.map((seat) => itemIn(labels, seat)))}` : "";
  return [
    verdictOf(found),
    ...moves.map((move) => describe(move, labels)),
    ...(spare.length > 0 && spare.length < found.answer
      ? [`There is room for ${figure(spare.length)} more${where}.`]
      : []),
    headingOfPlan(labels),
    ...sheetOf(plan, labels),
  ];
}

function headingOfPlan(labels: Labels): string {
  if (!labels.areAddresses) return "The plan, to paste into the sheet:";
  const address = addressToPasteAt(labels);
  return address ? `The plan, to paste at ${address}:` : "The plan, to paste into a new sheet:";
}

export function story(room: Room, found: Found, labels: Labels = {}): Story {
  const { plan, leave, free } = found.explanation;
  const cells = plan.map((row) => [...row]);
  const moves = movesOf(found.explanation);
  const marksOf = ({ from, to }: Move, i: number): Mark[] =>
    to
      ? [
          { kind: "numbered", at: from, number: i + 1 },
          { kind: "numbered", at: to, number: i + 1 },
        ]
      : [];
  const before = (): string[][] => cells.map((_, r) => [...room.cells.slice(r * room.cols, (r + 1) * room.cols)]);
  const changes = (some: Move[], first: number, caption: string): Scene => ({
    caption,
    cells: before(),
    marks: some.flatMap((move, i) => [{ kind: "blocker", at: move.from }, ...marksOf(move, first + i)]),
  });
  const end: Scene = { caption: "The plan: sit only where a figure is", cells, marks: [] };
  return {
    verdict: verdictOf(found),
    steps: moves.length,
    scene: (step) => (step < moves.length ? changes([moves[step]], step, describe(moves[step], labels)) : end),
    overview: () => [
      ...free.map((at): Mark => ({ kind: "offered", at })),
      ...leave.map((at): Mark => ({ kind: "blocker", at })),
    ],
    panels: () => (leave.length > 0 ? [end, changes(moves, 0, "Who moves, from the room as it is")] : [end]),
    legend: {
      person: "a person's seat",
      table: "empty seat",
      wall: "partition",
      offered: "a free seat of the plan",
      blocker: "must get up",
      ...(free.length > 0 && { numbered: "moves to the seat with the same number" }),
    },
    labels,
    proposal: cells,
  };
}
