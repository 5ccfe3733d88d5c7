// The user's program as a child process that can always be ended, with whatever it started.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { UsageError } from "../terminal.ts";

/** Debugging output can be endless, so only this much of each stream is kept. */
const KEPT_LENGTH = 2 ** 16;
const HAS_GROUPS = process.platform !== "win32";

const living = new Set<Child>();
process.on("exit", () => {
  for (const child of living) child.kill();
});

export class Child {
  /** The end of its standard output. */
  output = "";
  /** Resolves with how it ended, as in "status 1", or with nothing for status 0. */
  readonly ended: Promise<string | undefined>;
  onOutput = (): void => {};
  #errors = "";
  readonly #process: ChildProcessWithoutNullStreams;

  constructor([program, ...args]: string[], cwd?: string) {
    const child = spawn(program, args, { cwd, detached: HAS_GROUPS });
    this.#process = child;
    living.add(this);
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text) => {
      this.output = (this.output + text).slice(-KEPT_LENGTH);
      this.onOutput();
    });
    child.stderr.setEncoding("utf8").on("data", (text) => (this.#errors = (this.#errors + text).slice(-KEPT_LENGTH)));
    this.ended = new Promise((resolve, reject) => {
      child.on("error", (error: NodeJS.ErrnoException) => {
        const cause =
          error.code === "ENOENT"
            ? "was not found. Install it, or put it on the PATH"
            : `cannot be run (${error.code})`;
        reject(new UsageError(`${program} ${cause}.`));
      });
      child.on("exit", () => this.kill());
      child.on("close", (status, signal) => resolve(signal ?? (status ? `status ${status}` : undefined)));
    });
  }

  get stdin(): NodeJS.WritableStream {
    return this.#process.stdin;
  }

  /**
   * What it wrote to standard error, without the frames of the driver and the runtime, and with a long middle left
   * out.
   */
  get errors(): string {
    const lines = this.#errors
      .split("\n")
      .filter((line) => line.trim() && !/driver|evalmachine|node:|java\.base\/|^Node\.js/i.test(line));
    return (lines.length > 24 ? [...lines.slice(0, 12), "…", ...lines.slice(-8)] : lines).join("\n");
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
