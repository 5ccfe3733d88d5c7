// Who does a task: this thread, or one of the others, which are started only once the work has proved long.

import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { shipped } from "../files.ts";
import type { Report } from "./report.ts";
import { carryOut, type Task } from "./task.ts";

const CORES = availableParallelism();
/** One reader cannot keep more busy with quick boards, and each costs memory. */
const MOST_FOR_RUNS = Math.min(CORES - 1, 7);
/** About what it takes to start a thread. */
const LONG_MS = 30;
/** Enough that a thread never waits for its next task. */
const TASKS_A_THREAD = 4;

/** An async function cannot give a promise without waiting for it. */
export interface Handed {
  report: Promise<Report>;
}

class Thread {
  isReady = false;
  readonly #worker = new Worker(shipped("dist/cli/worker.js"));
  /** One for each task that it has, in order. */
  readonly #replies: ((report: Report) => void)[] = [];

  constructor(onRoom: () => void) {
    this.#worker.on("message", (report: Report) => {
      if (this.isReady) this.#replies.shift()?.(report);
      this.isReady = true;
      onRoom();
    });
  }

  get load(): number {
    return this.#replies.length;
  }

  take(task: Task): Promise<Report> {
    this.#worker.postMessage(task);
    return new Promise((resolve) => this.#replies.push(resolve));
  }

  stop(): void {
    void this.#worker.terminate();
  }
}

export class Threads {
  readonly #threads: Thread[] = [];
  #msHere = 0;
  #onRoom = (): void => {};

  /** This thread reads, and takes the runs that no other has room for. */
  async handRun(task: Task): Promise<Handed> {
    if (this.#threads.length > 0) await nextTurn();
    const thread = this.#leastBusy(MOST_FOR_RUNS);
    return thread?.isReady && thread.load < TASKS_A_THREAD ? { report: thread.take(task) } : this.#here(task);
  }

  /** A search may take seconds, and so this thread only hands them out. */
  async handSearch(task: Task): Promise<Handed> {
    for (;;) {
      const thread = this.#leastBusy(CORES > 1 ? CORES : 0);
      if (!thread) return this.#here(task);
      if (thread.load < TASKS_A_THREAD) return { report: thread.take(task) };
      await new Promise<void>((resolve) => (this.#onRoom = resolve));
    }
  }

  stop(): void {
    for (const thread of this.#threads) thread.stop();
  }

  #here(task: Task): Handed {
    const start = performance.now();
    const report = carryOut(task);
    this.#msHere += performance.now() - start;
    return { report: Promise.resolve(report) };
  }

  #leastBusy(wanted: number): Thread | undefined {
    while (this.#msHere > LONG_MS && this.#threads.length < wanted) {
      this.#threads.push(new Thread(() => this.#onRoom()));
    }
    return this.#threads.toSorted((a, b) => a.load - b.load)[0];
  }
}
