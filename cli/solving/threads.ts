// Who does a task: this thread, or one of the others, which are started only once the work has proved long.

import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isTimedOut } from "../../lib/errors.ts";
import { shipped } from "../files.ts";
import { Pool } from "../threads/pool.ts";
import type { Report } from "./report.ts";
import { carryOut, type Task } from "./task.ts";

const CORES = availableParallelism();
/** One reader cannot keep more busy with quick boards, and each costs memory. */
const MOST_FOR_RUNS = Math.min(CORES - 1, 7);
/** About what it takes to start a thread. */
const LONG_MS = 30;
/** A search that takes longer here is begun again on another thread, so that those after it need not wait. */
const LONGEST_SEARCH_HERE_MS = 250;
/** Enough that a thread never waits for its next task. */
const TASKS_A_THREAD = 4;

/** An async function cannot give a promise without waiting for it. */
export interface Handed {
  report: Promise<Report>;
}

export class Threads {
  readonly #pool = new Pool<Task, Report>(shipped("dist/cli/solver.js"), { size: CORES, depth: TASKS_A_THREAD });
  #msHere = 0;

  /** This thread reads, and takes the runs that no other has room for. */
  async handRun(task: Task): Promise<Handed> {
    if (this.#msHere > LONG_MS) {
      this.#pool.startUpTo(MOST_FOR_RUNS);
      await nextTurn();
    }
    return { report: this.#pool.hasRoom ? this.#pool.run(task) : Promise.resolve(this.#here(task)) };
  }

  /** A search may take seconds, and so this thread soon only hands them out. */
  async handSearch(task: Task): Promise<Handed> {
    const report = this.#msHere <= LONG_MS || CORES === 1 ? await this.#searchHere(task) : undefined;
    if (report) return { report: Promise.resolve(report) };
    this.#pool.startUpTo(CORES);
    await this.#pool.untilAllAreTaken();
    return { report: this.#pool.run(task) };
  }

  stop(): void {
    this.#pool.stop();
  }

  /** The answers so far are printed first, where Ctrl-C cannot lose them. */
  async #searchHere(task: Task): Promise<Report | undefined> {
    await nextTurn();
    const deadline = CORES > 1 ? Date.now() + LONGEST_SEARCH_HERE_MS : undefined;
    try {
      return this.#here({ ...task, format: { ...task.format, options: { ...task.format.options, deadline } } });
    } catch (error) {
      if (!isTimedOut(error)) throw error;
    }
  }

  #here(task: Task): Report {
    const start = performance.now();
    try {
      return carryOut(task);
    } finally {
      this.#msHere += performance.now() - start;
    }
  }
}
