// One file in the bucket, to its result.

import { BoardError, checkDeadline } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { recordLine } from "../record-line.ts";
import { emptySummary, errorRecord } from "../records.ts";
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

/** `unchanged` holds what the caller knew of the result that is already there. */
export type Solved<Known> =
  { status: "solved"; outcome: Outcome } | { status: "unchanged"; known: Known } | { status: "gone" };

/** Asked when the stored result is for the file as it is now. Unless it gives something, the file is solved again. */
type Recall<Known> = (etag: string, isComplete: boolean) => Promise<Known | false | undefined>;

export const resultKey = (key: string): string => `results/${key}.jsonl`;

/**
 * Leaves the result of the file's latest content in place.
 *
 * A write replaces only the result that was seen before the source was read. That alone would not do,
 * because equal records have equal ETags, so the source is looked at again after the write.
 */
export function solveFile<Known>(job: Job, file: SourceFile, recall: Recall<Known>): Promise<Solved<Known>> {
  const { store } = job;
  const isEarly = Date.now() <= job.earlyUntil;
  let listedEtag = file.etag;
  return retrying(job, async () => {
    for (let round = 0; ; round++) {
      const result = await store.head(resultKey(file.key));
      if (result?.metadata["solver-version"] === VERSION) {
        const etag = listedEtag ?? (await store.head(file.key))?.etag;
        if (etag === undefined) return { status: "gone" };
        const known = etag === result.metadata["source-etag"] && (await recall(etag, !result.metadata.incomplete));
        if (known) return { status: "unchanged", known };
      }
      listedEtag = undefined;
      const source = await openSource(job, file);
      if (!source) return { status: "gone" };
      const outcome = await writeResult(job, source, result, isEarly).finally(source.close);
      const latest = outcome && (await store.head(file.key));
      if (outcome && (!latest || latest.etag === source.etag)) {
        job.log.countBoards(outcome.summary);
        return { status: "solved", outcome };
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
    // A file that started late, or that S3 slowed down, has not shown that it cannot finish.
    const hadItsTime = isEarly && !job.store.slowDowns;
    if (!(error instanceof BoardError) || (isTimedOut(error) && !hadItsTime)) throw error;
    const record = errorRecord(error, 1);
    const outcome: Outcome = { etag, summary: { ...emptySummary(), boards: 1, failed: 1 }, first: record };
    if (isTimedOut(error)) outcome.timedOut = true;
    return (await put(recordLine(record), outcome.timedOut && { incomplete: "timed-out" })) ? outcome : undefined;
  }
}
