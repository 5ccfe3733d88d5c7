// Calls a JavaScript solution. A new context gives it fresh globals. See ../function-runner.ts.
//
// It runs in a worker, whose stack can be large. Calls come on descriptor 3, so that the script's own reading of
// standard input finds it empty.

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { inspect } from "node:util";
import { createContext, runInContext, type Script } from "node:vm";
import { isMainThread, Worker } from "node:worker_threads";
import { statementsOf } from "./statements.ts";

const STACK_MB = 256;
const [copy, file, mark, takes] = process.argv.slice(2);

/** A function called `solution`, a method of that name on a class or an object, or the module's export. */
const SOLUTION_FINDER = `(names) => {
  const holders = [module.exports, ...names.map((name) => { try { return eval(name); } catch {} })];
  if (typeof solution === "function") return (...args) => solution(...args);
  const owner = holders.find((holder) => typeof holder?.solution === "function");
  if (owner) return (...args) => owner.solution(...args);
  const Type = holders.find((holder) => typeof holder?.prototype?.solution === "function");
  if (Type) return (...args) => new Type().solution(...args);
  if (typeof module.exports === "function") return module.exports;
}`;

const nothing = (): void => {};
const NODE_GLOBALS = { structuredClone, performance, Buffer, URL, TextDecoder, TextEncoder, setTimeout: nothing };
const quietProcess = Object.create(process, {
  stdout: { value: { write: nothing } },
  exit: {
    value: () => {
      throw new Error("The solution called process.exit.");
    },
  },
});
const requireBeside = createRequire(file);
let passedOver: unknown[] = [];

/** Gives a function that takes the arguments as JSON, so that the arrays are the context's own. */
function load(statements: Script[], names: string[]): (args: string) => unknown {
  for (const loaded of Object.keys(requireBeside.cache)) {
    if (!loaded.includes("node_modules")) delete requireBeside.cache[loaded];
  }
  const module = { exports: {} };
  const console = new Proxy({}, { get: () => nothing });
  const own = {
    module,
    exports: module.exports,
    require: requireBeside,
    __filename: file,
    __dirname: path.dirname(file),
  };
  const context = createContext({ ...NODE_GLOBALS, ...own, console, process: quietProcess });
  passedOver = [];
  for (const statement of statements) {
    try {
      statement.runInContext(context, { displayErrors: false });
    } catch (error) {
      passedOver.push(error);
    }
  }
  const run = (code: string) => runInContext(code, context, { filename: "gridsolve-driver" });
  const solution = run(SOLUTION_FINDER)(names);
  if (!solution) throw "There is no function called solution.";
  return (args) => solution(...run("JSON.parse")(args));
}

function* calls(): Generator<string[][]> {
  const buffer = Buffer.alloc(2 ** 16);
  let text = "";
  for (let size = fs.readSync(3, buffer); size > 0; size = fs.readSync(3, buffer)) {
    text += buffer.toString("utf8", 0, size);
    if (!text.endsWith("\n")) continue;
    yield text
      .trimEnd()
      .split(" ")
      .map((word) => word.split(","));
    text = "";
  }
}

/** What JSON would hide, such as NaN or a promise, is written as JavaScript shows it. */
function replyFor(answer: unknown): string {
  if (Array.isArray(answer) || ArrayBuffer.isView(answer)) return `[${Array.from(answer as unknown[], replyFor)}]`;
  return typeof answer === "string"
    ? JSON.stringify(answer)
    : inspect(answer, { breakLength: Number.POSITIVE_INFINITY });
}

function describe(error: unknown): string {
  const lines = String((error as Error | undefined)?.stack ?? error).split("\n");
  return lines.filter((line) => !/^\s+at .*(?:node:|gridsolve-driver|dist.cli.drivers)/.test(line)).join("\n");
}

function serve(): void {
  const source = fs.readFileSync(copy, "utf8");
  const names = Array.from(source.matchAll(/\b(?:class|const|let|var|function)\s+([\p{L}\w$]+)/gu), ([, name]) => name);
  const statements = statementsOf(source, path.basename(file));
  let solution = load(statements, names);
  fs.writeSync(1, `\n${mark}\n`);
  for (const [[start], ...boards] of calls()) {
    if (start === "fresh") solution = load(statements, names);
    const args = takes === "list" ? [boards] : [boards[0].length, boards[0][0].length, boards[0]];
    fs.writeSync(1, `\n${mark}${replyFor(solution(JSON.stringify(args)))}\n`);
  }
}

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url), {
    argv: process.argv.slice(2),
    resourceLimits: { stackSizeMb: STACK_MB },
    stdout: true,
    stderr: true,
  });
  worker.on("exit", (status) => process.exit(status));
} else {
  try {
    serve();
  } catch (error) {
    fs.writeSync(2, [error, ...passedOver].map(describe).join("\n\nBefore that, at the top of the file:\n"));
  }
  process.exit(1);
}
