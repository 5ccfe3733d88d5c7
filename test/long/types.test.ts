import path from "node:path";
import { expect, it } from "vitest";
import { run } from "../support/cli.ts";
import { temporaryFolder, write } from "../support/fixtures.ts";

const RIGHT = [
  'solve("shisen,gravity=down,bends=1,effort=30,empty=-1,outside=false", board).answer === "SOLVABLE"',
  'solve(" Seating , Distance=3", board)',
  'solve(17679, board), solve("17679", board), solve(text, board)',
  `solve(\`shisen,gravity=\${text}\`, board), solve(\`shisen,\${text}\`, board), solve(\`seating,effort=\${1 + 1}\`, board)`,
  'solveAll(text, { puzzle: "shisen", explain: true }).map((record) => record.error ?? record.explanation.moves[0].path)',
  'solveAll(text, { puzzle: "blocks" }).map((record) => record.error ?? record.explanation?.rounds)',
  "solveAll(text) satisfies BoardRecord[], solveAll(text, {} as RecordOptions)",
  'generate("seating,distance=3", { people: 5, partitions: 5 }), generate(text, { faces: 1, pairs: 1, kinds: 1, rounds: 1 })',
];

const WRONG = [
  'solve("shisn", board)',
  'solve("shisen,gravty=down", board)',
  'solve("shisen,gravity=sideways", board)',
  'solve("shisen,gravity", board)',
  'solve("seating,distance=far", board)',
  'solve("blocks,gravity=down", board)',
  'solve("blocks", board, { explian: true })',
  'solveAll(text, { puzzle: "shisen,gravty=down" })',
  'solveAll(text, { puzle: "shisen" })',
  'solveAll(text, { puzzle: "blocks", explain: true }).map((record) => record.error ?? record.explanation.moves)',
  'solveStream([], { puzzle: "seating,seated=no" })',
  'read(text, { puzzle: "seatng" })',
  'draw("distancing,distanse=3", board)',
  'generate("blocks", { cuont: 5 })',
  'generate("shisen,bends=3")',
  'suite("bloks")',
];

it("compiles right names, rules and options, and no misspelt one", async () => {
  const cwd = temporaryFolder();
  const head = `import { type BoardRecord, type RecordOptions, draw, generate, read, solve, solveAll, solveStream, suite } from "${path.resolve("lib/index.ts")}"; declare const board: string[], text: string;`;
  const lines = [head, ...RIGHT, ...WRONG];
  write(cwd, "usage.ts", lines.join(";\n"));
  const flags = ["--strict", "--noEmit", "--module", "preserve", "--allowImportingTsExtensions", "--skipLibCheck"];
  const { stdout } = await run(path.resolve("node_modules/.bin/tsc"), [...flags, "usage.ts"], { cwd });
  const refused = [...stdout.matchAll(/^usage\.ts\((\d+)/gm)].map(([, line]) => lines[line - 1]);
  expect([...new Set(refused)], stdout).toEqual(WRONG);
});
