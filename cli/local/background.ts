// The inbox and the nightly run. They have a thread of their own, so that a long file holds up neither the page nor
// the API.

import { setTimeout as sleep } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import { createUpload } from "../../lib/handlers/upload.ts";
import { isSystemFile } from "../../lib/jobs/skipped.ts";
import { FolderStore } from "../../lib/store/folder.ts";
import { warn } from "../terminal.ts";
import { type Arrival, Inbox } from "./inbox.ts";
import { invocation, NIGHTLY_HOUR_UTC, TIMEOUT_MS, uploadEvent } from "./lambda.ts";
import { inWords } from "./log.ts";
import { runNow } from "./run.ts";

const HOUR_MS = 3_600_000;
const LEAST_REST_MS = 250;
const MOST_REST_MS = 5000;
/** A large inbox is scanned less often, so that scanning takes about a tenth of the time. */
const REST_PER_SCAN = 9;
const MOST_DELIVERIES = 4;

const { dir } = workerData as { dir: string };
const store = new FolderStore(dir);
const upload = createUpload({ openStore: () => store, sink: inWords(dir) });

async function deliver(arrivals: Arrival[]): Promise<void> {
  const isUsable = ({ key, fault }: Arrival): boolean => !fault || isSystemFile(key);
  for (const { key, fault } of arrivals.filter((arrival) => !isUsable(arrival))) warn(`${key}: ${fault}`);
  // The handler has logged each failure by the time it throws.
  await upload(uploadEvent(arrivals.filter(isUsable)), invocation(TIMEOUT_MS.upload)).catch(() => {});
}

async function watchInbox(): Promise<never> {
  const inbox = new Inbox(store.root);
  const deliveries = new Set<Promise<unknown>>();
  for (;;) {
    if (deliveries.size === MOST_DELIVERIES) await Promise.race(deliveries);
    const start = performance.now();
    const arrivals = await inbox.arrivals(start);
    const rest = Math.min(REST_PER_SCAN * (performance.now() - start), MOST_REST_MS);
    if (arrivals.length > 0) {
      const delivery: Promise<unknown> = deliver(arrivals).then(() => deliveries.delete(delivery));
      deliveries.add(delivery);
    }
    await sleep(Math.max(LEAST_REST_MS, rest));
  }
}

/** Looks at the clock each minute, so a machine that slept through the hour runs when it wakes. */
function everyNight(run: () => void): void {
  const night = (): number => Math.floor((Date.now() / HOUR_MS - NIGHTLY_HOUR_UTC) / 24);
  let last = night();
  setInterval(() => {
    if (night() > last) run();
    last = night();
  }, 60_000);
}

everyNight(() => runNow(store, dir).catch((error) => warn(`The nightly run failed: ${error.message}`)));
await watchInbox();
