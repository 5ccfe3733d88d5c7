// A long upload or request gets an execution of its own.

import { randomUUID } from "node:crypto";
import type { Job } from "../job.ts";
import { removeAll } from "../pool.ts";
import { claim, type Progress } from "../progress.ts";
import type { Long } from "../source.ts";
import { emptyAgenda, folderOf, putFirstAgenda } from "./agenda.ts";

/**
 * Whoever claims the source first names its execution. Anyone later starts that same one, which is harmless, and makes
 * up for a first that was killed just before its start.
 */
export async function handOver(job: Job, file: Long): Promise<Required<Progress>> {
  const name = `${file.key.split("/")[0]}-${randomUUID()}`;
  await putFirstAgenda(job, name, { ...emptyAgenda(), long: [file] });
  const progress = await claim(job, file, name);
  if (progress.execution !== name) await removeAll(job.store, folderOf(name));
  await job.start(progress.execution);
  return progress;
}
