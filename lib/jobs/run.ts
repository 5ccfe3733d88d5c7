// The scheduled run: every new or changed file under batch/, then a report.

import { getJson, type Listed, UnusableKey, unlessDamaged } from "../store/store.ts";
import { VERSION } from "../version.ts";
import { clip } from "../words.ts";
import { solveFile } from "./file.ts";
import { isTimedOut, type Job, retrying } from "./job.ts";
import { inParallel } from "./pool.ts";
import type { Outcome } from "./record-text.ts";
import { addFailure, addOutcome, emptyTally, type Report, reportKey, type Tally, writeReport } from "./report.ts";
import { isFolderMarker, isSystemFile } from "./skipped.ts";

/** Starts the state machine for this run. Starting it twice is harmless. */
export type HandOver = (run: string) => Promise<void>;

/** Past this many files, a run goes straight to the state machine. */
const MOST_FILES_HERE = 20_000;

/** Kept for each file, because a streamed result must be given its metadata before its counts are known. */
interface Memory extends Outcome {
  version: string;
  /** The run that solved the file. A later part of the same run counts it as solved, not as unchanged. */
  run: string;
}

export async function scheduledRun(
  job: Job,
  run: string,
  handOver?: HandOver,
): Promise<Report | { run: string; handedOver: true }> {
  const isRepeat = await retrying(job, () => job.store.head(reportKey(run)));
  const files = handOver ? await retrying(job, () => listUpTo(job, MOST_FILES_HERE)) : job.store.list("batch/");
  const { tally, unfinished } = files
    ? await solveFiles(job, isRepeat ? job.log.requestId : run, files)
    : { unfinished: true };
  if (tally && !unfinished) return writeReport(job, run, tally);
  if (!handOver) throw new Error("Time ran out before the run was done. Run it again: finished files are skipped.");
  await handOver(run);
  job.log.info("run handed over", { run });
  return { run, handedOver: true };
}

async function listUpTo({ store }: Job, most: number): Promise<Listed[] | undefined> {
  const files: Listed[] = [];
  for await (const file of store.list("batch/")) if (files.push(file) > most) return undefined;
  return files;
}

export async function solveFiles(
  job: Job,
  run: string,
  files: AsyncIterable<Listed> | Iterable<Listed>,
): Promise<{ tally: Tally; unfinished: boolean }> {
  const tally = emptyTally();
  let unfinished = false;
  await inParallel(files, async (file) => {
    if (isFolderMarker(file.key) && !file.fault) return;
    unfinished ||= Date.now() > job.deadline;
    if (unfinished) return;
    try {
      await addFile(job, run, file, tally);
    } catch (error) {
      unfinished ||= isTimedOut(error) || Date.now() > job.deadline;
      if (unfinished) return;
      addFailure(tally, file.key, clip((error as Error).message || (error as Error).name, 200));
      job.log.fileFailed(file.key, error);
    }
    job.onFile?.();
  });
  return { tally, unfinished };
}

async function addFile(job: Job, run: string, file: Listed, tally: Tally): Promise<void> {
  if (isSystemFile(file.key)) {
    tally.files.skipped++;
    return job.log.fileSkipped(file.key);
  }
  if (file.fault) throw new UnusableKey(file.fault);
  const memory = await solveOrRecall(job, run, file);
  if (memory) addOutcome(tally, file.key, memory.run === run ? "solved" : "unchanged", memory);
  if (memory?.timedOut) job.log.fileFailed(file.key, new Error("Time ran out."));
}

/** Gives nothing for a file that is gone. */
async function solveOrRecall(job: Job, run: string, file: Listed): Promise<Memory | undefined> {
  const key = `state/${file.key}.json`;
  const solved = await solveFile(job, file, async (etag, isComplete) => {
    const memory = await getJson<Memory>(job.store, key).catch(unlessDamaged);
    const isCurrent = memory?.etag === etag && memory.version === VERSION && isComplete === !memory.timedOut;
    return isCurrent && (isComplete || memory.run === run) && memory;
  });
  if (solved.status !== "solved") return solved.status === "unchanged" ? solved.known : undefined;
  const memory = { ...solved.outcome, version: VERSION, run };
  await retrying(job, () => job.store.put(key, JSON.stringify(memory), { contentType: "application/json" }));
  return memory;
}
