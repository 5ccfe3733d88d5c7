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
  /** Starts the state machine on the agenda of this name. Starting it twice is harmless. */
  start: (name: string) => Promise<void>;
  /** Where lanes share a few threads and have no deadline, each gives way after this time. */
  stintMs?: number;
  /** Called as a scheduled run finishes with each file. */
  onFile?: () => void;
}

export type Invocation = Pick<Context, "awsRequestId" | "getRemainingTimeInMillis">;

export interface Job extends Pick<Services, "start" | "onFile"> {
  store: Store;
  log: Log;
  /** The scheduled run that this is a part of. */
  run?: string;

  /** Solving stops here, which leaves time to say so. */
  deadline: number;
  halfway: number;
  /** A lane starts nothing new after this. */
  restAt: number;
  /** The time that goes into one slice. A file that needs more is long. */
  turnMs: number;
}

const MOST_RESERVE_MS = 20_000;
const LONGEST_TURN_MS = 5000;
const ATTEMPTS = 4;
const BACKOFF_MS = 200;

export async function withJob<T>(
  name: string,
  { openStore, sink, start, stintMs, onFile }: Services,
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
    const ms = remaining - reserve;
    const times = { deadline: now + ms, halfway: now + ms / 2, restAt: now + (stintMs ?? ms) };
    const turnMs = Math.min(LONGEST_TURN_MS, ms / 4);
    return await work({ store: openStore(signal), log, start, onFile, ...times, turnMs });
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
