// One file in the bucket, to its result.

import { BoardError, checkDeadline } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { emptySummary, errorRecord, recordLine } from "../records.ts";
import { JSON_LINES, type Opened, type Stat } from "../store/store.ts";
import { VERSION } from "../version.ts";
import { isTimedOut, type Job, pause, retrying } from "./job.ts";
import { type Outcome, recordText } from "./record-text.ts";

export interface SourceFile {
  key: string;
  size: number;
  /** Given only when it is fresh from a listing. An event's may be long out of date. */
  etag?: string;
}

/**
 * Asked when the stored result is for the file as it is now. What it returns is the answer, in place of solving
 * again.
 */
export type Recall<T> = (etag: string, isComplete: boolean) => Promise<T | undefined>;

export const resultKey = (key: string): string => `results/${key}.jsonl`;

export const isFolderMarker = (key: string): boolean => key.endsWith("/");

/**
 * Leaves the result of the file's latest content in place. Gives nothing if the file is gone.
 *
 * A write replaces only the result that was seen before the source was read. That alone would not do,
 * because equal records have equal ETags, so the source is looked at again after the write.
 */
export function solveFile<T>(job: Job, file: SourceFile, recall: Recall<T>): Promise<Outcome | T | undefined> {
  const { store } = job;
  const isEarly = Date.now() <= job.earlyUntil;
  let listedEtag = file.etag;
  return retrying(job, async () => {
    for (let round = 0; ; round++) {
      const result = await store.head(resultKey(file.key));
      if (result?.metadata["solver-version"] === VERSION) {
        const etag = listedEtag ?? (await store.head(file.key))?.etag;
        if (etag === undefined) return undefined;
        const recalled = etag === result.metadata["source-etag"] && (await recall(etag, !result.metadata.incomplete));
        if (recalled) return recalled;
      }
      listedEtag = undefined;
      const source = await openSource(job, file);
      if (!source) return undefined;
      const outcome = await writeResult(job, source, result, isEarly).finally(source.close);
      const latest = outcome && (await store.head(file.key));
      if (outcome && (!latest || latest.etag === source.etag)) {
        job.log.countBoards(outcome.summary);
        return outcome;
      }
      checkDeadline(job.deadline);
      await pause(round);
    }
  });
}

async function openSource({ store }: Job, { key, size }: SourceFile): Promise<Opened | undefined> {
  const stat = size > LIMITS.fileBytes ? await store.head(key) : undefined;
  return stat && stat.size > LIMITS.fileBytes ? { ...stat, body: [], close() {} } : store.get(key);
}

/** Gives nothing when another write came first. */
async function writeResult(
  job: Job,
  source: Opened,
  old: Stat | undefined,
  isEarly: boolean,
): Promise<Outcome | undefined> {
  const { etag } = source;
  const put = (body: string | AsyncIterable<string>, marks?: object): Promise<boolean> =>
    job.store.put(resultKey(source.key), body, {
      contentType: JSON_LINES,
      metadata: { "source-etag": etag, "solver-version": VERSION, ...marks },
      replaces: old?.etag ?? null,
    });
  try {
    const outcome: Outcome = { etag, summary: emptySummary() };
    return (await put(recordText(source, job.deadline, outcome))) ? outcome : undefined;
  } catch (error) {
    // A file that started late has not shown that it cannot finish.
    if (!(error instanceof BoardError) || (isTimedOut(error) && !isEarly)) throw error;
    const record = errorRecord(error, 1);
    const outcome: Outcome = { etag, summary: { ...emptySummary(), boards: 1, failed: 1 }, first: record };
    if (isTimedOut(error)) outcome.timedOut = true;
    return (await put(recordLine(record), outcome.timedOut && { incomplete: "timed-out" })) ? outcome : undefined;
  }
}
