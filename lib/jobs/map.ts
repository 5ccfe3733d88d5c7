// The two steps that the state machine asks of the batch function: solve a batch of keys, and write the report.

import { bareEtag, getJson, linesOf } from "../store/store.ts";
import { type Job, retrying } from "./job.ts";
import { addFailure, addTally, emptyTally, type Report, type Tally, writeReport } from "./report.ts";
import { solveFiles } from "./run.ts";
import { isFolderMarker, isSystemFile } from "./skipped.ts";

/** What the map's `ItemBatcher` gives a child. */
export interface ChildInput {
  Items: { Key: string; Etag: string; Size: number }[];
  BatchInput: { run: string };
}

/** The run, with what the map's `ResultWriter` returned. */
export interface ReportInput {
  run: string;
  map: { ResultWriterDetails: { Key: string } };
}

interface Manifest {
  ResultFiles: Partial<Record<"SUCCEEDED" | "FAILED" | "PENDING", { Key: string }[]>>;
}

export async function solveBatch(job: Job, { Items, BatchInput }: ChildInput): Promise<Tally> {
  const files = Items.map(({ Key, Etag, Size }) => ({ key: Key, etag: bareEtag(Etag), size: Size }));
  const { tally, unfinished } = await solveFiles(job, BatchInput.run, files);
  if (unfinished) throw new Error("Time ran out before the batch was done. A retry skips the finished files.");
  return tally;
}

export async function reportMap(job: Job, { run, map }: ReportInput): Promise<Report> {
  const { finished, unfinished } = await retrying(job, () => talliesOf(job, map.ResultWriterDetails.Key));
  // The map tolerates failed batches, so this count is what raises the alarm.
  if (unfinished.files.failed > 0) job.log.batchesFailed(unfinished.files.failed);
  addTally(finished, unfinished);
  return writeReport(job, run, finished);
}

/** A child that succeeded left its tally, a line each. Any other left its execution, with the input as a string. */
async function talliesOf({ store }: Job, manifestKey: string): Promise<{ finished: Tally; unfinished: Tally }> {
  const manifest = await getJson<Manifest>(store, manifestKey);
  if (!manifest) throw new Error("The map's manifest is missing.");
  const finished = emptyTally();
  const unfinished = emptyTally();
  for (const { Key } of Object.values(manifest.ResultFiles).flat()) {
    const results = await store.get(Key);
    if (!results) throw new Error("A file of the map's results is missing.");
    for await (const line of linesOf(results)) {
      if (line.trim() === "") continue;
      const child: Tally | { Input: string; Error?: string } = JSON.parse(line);
      if ("files" in child) addTally(finished, child);
      else addFailedChild(unfinished, JSON.parse(child.Input), child.Error);
    }
  }
  return { finished, unfinished };
}

function addFailedChild(tally: Tally, { Items }: ChildInput, error = "it never ran"): void {
  for (const { Key } of Items.filter((item) => !isFolderMarker(item.Key))) {
    if (isSystemFile(Key)) tally.files.skipped++;
    else addFailure(tally, Key, `Its batch did not finish (${error}). The next run takes it up.`);
  }
}
