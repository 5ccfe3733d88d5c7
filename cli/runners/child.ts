// The user's program as a child process that can always be ended, with whatever it started.

import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { constants } from "node:os";
import type { Writable } from "node:stream";
import { UsageError } from "../terminal.ts";

/** Debugging output can be endless, so only this much of the end of each stream is kept. */
const KEPT_LENGTH = 2 ** 18;
const HAS_GROUPS = process.platform !== "win32";

const living = new Set<Child>();
process.on("exit", () => {
  for (const child of living) child.kill();
});
// A child has its own process group, out of Ctrl-C's reach. Exiting ends it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

export interface Command {
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** The descriptor on which it takes its input. With 3, its standard input is empty. */
  inputFd?: 0 | 3;
}

/** The program is not there, or cannot be started. */
export class NoProgram extends UsageError {}

export class Child {
  /** The end of its standard output, and of its standard error. */
  output = "";
  errors = "";
  readonly input: Writable;
  /** Resolves with how it ended, as in "status 1", or with nothing for status 0. */
  readonly ended: Promise<string | undefined>;
  onOutput = (): void => {};
  readonly #process: ChildProcess;

  constructor({ args: [program, ...args], cwd, env, inputFd = 0 }: Command) {
    const stdio: StdioOptions = inputFd === 0 ? "pipe" : ["ignore", "pipe", "pipe", "pipe"];
    const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio, detached: HAS_GROUPS });
    this.#process = child;
    living.add(this);
    this.input = (child.stdio[inputFd] as Writable).on("error", () => {});
    child.stdout?.setEncoding("utf8").on("data", (text) => {
      this.output = (this.output + text).slice(-KEPT_LENGTH);
      this.onOutput();
    });
    child.stderr?.setEncoding("utf8").on("data", (text) => {
      this.errors = (this.errors + text).slice(-KEPT_LENGTH);
    });
    this.ended = new Promise((resolve, reject) => {
      child.on("error", ({ code }: NodeJS.ErrnoException) => {
        const cause =
          code === "ENOENT" ? "was not found. Install it, or put it on the PATH" : `cannot be run (${code})`;
        reject(new NoProgram(`${program} ${cause}.`));
      });
      child.on("exit", () => this.kill());
      child.on("close", (status, signal) => resolve(signal ?? (status ? `status ${status}` : undefined)));
    });
  }

  kill(): void {
    const { pid } = this.#process;
    if (!living.delete(this) || pid === undefined) return;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}

export const LATE = Symbol("late");

export async function within<T>(ms: number, work: Promise<T>): Promise<T | typeof LATE> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<typeof LATE>((resolve) => (timer = setTimeout(resolve, ms, LATE)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

interface Ended {
  ending: Awaited<Child["ended"]> | typeof LATE;
  output: string;
  errors: string;
}

/** Runs a program to its end, or until it is late. */
export async function runToEnd(command: Command, input: string, timeoutMs: number): Promise<Ended> {
  const child = new Child(command);
  child.input.end(input);
  const ending = await within(timeoutMs, child.ended).finally(() => child.kill());
  return { ending, output: child.output, errors: child.errors };
}
