import { mistakesPassing } from "../../lib/judge/calls.ts";
import { requireProblem } from "../../lib/judge/index.ts";
import { count, printable } from "../../lib/words.ts";
import { EXIT, exitWith } from "../terminal.ts";
import { readTests } from "../tests.ts";

export async function checkCommand(puzzle: string, folder: string): Promise<void> {
  const problem = requireProblem(puzzle);
  const { allowed, flaws } = await readTests(problem, folder);
  const lines = flaws.map(({ message }) => message);
  if (flaws.length > 0) exitWith(EXIT.failed);
  lines.push(
    `${count(allowed.length, "test")} that the contest allows; ${flaws.length > 0 ? count(flaws.length, "fault") : "every answer is right"}.`,
  );

  const passing = mistakesPassing(
    problem,
    allowed.map(({ board }) => board),
  );
  const known = count(problem.mistakes.length, "known mistake");
  if (passing.length === 0) lines.push(`They catch all ${known}.`);
  else {
    lines.push(
      `They let ${passing.length} of the ${known} through:`,
      ...passing.map(({ name, advice }) => `  ${name}: ${advice}`),
    );
    lines.push(`\`gridsolve generate ${puzzle} --suite --out FOLDER\` adds tests that catch them.`);
  }
  console.log(lines.map(printable).join("\n"));
}
