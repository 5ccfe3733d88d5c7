// The last step of a round: what the lanes found is added up, and slices become results.

import { checkDeadline, isTimedOut } from "../../errors.ts";
import { type Job, retrying } from "../job.ts";
import { forEach } from "../pool.ts";
import { advanceProgress, failProgress, removeProgress } from "../progress.ts";
import { addFailure, addFinished, addTally, writeReport } from "../report.ts";
import { type Finished, publish, recall } from "../result.ts";
import { isFolderMarker, isSystemFile } from "../skipped.ts";
import { Kept, removeSlices } from "../slices/kept.ts";
import { bodyKey, isRequest, type Long, resultKey } from "../source.ts";
import { type Agenda, filesOf, type Joining, type Lane, load, type Round, save, type Task } from "./agenda.ts";

/** What the machine does next. `failed` ends it too, but raises its alarm. */
export type Next = Round & { next: "join" | "plan" | "done" | "failed" };

const MOST_SETBACKS = 3;
/** Each holds a few slices. */
const JOINS_AT_ONCE = 8;
const LANE_FAILED = "A lane failed on this file. The log has the cause, and its finished boards are kept.";

export async function join(given: Job, round: Round): Promise<Next> {
  const joining = await load<Joining>(given, round, "join");
  const job = { ...given, run: joining.next.run };
  if (joining.lanes > 0) await hearLanes(job, round, joining);
  else await joinFiles(job, joining);
  await save(job, round, "join", joining);
  if (joining.files.length > 0) return { ...round, next: "join" };

  const { run, tally, after, sweeps, long, setbacks } = joining.next;
  if (after !== undefined || sweeps.length + long.length > 0) {
    const following = { ...round, round: round.round + 1 };
    await save(job, following, "agenda", joining.next);
    return { ...following, next: "plan" };
  }
  if (run) await writeReport(job, run, tally);
  return { ...round, next: setbacks > 0 || (!run && tally.files.failed > 0) ? "failed" : "done" };
}

async function hearLanes(job: Job, round: Round, joining: Joining): Promise<void> {
  const { next } = joining;
  const lanes = await Promise.all(Array.from({ length: joining.lanes }, (_, i) => load<Lane>(job, round, `lane-${i}`)));
  joining.lanes = 0;
  if (lanes.some(({ tasks }) => tasks.length > 0)) next.setbacks++;
  for (const { tally, long, tasks } of lanes) {
    addTally(next.tally, tally);
    next.long = next.long.concat(long);
    for (const [i, task] of tasks.entries()) await takeBack(job, joining, task, i === 0);
  }
}

/** Only the file that a lane failed on is blamed. Its other tasks get another round, where a range is taken apart. */
async function takeBack(job: Job, joining: Joining, task: Task, isCause: boolean): Promise<void> {
  const { next, files } = joining;
  const isLastTry = next.setbacks >= MOST_SETBACKS;
  if ("share" in task) {
    const at = files.findIndex(({ key }) => key === task.file.key);
    if (at >= 0 && (isCause || isLastTry)) await giveUp(job, next, files.splice(at, 1)[0], new Error(LANE_FAILED));
  } else if (isLastTry || (isCause && "file" in task)) {
    for (const { key } of await filesOf(job, task)) {
      if (!isFolderMarker(key) && !isSystemFile(key)) blame(job, next, key, new Error(LANE_FAILED));
    }
  } else if (isCause) next.sweeps.push(...(await filesOf(job, task)).map(({ key, size }) => ({ file: { key, size } })));
  else next.sweeps.push(task);
}

/** Those that there is no time for stay in the list. */
async function joinFiles(job: Job, joining: Joining): Promise<void> {
  const { files, next } = joining;
  joining.files = [];
  const joinOne = async (file: Long): Promise<void> => {
    try {
      checkDeadline(job.halfway);
      await retrying(job, () => joinFile(job, file, next));
    } catch (error) {
      if (isTimedOut(error) || Date.now() > job.deadline) joining.files.push(file);
      else await giveUp(job, next, file, error);
    }
  };
  await forEach(files, joinOne, JOINS_AT_ONCE);
  const isNoneJoined = files.length > 0 && joining.files.length === files.length;
  if (isNoneJoined) throw new Error("Time ran out before a file was joined.");
}

async function joinFile(job: Job, file: Long, next: Agenda): Promise<void> {
  const { store } = job;
  const { key, etag } = file;
  const old = await store.head(resultKey(key));
  const source = await store.head(bodyKey(key));
  if (source?.etag !== etag) {
    await tidy(job, file, etag);
    if (source) next.sweeps.push({ file: { key, size: source.size } });
    return;
  }
  let finished: Finished | undefined = await recall(job, file, old);
  if (!finished) {
    const kept = await Kept.of(store, file);
    if (kept.done < file.boards && !kept.isTooLarge) {
      await advanceProgress(job, file, kept.done);
      return tryAgain(next, file);
    }
    finished = await publish(job, file, kept.text(), old);
  }
  if (!finished) return joinFile(job, file, next);
  await tidy(job, file);
  if (finished.status === "solved") job.log.info("file solved", { key, summary: finished.outcome.summary });
  addFinished(next.tally, key, finished);
}

/** Slices are missing when a failed lane never came to its share, or when somebody has removed them. */
function tryAgain(next: Agenda, file: Long): void {
  const tries = (file.tries ?? 0) + 1;
  if (tries > MOST_SETBACKS) throw new Error("Its slices went missing again and again.");
  next.long.push({ ...file, tries });
}

/** With an ETag, only that version's slices go. The progress goes last: until then, a repeated request joins this one. */
async function tidy(job: Job, file: Long, etag?: string): Promise<void> {
  if (isRequest(file.key)) await job.store.remove(bodyKey(file.key));
  await removeSlices(job.store, file.key, etag);
  await removeProgress(job, file);
}

async function giveUp(job: Job, next: Agenda, file: Long, error: unknown): Promise<void> {
  await retrying(job, () => failProgress(job, file, (error as Error).message));
  blame(job, next, file.key, error);
}

function blame({ log }: Job, { tally }: Agenda, key: string, error: unknown): void {
  addFailure(tally, key, error);
  log.fileFailed(key, error);
}
