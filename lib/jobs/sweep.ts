// Many files get their turn, side by side.

import { isTimedOut } from "../errors.ts";
import { type Listed, UnusableKey } from "../store/store.ts";
import { solveFile } from "./file.ts";
import type { Job } from "./job.ts";
import { inParallel } from "./pool.ts";
import { addFailure, addFinished, type Tally } from "./report.ts";
import { isFolderMarker, isSystemFile } from "./skipped.ts";
import type { Long, SourceFile } from "./source.ts";

/** What has been found so far. */
export interface Findings {
  tally: Tally;
  long: Long[];
}

export interface Unswept {
  /** Those that time ran out on. */
  files: SourceFile[];
  /** The last key that was started, if there are keys after it. */
  after?: string;
}

type Swept = SourceFile & Pick<Listed, "fault">;

/** Starts the first file in any case, and no other after `restAt`. */
export async function sweep(job: Job, files: Swept[], findings: Findings, restAt: number): Promise<Unswept> {
  const unswept: Unswept = { files: [] };
  function* inTime(): Generator<Swept> {
    for (const [i, file] of files.entries()) {
      yield file;
      if (Date.now() <= restAt || i === files.length - 1) continue;
      unswept.after = file.key;
      return;
    }
  }
  await inParallel(inTime(), async (file) => {
    const { key, size } = file;
    if (isFolderMarker(key) && !file.fault) return;
    try {
      await addFile(job, file, findings);
    } catch (error) {
      if (isTimedOut(error) || Date.now() > job.deadline) return void unswept.files.push({ key, size });
      addFailure(findings.tally, key, error);
      job.log.fileFailed(key, error);
    }
    job.onFile?.();
  });
  return unswept;
}

async function addFile(job: Job, file: Swept, { tally, long }: Findings): Promise<void> {
  if (isSystemFile(file.key)) {
    tally.files.skipped++;
    return job.log.fileSkipped(file.key);
  }
  if (file.fault) throw new UnusableKey(file.fault);
  const solved = await solveFile(job, file);
  if (solved.status === "long") long.push(solved.file);
  else if (solved.status !== "gone") addFinished(tally, file.key, solved);
}
