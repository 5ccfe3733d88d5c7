// The two steps that the state machine asks of the batch function: solve a batch of keys, and write the report.

import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { bareEtag, getJson } from "../store/store.ts";
import { isFolderMarker } from "./file.ts";
import { type Job, retrying } from "./job.ts";
import { addFailure, addTally, emptyTally, type Report, type Tally, writeReport } from "./report.ts";
import { solveFiles } from "./run.ts";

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

/** A child that succeeded left its tally, a line each. Any other left its execution, with the input as a string. */
export async function reportMap(job: Job, { run, map }: ReportInput): Promise<Report> {
  const tally = await retrying(job, async () => {
    const manifest = await getJson<Manifest>(job.store, map.ResultWriterDetails.Key);
    if (!manifest) throw new Error("The map's manifest is missing.");
    const total = emptyTally();
    for (const { Key } of Object.values(manifest.ResultFiles).flat()) {
      for await (const line of linesOf(job, Key)) {
        const child: Tally | { Input: string; Error?: string } = JSON.parse(line);
        if ("files" in child) addTally(total, child);
        else addFailedChild(total, JSON.parse(child.Input), child.Error);
      }
    }
    return total;
  });
  return writeReport(job, run, tally);
}

function addFailedChild(tally: Tally, { Items }: ChildInput, error = "it never ran"): void {
  for (const { Key } of Items) {
    if (!isFolderMarker(Key)) addFailure(tally, Key, `Its batch did not finish (${error}). The next run takes it up.`);
  }
}

async function* linesOf({ store }: Job, key: string): AsyncGenerator<string> {
  const object = await store.get(key);
  if (!object) throw new Error("A file of the map's results is missing.");
  try {
    for await (const line of createInterface({ input: Readable.from(object.body) })) if (line.trim()) yield line;
  } finally {
    object.close();
  }
}
