// What one invocation has to work with: its store, its time and its log.

import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "aws-lambda";
import { BoardError } from "../errors.ts";
import { type OpenStore, type Store, UnusableKey } from "../store/store.ts";
import { Log, type Sink } from "./log.ts";

export interface Services {
  openStore: OpenStore;
  sink: Sink;
  /** Called as a scheduled run finishes with each file. */
  onFile?: () => void;
}

export type Invocation = Pick<Context, "awsRequestId" | "getRemainingTimeInMillis">;

export interface Job {
  store: Store;
  log: Log;
  onFile?: () => void;

  /** Solving stops here, which leaves time to say so. */
  deadline: number;
  /** Work that starts before this has had nearly all the time there is. */
  earlyUntil: number;
}

const MOST_RESERVE_MS = 20_000;
const ATTEMPTS = 4;
const BACKOFF_MS = 200;

export async function withJob<T>(
  name: string,
  { openStore, sink, onFile }: Services,
  context: Invocation,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const now = Date.now();
  const remaining = context.getRemainingTimeInMillis();
  const reserve = Math.min(MOST_RESERVE_MS, remaining / 5);
  // Every call to the store stops just before Lambda would stop the process.
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), remaining - reserve / 4);
  const { signal } = stop;
  setMaxListeners(0, signal);
  const log = new Log(sink, name, context.awsRequestId);
  try {
    const times = { deadline: now + remaining - reserve, earlyUntil: now + remaining / 5 };
    return await work({ store: openStore(signal), log, onFile, ...times });
  } finally {
    clearTimeout(timer);
    log.flushMetrics();
  }
}

/**
 * The SDK repeats a failed call. This repeats what it cannot, such as a body that broke off, or a 409. A try that was
 * slowed down is not counted, as waiting may be what broke its body off.
 */
export async function retrying<T>({ store, deadline }: Job, work: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; await pause(failures)) {
    const { slowDowns } = store;
    try {
      return await work();
    } catch (error) {
      if (store.slowDowns === slowDowns) failures++;
      const isLasting = error instanceof BoardError || error instanceof UnusableKey;
      if (isLasting || failures === ATTEMPTS || Date.now() > deadline) throw error;
    }
  }
}

export const pause = (attempt: number): Promise<void> =>
  sleep(Math.random() * BACKOFF_MS * Math.min(attempt, ATTEMPTS));

export const isTimedOut = (error: unknown): error is BoardError =>
  error instanceof BoardError && error.code === "timed-out";
