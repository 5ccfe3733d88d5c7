// Threads that take tasks in the order of their coming. They are started as they are needed.

import { Worker } from "node:worker_threads";
import type { Message } from "./serve.ts";

/** A task threw. */
export class ThreadFailed extends Error {
  override name = "ThreadFailed";
}

/** Its thread ended in the middle, as for lack of memory. */
export class ThreadEnded extends ThreadFailed {}

interface Waiting<Task, Reply> {
  task: Task;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

interface Thread<Task, Reply> {
  worker: Worker;
  isReady: boolean;
  /** It answers them in this order. */
  tasks: Waiting<Task, Reply>[];
}

interface Options<Note> {
  /** The most threads, and the most tasks that one holds at a time. */
  size: number;
  depth: number;
  onNote?: (note: Note) => void;
}

export class Pool<Task, Reply, Note = never> {
  readonly #script: string;
  readonly #options: Options<Note>;
  readonly #threads = new Set<Thread<Task, Reply>>();
  readonly #queue: Waiting<Task, Reply>[] = [];
  #onRoom = (): void => {};

  constructor(script: string, options: Options<Note>) {
    this.#script = script;
    this.#options = options;
  }

  /** Whether a thread that has started has room for a task. */
  get hasRoom(): boolean {
    return this.#leastBusy()?.isReady ?? false;
  }

  startUpTo(count: number): void {
    while (this.#threads.size < count) this.#start();
  }

  run(task: Task): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ task, resolve, reject });
      this.#dealOut();
    });
  }

  /** For the one caller that must not run ahead of the threads. */
  async untilAllAreTaken(): Promise<void> {
    while (this.#queue.length > 0) await new Promise<void>((resolve) => (this.#onRoom = resolve));
  }

  stop(): void {
    for (const { worker } of this.#threads) void worker.removeAllListeners("exit").terminate();
  }

  #leastBusy(): Thread<Task, Reply> | undefined {
    return [...this.#threads]
      .filter(({ tasks }) => tasks.length < this.#options.depth)
      .sort((a, b) => Number(b.isReady) - Number(a.isReady) || a.tasks.length - b.tasks.length)[0];
  }

  #dealOut(): void {
    while (this.#queue.length > 0) {
      const thread = this.#leastBusy() ?? (this.#threads.size < this.#options.size ? this.#start() : undefined);
      if (!thread) return;
      const waiting = this.#queue.shift() as Waiting<Task, Reply>;
      thread.tasks.push(waiting);
      thread.worker.postMessage(waiting.task);
    }
    this.#onRoom();
  }

  #start(): Thread<Task, Reply> {
    const thread: Thread<Task, Reply> = { worker: new Worker(this.#script), isReady: false, tasks: [] };
    let cause = "It ended before its work was done.";
    thread.worker.on("message", (message: Message<Reply, Note>) => {
      if ("note" in message) return this.#options.onNote?.(message.note);
      if ("reply" in message) thread.tasks.shift()?.resolve(message.reply);
      else if ("error" in message) thread.tasks.shift()?.reject(new ThreadFailed(message.error));
      thread.isReady = true;
      this.#dealOut();
    });
    thread.worker.on("error", ({ message }) => (cause = message));
    thread.worker.on("exit", () => {
      this.#threads.delete(thread);
      for (const { reject } of thread.tasks) reject(new ThreadEnded(cause));
      this.#dealOut();
    });
    this.#threads.add(thread);
    return thread;
  }
}
