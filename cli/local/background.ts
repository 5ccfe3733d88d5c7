// What a running server does by itself: the inbox, the nightly run, and long requests from before it was stopped.

import { setTimeout as sleep } from "node:timers/promises";
import type { Progress } from "../../lib/jobs/progress.ts";
import { isSystemFile } from "../../lib/jobs/skipped.ts";
import type { FolderStore } from "../../lib/store/folder.ts";
import { getJson, unlessDamaged } from "../../lib/store/store.ts";
import { warn } from "../terminal.ts";
import { ThreadEnded } from "../threads/pool.ts";
import type { Functions } from "./functions.ts";
import { type Arrival, Inbox } from "./inbox.ts";
import { NIGHTLY_HOUR_UTC, uploadEvent } from "./lambda.ts";

const HOUR_MS = 3_600_000;
const LEAST_REST_MS = 250;
const MOST_REST_MS = 5000;
/** A large inbox is scanned less often, so that scanning takes about a tenth of the time. */
const REST_PER_SCAN = 9;

async function deliver(functions: Functions, arrivals: Arrival[]): Promise<void> {
  const isUsable = ({ key, fault }: Arrival): boolean => !fault || isSystemFile(key);
  for (const { key, fault } of arrivals.filter((arrival) => !isUsable(arrival))) warn(`${key}: ${fault}`);
  // The handler has logged each failure by the time it throws.
  await functions.invoke("upload", uploadEvent(arrivals.filter(isUsable))).catch((error) => {
    if (error instanceof ThreadEnded)
      warn(`A thread failed, and some files in the inbox have no result: ${error.message}`);
  });
}

export async function watchInbox({ root }: FolderStore, functions: Functions): Promise<never> {
  const inbox = new Inbox(root);
  for (;;) {
    const start = performance.now();
    const arrivals = await inbox.arrivals(start);
    const rest = Math.min(REST_PER_SCAN * (performance.now() - start), MOST_REST_MS);
    if (arrivals.length > 0) void deliver(functions, arrivals);
    await sleep(Math.max(LEAST_REST_MS, rest));
  }
}

/** Files are announced again at each start, but nobody may send a request again. */
export async function resumeRequests(store: FolderStore, functions: Functions): Promise<void> {
  for await (const { key } of store.list("progress/api/")) {
    const progress = await getJson<Progress>(store, key).catch(unlessDamaged);
    if (progress?.execution && !progress.failure) functions.start(progress.execution);
  }
}

/** Looks at the clock each minute, so a machine that slept through the hour runs when it wakes. */
export function everyNight(run: () => void): void {
  const night = (): number => Math.floor((Date.now() / HOUR_MS - NIGHTLY_HOUR_UTC) / 24);
  let last = night();
  setInterval(() => {
    if (night() > last) run();
    last = night();
  }, 60_000);
}
