// How far a long source is, for whoever waits. It also says which execution has the source in hand.

import { AS_JSON, lookAt } from "../store/store.ts";
import type { Job } from "./job.ts";
import { Kept } from "./slices/kept.ts";
import type { Long, Version } from "./source.ts";

export interface Progress {
  done: number;
  /** Missing while a large file is still being read for the first time. */
  boards?: number;
  etag: string;
  updated: string;
  execution?: string;
  /** Why the work has stopped. */
  failure?: string;
}

/** Four times what one board may take. An execution that is silent for so long has been stopped. */
const STALE_MS = 3_600_000;

const progressKey = (key: string): string => `progress/${key}.json`;

export const isUnderway = (progress: Progress | undefined): progress is Progress & { execution: string } =>
  progress?.execution !== undefined && !progress.failure && Date.now() - Date.parse(progress.updated) < STALE_MS;

export const progressOf = async ({ store }: Job, key: string): Promise<Progress | undefined> =>
  (await lookAt<Progress>(store, progressKey(key))).stored;

/** `change` gives nothing to leave it as it is. Gives what stands in the end. */
async function update(
  job: Job,
  key: string,
  change: (stored?: Progress) => Omit<Progress, "updated"> | false,
): Promise<Progress | undefined> {
  for (;;) {
    const { stored, replaces } = await lookAt<Progress>(job.store, progressKey(key));
    const changed = change(stored);
    if (!changed) return stored;
    const progress = { ...changed, updated: new Date().toISOString() };
    if (await job.store.put(progressKey(key), `${JSON.stringify(progress)}\n`, { ...AS_JSON, replaces })) {
      job.log.info("progress", { key, done: progress.done, boards: progress.boards });
      return progress;
    }
  }
}

/** Gives the progress under this execution, or under the one that came first. */
export async function claim(job: Job, file: Long, execution: string): Promise<Required<Progress>> {
  const { key, etag, boards } = file;
  const { done } = await Kept.of(job.store, file);
  const isTaken = (stored?: Progress): boolean => isUnderway(stored) && stored.etag === etag;
  const progress = await update(job, key, (stored) => !isTaken(stored) && { done, boards, etag, execution });
  return progress as Required<Progress>;
}

/** For a file that has no execution. */
export async function showProgress(job: Job, { key, etag }: Version, done: number): Promise<void> {
  await update(job, key, (stored) => !isUnderway(stored) && { done, etag });
}

export async function advanceProgress(job: Job, { key, etag }: Version, done: number): Promise<void> {
  await update(job, key, (stored) => stored?.etag === etag && done > stored.done && { ...stored, done });
}

export async function failProgress(job: Job, { key, etag }: Version, failure: string): Promise<void> {
  await update(job, key, (stored) => stored?.etag === etag && { ...stored, failure });
}

/** That of another version stays while it is underway. */
export async function removeProgress(job: Job, { key, etag }: Version): Promise<void> {
  const stored = await progressOf(job, key);
  if (stored && (stored.etag === etag || !isUnderway(stored))) await job.store.remove(progressKey(key));
}
