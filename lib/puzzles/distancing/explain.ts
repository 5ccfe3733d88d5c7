import { checkDeadline } from "../../errors.ts";
import { type Floor, floorOf, peopleOn } from "../../room/floor.ts";
import { Walks } from "../../room/walks.ts";
import { type Position, positionOf } from "../board.ts";
import type { Explained } from "../puzzle.ts";
import { type Room, solve } from "./solver.ts";

export interface Violation {
  people: [Position, Position];
  /** The cells next to the first that lead to the second, each of which would need a partition. None if they touch. */
  via: Position[];
}

export interface Explanation {
  violations: Violation[];
}

export function explain(room: Room, deadline?: number): Explained<0 | 1, Explanation> {
  const { answer } = solve(room, deadline);
  const floor = floorOf(room.given);
  const walks = new Walks(floor);
  const violations: Violation[] = [];
  for (const person of answer === 0 ? peopleOn(floor) : []) {
    violations.push(...violationsFrom(person, floor, walks, room.distance));
    checkDeadline(deadline);
  }
  return { answer, explanation: { violations } };
}

/** With those who come later in reading order. Someone who sits between two people is the one who is too close. */
function violationsFrom(person: number, { cols, cells }: Floor, walks: Walks, distance: number): Violation[] {
  const steps = walks.stepsFrom(person);
  const ways = steps.filter((step) => cells[step] !== "P");
  const reach = ways.map((way) => walks.within([way], distance - 1, "P"));
  const others = new Set(steps.concat(...reach).filter((cell) => cell > person && cells[cell] === "P"));
  return [...others]
    .sort((a, b) => a - b)
    .map((other) => {
      const via = steps.includes(other) ? [] : ways.filter((_, i) => reach[i].includes(other));
      return {
        people: [positionOf(person, cols), positionOf(other, cols)],
        via: via.map((at) => positionOf(at, cols)),
      };
    });
}
