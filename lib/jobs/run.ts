// The scheduled run: every new or changed file under batch/, then a report.

import { type Job, retrying } from "./job.ts";
import { type Agenda, emptyAgenda, keysAfter, putFirstAgenda } from "./machine/agenda.ts";
import { type Report, reportKey, writeReport } from "./report.ts";
import { sweep } from "./sweep.ts";

/** Past this many files, a run goes straight to the state machine. */
const MOST_FILES_HERE = 20_000;
/** What is left after this time, or needs more than this turn, ends sooner on the machine's lanes. */
const MOST_MS_HERE = 120_000;
const TURNS_IN_ONE = 5;

export async function scheduledRun(given: Job, run: string): Promise<Report | { run: string; handedOver: true }> {
  const isRepeat = await retrying(given, () => given.store.head(reportKey(run)));
  const job = { ...given, run: isRepeat ? given.log.requestId : run, turnMs: given.turnMs / TURNS_IN_ONE };
  const agenda = await sweepHere(job, run);
  const isDone = agenda.after === undefined && agenda.sweeps.length + agenda.long.length === 0;
  if (isDone) return writeReport(job, run, agenda.tally);
  // The execution is named after the run, so a schedule that fires twice starts one.
  await retrying(job, () => putFirstAgenda(job, run, agenda));
  await job.start(run);
  job.log.info("run handed over", { run });
  return { run, handedOver: true };
}

/** Gives what is found, and what is left. */
async function sweepHere(job: Job, run: string): Promise<Agenda> {
  const agenda = { ...emptyAgenda(), run };
  const restAt = Math.min(job.deadline, Date.now() + MOST_MS_HERE);
  const { files, hasMore } = await keysAfter(job, "", MOST_FILES_HERE);
  if (hasMore) return { ...agenda, after: "" };
  const unswept = await sweep(job, files, agenda, restAt);
  return { ...agenda, after: unswept.after, sweeps: unswept.files.map((file) => ({ file })) };
}
