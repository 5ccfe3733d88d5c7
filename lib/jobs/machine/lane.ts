// One call of a lane. It does tasks for as long as it has time, and the machine calls it again until it is done.

import { isTimedOut } from "../../errors.ts";
import { type Job, retrying } from "../job.ts";
import { type Share, solveShare } from "../slices/share.ts";
import { sweep } from "../sweep.ts";
import { filesOf, type Lane, load, type Round, type Sweep, save, type Task } from "./agenda.ts";

/** The lane is saved after each task. So the first task of a lane that has failed is the one that it failed on. */
export async function advanceLane(given: Job, round: Round, number: number): Promise<boolean> {
  const lane = await load<Lane>(given, round, `lane-${number}`);
  const job = { ...given, run: lane.run };
  for (let isFirst = true; lane.tasks.length > 0 && (isFirst || Date.now() <= job.restAt); isFirst = false) {
    const [task, ...later] = lane.tasks;
    const left = "share" in task ? await doShare(job, task, isFirst) : await doSweep(job, task, lane, isFirst);
    lane.tasks = [...left, ...later];
    await save(job, round, `lane-${number}`, lane);
    if (left.length > 0) break;
  }
  return lane.tasks.length === 0;
}

/** Each gives what is left of its task. A call that has come to nothing throws, so that no lane goes on for ever. */
async function doShare(job: Job, share: Share, isFirst: boolean): Promise<Task[]> {
  let tries = 0;
  try {
    return (await retrying(job, () => solveShare(job, share, isFirst && tries++ === 0))) ? [] : [share];
  } catch (error) {
    if (isFirst || !isTimedOut(error)) throw error;
    return [share];
  }
}

async function doSweep(job: Job, task: Sweep, lane: Lane, isFirst: boolean): Promise<Task[]> {
  const { files, after } = await sweep(job, await filesOf(job, task), lane, job.restAt);
  if (isFirst && "file" in task && files.length > 0) throw new Error("Time ran out before the file had had its turn.");
  const rest = "last" in task && after !== undefined ? [{ ...task, after }] : [];
  return [...files.map((file) => ({ file })), ...rest];
}
