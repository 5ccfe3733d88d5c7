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
/** How far a ratio may move from run to run. */
const NOISE = 0.15;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, one: { type: "string" } },
  allowPositionals: true,
});

function verdictOn({ value, atLeast, atMost, failsAt }: Figure): "" | "MISSED" | "FAILED" {
  if (atLeast !== undefined && value < atLeast) return value < (failsAt ?? atLeast * (1 - NOISE)) ? "FAILED" : "MISSED";
  if (atMost !== undefined && value > atMost) return value > (failsAt ?? atMost * (1 + NOISE)) ? "FAILED" : "MISSED";
  return "";
}

function describe(figure: Figure): string {
  const { value, unit, atLeast, atMost, detail } = figure;
  const target = atLeast ? `≥ ${atLeast}` : atMost && `≤ ${atMost}`;
  const verdict = `${target ?? ""} ${verdictOn(figure)}`;
  return String(Number(value.toPrecision(3))).padStart(6) + unit.padEnd(42) + verdict.padEnd(15) + detail;
}

async function runOne(index: number): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-bench-"));
  try {
    const figures = await ALL[index].run(new Random(Number(values.seed), 0), folder);
    for (const [i, figure] of figures.entries()) {
      console.log(`${(i > 0 ? "" : ALL[index].name).padEnd(56)}${describe(figure)}`);
    }
    if (figures.some((figure) => verdictOn(figure) === "FAILED")) process.exitCode = 1;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

function runAll(filter: string): void {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, seed ${values.seed}`);
  for (const [index, { name, needs }] of ALL.entries()) {
    if (!name.includes(filter)) continue;
    const args = [...process.execArgv, process.argv[1], "--seed", values.seed, "--one", String(index)];
    const lacksProgram = needs !== undefined && spawnSync(needs, ["--version"]).error;
    if (lacksProgram) console.log(`${name.padEnd(56)}not measured: it needs ${needs}`);
    else if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}

if (values.one) await runOne(Number(values.one));
else runAll(positionals.join(" "));
