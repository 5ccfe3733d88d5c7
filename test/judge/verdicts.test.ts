import { describe, expect, it } from "vitest";
import { solve, suite } from "../../lib/index.ts";
import { grade } from "../../lib/judge/grade.ts";
import { Hunt } from "../../lib/judge/hunt.ts";
import { requireProblem } from "../../lib/judge/index.ts";
import { PUZZLE_IDS } from "../support/fixtures.ts";
import { SOLUTIONS } from "../support/planted.ts";

/** `load` gives a function from the boards of a call to their answers, with globals of its own. */
function submissionOf({ boardsPerCall }, load) {
  let solution = load();
  return {
    boardsPerCall,
    async call(boards, { fresh }) {
      if (fresh) solution = load();
      const answers = solution(boards);
      return { kind: "answer", value: boardsPerCall ? answers : answers[0], ms: 0 };
    },
  };
}

function hunt(puzzle, load) {
  const problem = requireProblem(puzzle);
  return new Hunt(problem, submissionOf(problem, load), 1000).run(1, 60, () => {});
}

const gradeOn = (puzzle, tests, load) =>
  grade(requireProblem(puzzle), submissionOf(requireProblem(puzzle), load), tests, 1000);

describe.each(PUZZLE_IDS)("the known mistakes of %s", (puzzle) => {
  const tests = suite(puzzle);

  it.each(requireProblem(puzzle).mistakes)("$name is named in a grade", async (mistake) => {
    const { verdict, mistake: named } = await gradeOn(puzzle, tests, () => mistake.answers);
    expect([verdict, named.name]).toEqual(["wrong", mistake.name]);
  });
});

it("names a known mistake after a hunt, and none for a mistake that is not known", async () => {
  const [known] = requireProblem("blocks").mistakes;
  expect((await hunt("blocks", () => known.answers)).mistake).toBe(known);
  const { failure, mistake } = await hunt("blocks", () => (boards) => [
    SOLUTIONS.blocks(boards[0], "closes up empty columns"),
  ]);
  expect([failure.call.verdict, mistake]).toEqual(["wrong", undefined]);
});

it.each([[(n) => String(n)], [(n) => [n]], [(n) => n + 0.5], [() => null]])("takes %s for no number", async (spoil) => {
  const load = () => (boards) => [spoil(solve("blocks", boards[0]).answer)];
  expect(await gradeOn("blocks", suite("blocks"), load)).toMatchObject({ verdict: "wrong", passed: 0 });
});

/** Adds each answer to the last, as a global that is never reset does. */
const stale = (puzzle, start) => () => {
  let total = start;
  return ([board]) => {
    total += solve(puzzle, board).answer;
    return [total];
  };
};

it("finds stale globals in sichuan, with both boards", async () => {
  const { failure } = await hunt("sichuan", stale("sichuan", ""));
  expect([failure.earlier.length, failure.earlier[0][0].join(""), failure.call.boards[0].join("")]).toEqual([
    1,
    "AA",
    "AA",
  ]);
  expect((await gradeOn("sichuan", suite("sichuan"), stale("sichuan", ""))).mistake.name).toBe("stale-globals");
});

it("gives blocks fresh globals", async () => {
  expect((await hunt("blocks", stale("blocks", 0))).failure).toBeUndefined();
  expect(await gradeOn("blocks", suite("blocks"), stale("blocks", 0))).toEqual({ verdict: "right", passed: 30 });
});

it("blames the letter that stands for an empty cell, and hunts on without it", async () => {
  const { answers } = requireProblem("blocks").mistakes.find(({ name }) => name === "x-for-empty");
  expect(await hunt("blocks", () => answers)).toMatchObject({ boards: 60, ofLetters: [{ letter: "X" }] });
  const { failure, ofLetters } = await hunt("blocks", () => (boards) => [answers(boards)[0] % 256]);
  expect([failure.call.expected[0] >= 256, ofLetters[0].letter]).toEqual([true, "X"]);
});

it("counts each test once when the rooms do not fill the last call", async () => {
  const tests = suite("distancing").slice(0, 7);
  const safe = tests.filter(({ expected }) => expected === 1).length;
  expect(await gradeOn("distancing", tests, () => (rooms) => rooms.map(() => 1))).toMatchObject({ passed: safe });
});
