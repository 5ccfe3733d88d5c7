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
import { LIBRARY } from "./library.ts";
import type { Figure } from "./measure.ts";
import { SEARCHES } from "./searches.ts";

const ALL = [...LIBRARY, ...SEARCHES, ...COMMAND_LINE, ...FUNCTIONS];

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, one: { type: "string" } },
  allowPositionals: true,
});

const isMet = ({ value, atLeast = 0, atMost = value }: Figure): boolean => value >= atLeast && value <= atMost;

function describe(figure: Figure): string {
  const { value, unit, atLeast, atMost, detail } = figure;
  const target = atLeast ? `≥ ${atLeast}` : atMost ? `≤ ${atMost}` : "";
  const verdict = isMet(figure) ? target : `${target} MISSED`;
  return String(Number(value.toPrecision(3))).padStart(6) + unit.padEnd(42) + verdict.padEnd(15) + detail;
}

async function runOne(index: number): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-bench-"));
  try {
    const figures = await ALL[index].run(new Random(Number(values.seed), 0), folder);
    for (const [i, figure] of figures.entries())
      console.log(`${(i > 0 ? "" : ALL[index].name).padEnd(56)}${describe(figure)}`);
    if (!figures.every(isMet)) process.exitCode = 1;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

function runAll(filter: string): void {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, seed ${values.seed}`);
  const hasMinio = !spawnSync("minio", ["--version"]).error;
  for (const [index, measurement] of ALL.entries()) {
    if (!measurement.name.includes(filter)) continue;
    const args = [...process.execArgv, process.argv[1], "--seed", values.seed, "--one", String(index)];
    if (!hasMinio && FUNCTIONS.includes(measurement))
      console.log(`${measurement.name.padEnd(56)}not measured: minio is not on the PATH`);
    else if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}

if (values.one) await runOne(Number(values.one));
else runAll(positionals.join(" "));
