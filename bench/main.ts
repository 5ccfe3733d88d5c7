// npm run bench -- [--seed N] [part of a name]
//
// It is bundled and run by plain Node: under a TypeScript loader, the code being timed runs a fifth slower.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Random } from "../lib/puzzles/random.ts";
import { COMMAND_LINE } from "./command-line.ts";
import { FUNCTIONS } from "./functions.ts";
import { JUDGING } from "./judging.ts";
import { LIBRARY } from "./library.ts";
import type { Figure } from "./measure.ts";
import { PAGE } from "./page.ts";
import { SEARCHES } from "./searches.ts";

const ALL = [...LIBRARY, ...SEARCHES, ...COMMAND_LINE, ...JUDGING, ...PAGE, ...FUNCTIONS];
const MOST_TRIES = 3;
/** An exit status apart from the 1 of a wrong answer, which gets no second try. */
const MISSED = 3;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, one: { type: "string" } },
  allowPositionals: true,
});

const isMet = ({ value, atLeast = 0, atMost = value }: Figure): boolean => value >= atLeast && value <= atMost;

function describe(figure: Figure): string {
  const { value, unit, atLeast, atMost, goal, detail } = figure;
  const target = atLeast ? `≥ ${atLeast}` : atMost ? `≤ ${atMost}` : "";
  const verdict = isMet(figure) ? target : `${target} MISSED`;
  return (
    String(Number(value.toPrecision(3))).padStart(6) +
    unit.padEnd(42) +
    verdict.padEnd(15) +
    detail +
    (goal ? `; the goal is ${goal}` : "")
  );
}

async function runOne(index: number): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-bench-"));
  try {
    const figures = await ALL[index].run(new Random(Number(values.seed), 0), folder);
    for (const [i, figure] of figures.entries()) {
      console.log(`${(i > 0 ? "" : ALL[index].name).padEnd(56)}${describe(figure)}`);
    }
    if (!figures.every(isMet)) process.exitCode = MISSED;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

function runAll(filter: string): void {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, seed ${values.seed}`);
  for (const [index, { name, needs }] of ALL.entries()) {
    if (!name.includes(filter)) continue;
    if (needs && spawnSync(needs, ["--version"]).error) {
      console.log(`${name.padEnd(56)}not measured: it needs ${needs}`);
    } else if (!holds(index)) process.exitCode = 1;
  }
}

/** A busy machine can spoil a ratio, so one that misses is measured again. Every try is printed. */
function holds(index: number): boolean {
  const args = [...process.execArgv, process.argv[1], "--seed", values.seed, "--one", String(index)];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
    if (status !== MISSED) return status === 0;
  }
  return false;
}

if (values.one) await runOne(Number(values.one));
else runAll(positionals.join(" "));
