// One lane's part of a long source.

import { recordLine } from "../../record-line.ts";
import { errorRecord } from "../../records.ts";
import { figure } from "../../words.ts";
import type { Job } from "../job.ts";
import { advanceProgress } from "../progress.ts";
import { boardsOf, bodyKey, type Long } from "../source.ts";
import type { Boards } from "./boards.ts";
import { Kept } from "./kept.ts";
import { type Slice, solveSlice } from "./slice.ts";

export interface Share {
  file: Long;
  /** It is this one, from 0, of so many. */
  share: number;
  shares: number;
}

/** Many, so that a stretch of hard boards is spread over all the lanes. */
const BLOCKS_A_SHARE = 16;

/** Blocks are dealt out in turn. Each deal starts one further on, so that no pattern in the file falls to one share. */
function shareAt(weight: number, { file, shares }: Share): number {
  const block = Math.floor(weight / Math.ceil(file.weight / (BLOCKS_A_SHARE * shares) || 1));
  return (block + Math.floor(block / shares)) % shares;
}

/**
 * Solves the boards that have no record yet, and tells whether that is all of them. `isFirst`: this is the first work
 * of its invocation, and so must come to something.
 */
export async function solveShare(job: Job, share: Share, isFirst: boolean): Promise<boolean> {
  const { file } = share;
  const kept = await Kept.of(job.store, file);
  const source = await job.store.get(bodyKey(file.key));
  try {
    if (source?.etag !== file.etag) return true;
    const boards = boardsOf(file.key, source, job.deadline);
    const isWanted = (): boolean => shareAt(boards.weight, share) === share.share && !kept.has(boards.passed);
    let progressDue = Date.now() + job.turnMs;
    for (let mustDo = isFirst; !kept.isTooLarge && (await boards.passUpTo(isWanted)); mustDo = false) {
      if (!mustDo && Date.now() > job.restAt) return false;
      const start = Date.now();
      const slice = await solveSlice(boards, { deadline: job.deadline, ms: job.turnMs, isWanted });
      await kept.add(mustDo && slice.from === slice.to ? givenUp(job, boards, start) : slice);
      if (Date.now() < progressDue) continue;
      await kept.refresh();
      await advanceProgress(job, file, kept.done);
      progressDue = Date.now() + job.turnMs;
    }
    return true;
  } finally {
    source?.close();
  }
}

/** The record of a board that no invocation has time for. One that started late, or that S3 held up, has not shown that. */
function givenUp({ store, halfway, deadline }: Job, boards: Boards, start: number): Omit<Slice, "endedBy"> {
  if (start > halfway || store.slowDowns)
    throw new Error("Too little time was left for a board, once its file had been read.");
  const seconds = figure(Math.ceil((deadline - start) / 1000));
  const cause = `This board was not done after ${seconds} s, which is all the time that a function has.`;
  const error = { code: "timed-out", message: `${cause} Lower its effort, or solve it on the command line.` } as const;
  const from = boards.passed;
  const text = [recordLine(errorRecord(error, from + 1, boards.next))];
  boards.pass();
  return { from, to: from + 1, text };
}
