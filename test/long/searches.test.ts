import { expect, it } from "vitest";
import { buildBoard } from "../../lib/puzzles/generator.ts";
import { Random } from "../../lib/puzzles/random.ts";
import { gridsolve } from "../support/cli.ts";
import { temporaryFolder, write } from "../support/fixtures.ts";
import { checkedPlan, holdAgainstAllSubsets } from "../support/seating.ts";
import { holdAgainstAllOrders } from "../support/shisen.ts";

it("agrees on thousands of deals with a search of all orders of moves", () => holdAgainstAllOrders(10, 5000), 300_000);

it("checks a pack of 1,000 levels, and shows a person how far it is", async () => {
  const { stdout: pack } = await gridsolve(["generate", "shisen", "--count", "1000"]);
  const slowTerminal = "process.stderr.isTTY=true;globalThis.now=0;Date.now=()=>now+=20";
  const env = { NODE_OPTIONS: `--import data:text/javascript,${slowTerminal}` };
  const file = write(temporaryFolder(), "pack.jsonl", pack);
  expect(await gridsolve(["solve", "--expect", "solvable", file], { env })).toEqual({
    status: 0,
    stdout: "SOLVABLE\n".repeat(1000),
    stderr: expect.stringMatching(/\] \d\d?% \d+ boards/),
  });
});

it("agrees on thousands of rooms with a search of all subsets", () => holdAgainstAllSubsets(5, 6, 2000), 300_000);

it.each([17, 23, 31, 32, 44, 58, 70])("reaches the published optimum in an empty room of side %i", (side) => {
  const { answer, atMost = answer } = checkedPlan(Array(side).fill("O".repeat(side)), { distance: 2 });
  expect([answer, atMost >= answer]).toEqual([Math.ceil(side ** 2 / 5), true]);
});

it.each([1, 2, 3, 4])("plans a hall of 200×200 safely at distance %i, with a bound near the plan", (distance) => {
  const random = new Random(distance, 0);
  const hall = buildBoard(200, 200, true, () => random.pick(`${"O".repeat(90)}XXXXXXXXPP`));
  const { answer, atMost = answer } = checkedPlan(hall, { distance });
  expect(atMost / answer).toBeLessThan(1.2);
});
