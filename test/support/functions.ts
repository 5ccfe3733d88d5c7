import { type ChildProcess, fork } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { buildSync } from "esbuild";
import { awsEnvironment } from "./s3.ts";

interface Outcome {
  id: number;
  value: unknown;
  error?: string;
  loadMs: number;
  ms: number;
  peakBytes: number;
}

/** A built bundle in a process of its own, copied to where no `node_modules` is in reach. */
export class RunningFunction {
  /** The time to load the bundle, the last invocation's time, and the process's peak memory so far. */
  usage = { loadMs: 0, ms: 0, peakBytes: 0 };
  #output = "";
  #calls = 0;
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (outcome: Partial<Outcome>) => void>();

  constructor(folder: string, endpoint: string, bucket: string, settings: Record<string, string> = {}) {
    const copy = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-function-"));
    fs.cpSync(folder, copy, { recursive: true });
    const env = { ...awsEnvironment(endpoint), BUCKET: bucket, ...settings };
    const options = { env, cwd: copy, execArgv: [], stdio: ["ignore", "pipe", "inherit", "ipc"] as never };
    this.#child = fork(path.resolve("test/support/function-host.mjs"), [path.join(copy, "index.js")], options);
    this.#child.stdout?.on("data", (text) => (this.#output += text));
    this.#child.on("message", (outcome: Outcome) => {
      this.usage = outcome;
      this.#waiting.get(outcome.id)?.(outcome);
      this.#waiting.delete(outcome.id);
    });
    this.#child.on("exit", () => {
      fs.rmSync(copy, { recursive: true, force: true });
      for (const settle of this.#waiting.values()) settle({ error: "The process ended." });
    });
  }

  get logs(): Record<string, unknown>[] {
    return this.#output
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  invoke(event: unknown, timeoutMs = 900_000): Promise<unknown> {
    const id = ++this.#calls;
    this.#child.send({ id, event, timeoutMs });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ value, error }) => (error ? reject(new Error(error)) : resolve(value)));
    });
  }

  kill(): void {
    this.#child.kill("SIGKILL");
  }
}

/** The size of the files that a bundle loads before its first event. */
export function bytesLoadedAtStart(folder: string): number {
  const { metafile } = buildSync({
    entryPoints: [path.join(folder, "index.js")],
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const loaded = new Set([path.join(folder, "index.js")]);
  for (const file of loaded) {
    for (const { path, kind, external } of metafile.inputs[file].imports) {
      if (kind === "import-statement" && !external) loaded.add(path);
    }
  }
  return [...loaded].reduce((bytes, file) => bytes + metafile.inputs[file].bytes, 0);
}
