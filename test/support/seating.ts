// Seating as plainly as it can be said, on packed rows.

import fc from "fast-check";
import { expect } from "vitest";
import { solve } from "../../lib/index.ts";

/** Steps between every two cells, round partitions. */
function stepsIn(room) {
  const cols = room[0].length;
  const cells = [...room.join("")];
  const apart = (a, b) => Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
  const steps = cells.map((one, a) =>
    cells.map((other, b) => (apart(a, b) === 1 && one !== "X" && other !== "X" ? 1 : 99)),
  );
  for (const via of cells.keys()) {
    for (const from of steps) for (const to of cells.keys()) from[to] = Math.min(from[to], from[via] + steps[via][to]);
  }
  return steps;
}

const cellsWith = (room, kinds) => [...room.join("")].flatMap((cell, at) => (kinds.includes(cell) ? at : []));

export function pairsTooClose(room, distance) {
  const [steps, people] = [stepsIn(room), cellsWith(room, "P")];
  return people.flatMap((a) => people.filter((b) => b > a && steps[a][b] <= distance)).length;
}

/** The most kept, and then the most seated, over all safe subsets of the seats. */
function bestOfAll(room, distance, staying) {
  const steps = stepsIn(room);
  const best = ([seat, ...rest]) => {
    if (seat === undefined) return 0;
    const worth = staying.includes(seat) ? 1001 : 1;
    return Math.max(best(rest), worth + best(rest.filter((other) => steps[seat][other] > distance)));
  };
  const worth = best(cellsWith(room, "OP"));
  return { kept: Math.floor(worth / 1000), answer: worth % 1000 };
}

export const halls = (rows, cols) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: rows }),
      fc.integer({ min: 1, max: cols }),
      fc.constantFrom("O", "OOOOX.P", "OOPPX", "PPPO."),
    )
    .chain(([height, width, cells]) => {
      const row = fc.string({ unit: fc.constantFrom(...cells), minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .filter((room) => /[OP]/.test(room.join()));

export const seatingRules = fc.record({
  distance: fc.integer({ min: 1, max: 4 }),
  seated: fc.constantFrom("stay", "free"),
});

/** Solves the room, and checks that the plan is safe and is what the record says. */
export function checkedPlan(room, { distance, seated = "stay" }) {
  const solution = solve(`seating,distance=${distance},seated=${seated}`, room, { explain: true });
  const { plan, leave, free } = solution.explanation;
  const changed = room.map((row) => [...row]);
  for (const [r, c] of leave) changed[r][c] = changed[r][c] === "P" ? "O" : "?";
  for (const [r, c] of free) changed[r][c] = changed[r][c] === "O" ? "P" : "?";
  expect(changed.map((row) => row.join(""))).toEqual(plan);
  expect(solve(`distancing,distance=${distance}`, plan).answer).toBe(1);
  expect(cellsWith(plan, "P").length).toBe(solution.answer);
  return solution;
}

export function holdAgainstAllSubsets(rows, cols, numRuns) {
  const property = fc.property(halls(rows, cols), seatingRules, (room, rules) => {
    const { answer, proven, explanation } = checkedPlan(room, rules);
    const staying = rules.seated === "stay" ? cellsWith(room, "P") : [];
    const kept = staying.filter((seat) => explanation.plan.join("")[seat] === "P").length;
    expect({ kept, answer, proven }).toEqual(bestOfAll(room, rules.distance, staying));
    expect(pairsTooClose(explanation.plan, rules.distance)).toBe(0);
  });
  fc.assert(property, { numRuns });
}
