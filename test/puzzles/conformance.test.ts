// What every puzzle in the registry owes the rest of the project.

import { describe, expect, it } from "vitest";
import { draw, generate, solve, solveAll } from "../../lib/index.ts";
import { PUZZLES, requirePuzzle } from "../../lib/puzzles/index.ts";

describe.each(PUZZLES)("$id", (puzzle) => {
  const { id, examples } = puzzle;

  it("gives one answer from a checked board, however often it is solved or explained", () => {
    for (const board of examples) {
      const checked = puzzle.check(board);
      const { answer } = puzzle.solve(checked);
      const explained = puzzle.explain(checked);
      puzzle.mismatch?.(checked, "?");
      expect([explained.answer, puzzle.solve(checked).answer]).toEqual([answer, answer]);
      expect(puzzle.explain(checked)).toEqual(explained);
    }
  });

  it("tells its story in any order", () => {
    const checked = puzzle.check(examples[0]);
    const story = puzzle.story(checked, puzzle.explain(checked));
    const steps = Array.from({ length: story.steps + 1 }, (_, step) => step);
    expect(steps.toReversed().map((step) => story.scene(step))).toEqual(
      steps.map((step) => story.scene(step)).reverse(),
    );
  });

  it.each(Object.entries({ solve, draw }))("honours a deadline in %s", (_, use) => {
    expect(() => use(id, examples[0], { deadline: Date.now() - 1 })).toThrow("Time ran out");
  });

  it("reads back what it generates", () => {
    const records = solveAll(JSON.stringify(generate(id, { count: 4 })));
    expect(records.map(({ matches }) => matches)).toEqual([true, true, true, true]);
  });

  it("has one name for its usual rules, and refuses a rule that it does not have", () => {
    const usual = Object.entries(puzzle.rules).map(([name, rule]) => `, ${name} = ${rule.usual}`);
    expect(requirePuzzle(`${id}${usual.join("")}`.toUpperCase()).name).toBe(id);
    expect(solveAll(JSON.stringify(examples[0]), { puzzle: `${id},colour=red` })[0].error.code).toBe("bad-option");
  });
});
