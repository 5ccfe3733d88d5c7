import { expect, it } from "vitest";
import { gridsolve } from "../support/cli.ts";
import { temporaryFolder, write } from "../support/fixtures.ts";
import { holdAgainstAllOrders } from "../support/shisen.ts";

it("agrees on thousands of deals with a search of all orders of moves", () => holdAgainstAllOrders(10, 5000), 300_000);

it("checks a pack of 1,000 levels, and shows a person how far it is", async () => {
  const { stdout: pack } = await gridsolve(["generate", "shisen", "--count", "1000"]);
  const env = { NODE_OPTIONS: "--import data:text/javascript,process.stderr.isTTY=true" };
  const file = write(temporaryFolder(), "pack.jsonl", pack);
  expect(await gridsolve(["solve", "--expect", "solvable", file], { env })).toEqual({
    status: 0,
    stdout: "SOLVABLE\n".repeat(1000),
    stderr: expect.stringMatching(/\] \d\d?% \d+ boards/),
  });
});
