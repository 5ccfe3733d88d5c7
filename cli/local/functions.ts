// Lambda's part. Each kind of work has threads of its own, so that none waits for another.

import { availableParallelism } from "node:os";
import type { Sink } from "../../lib/jobs/log.ts";
import { shipped } from "../files.ts";
import { warn } from "../terminal.ts";
import { Pool } from "../threads/pool.ts";
import { execute } from "./machine.ts";
import type { Call, Note } from "./worker.ts";

const CORES = availableParallelism();
const THREADS = { requests: 8, events: 4, lanes: CORES };

export class Functions {
  readonly #dir: string;
  readonly #pools: Record<keyof typeof THREADS, Pool<Call, unknown, Note>>;
  /** As on AWS, a name is executed once. */
  readonly #executions = new Map<string, Promise<void>>();

  constructor(dir: string, sink: Sink, onFile?: () => void) {
    const onNote = (note: Note): void => {
      if ("entry" in note) sink(note.entry);
      else if ("start" in note) this.start(note.start);
      else onFile?.();
    };
    const poolOf = (size: number): Pool<Call, unknown, Note> =>
      new Pool(shipped("dist/cli/handlers.js"), { size, depth: 1, onNote });
    this.#dir = dir;
    this.#pools = { requests: poolOf(THREADS.requests), events: poolOf(THREADS.events), lanes: poolOf(THREADS.lanes) };
  }

  warmUp(): void {
    this.#pools.requests.startUpTo(1);
  }

  invoke<Reply>(handler: Call["handler"], event: object): Promise<Reply> {
    const kind = handler === "api" ? "requests" : "lane" in event ? "lanes" : "events";
    return this.#pools[kind].run({ dir: this.#dir, handler, event }) as Promise<Reply>;
  }

  start(name: string): void {
    if (this.#executions.has(name)) return;
    const execution = execute(name, CORES, (step) => this.invoke("batch", step));
    this.#executions.set(name, execution);
    execution.catch(({ message }) => warn(`Long work has stopped, and its finished boards are kept: ${message}`));
  }

  /** At once, unless an execution has this name. */
  async untilEnded(name: string): Promise<void> {
    await this.#executions.get(name);
  }

  stop(): void {
    for (const pool of Object.values(this.#pools)) pool.stop();
  }
}
