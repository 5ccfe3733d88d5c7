// One file in the bucket gets its turn. That ends in its result, or shows that it is long.

import { checkDeadline } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Opened, Stat } from "../store/store.ts";
import { type Job, pause, retrying } from "./job.ts";
import { removeProgress, showProgress } from "./progress.ts";
import { type Finished, isOfThisVersion, publish, recall } from "./result.ts";
import type { Boards } from "./slices/boards.ts";
import { Kept, removeSlices } from "./slices/kept.ts";
import { solveSlice } from "./slices/slice.ts";
import { boardsOf, type Long, resultKey, type SourceFile } from "./source.ts";

export type Solved = Finished | { status: "long"; file: Long } | { status: "gone" };

/** Unless the file is long, it leaves the result of its latest content in place. */
export function solveFile(job: Job, file: SourceFile): Promise<Solved> {
  const { key } = file;
  let listedEtag = file.etag;
  return retrying(job, async () => {
    for (let round = 0; ; round++) {
      const old = await job.store.head(resultKey(key));
      if (isOfThisVersion(old)) {
        const etag = listedEtag ?? (await job.store.head(key))?.etag;
        if (etag === undefined) return { status: "gone" };
        const known = await recall(job, { key, etag }, old);
        if (known) return known;
      }
      listedEtag = undefined;
      const source = await openSource(job, file);
      if (!source) return { status: "gone" };
      const solved = await takeTurn(job, source, old).finally(source.close);
      if (solved) return solved;
      checkDeadline(job.deadline);
      await pause(round);
    }
  });
}

async function openSource({ store }: Job, { key, size }: SourceFile): Promise<Opened | undefined> {
  const stat = size > LIMITS.fileBytes ? await store.head(key) : undefined;
  return stat && stat.size > LIMITS.fileBytes ? { ...stat, body: [], close() {} } : store.get(key);
}

/** A small file is one slice, which goes straight to its result. */
async function takeTurn(job: Job, source: Opened, old: Stat | undefined): Promise<Solved | undefined> {
  const { key, etag } = source;
  const boards = boardsOf(key, source, job.deadline);
  const first = await solveSlice(boards, { deadline: job.deadline, ms: job.turnMs, isStrict: true });
  if (first.endedBy === "end") return publish(job, source, first.text, old);
  checkDeadline(job.deadline);

  const kept = await Kept.of(job.store, source);
  await kept.add(first);
  const isDone = first.endedBy === "size" && (await solveQuickBoards(job, source, boards, kept));
  if (!isDone) return { status: "long", file: { key, etag, ...(await boards.count()) } };
  const finished = await publish(job, source, kept.text(), old);
  await removeSlices(job.store, key, finished ? undefined : etag);
  await removeProgress(job, source);
  return finished;
}

/** Goes on while slices fill within a turn. More lanes would not help such a file, as each must read all of it. */
async function solveQuickBoards(job: Job, source: Opened, boards: Boards, kept: Kept): Promise<boolean> {
  const isWanted = (): boolean => !kept.has(boards.passed);
  let progressDue = Date.now() + job.turnMs;
  while (!kept.isTooLarge && (await boards.passUpTo(isWanted))) {
    if (Date.now() > job.halfway) return false;
    const slice = await solveSlice(boards, { deadline: job.deadline, ms: job.turnMs, isStrict: true, isWanted });
    await kept.add(slice);
    if (slice.endedBy === "time") return false;
    if (Date.now() < progressDue) continue;
    await showProgress(job, source, kept.done);
    progressDue = Date.now() + job.turnMs;
  }
  return true;
}
