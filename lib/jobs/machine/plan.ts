// The first step of a round: its agenda is dealt to the lanes.

import { type Job, retrying } from "../job.ts";
import { forEach } from "../pool.ts";
import { claim } from "../progress.ts";
import { emptyTally } from "../report.ts";
import type { Share } from "../slices/share.ts";
import type { Long } from "../source.ts";
import { type Agenda, keysAfter, load, type Round, type Sweep, save, type Task } from "./agenda.ts";

const MOST_KEYS_A_ROUND = 1_000_000;
const MOST_KEYS_A_TASK = 500;
/** Several, so that they even out. */
const TASKS_A_LANE = 4;

export async function plan(job: Job, round: Round, width: number): Promise<Round & { lanes: number[] }> {
  const agenda = await load<Agenda>(job, round, "agenda");
  const { ranges, after } = await rangesAfter(job, agenda.after, width);
  const tasks: Task[] = [...agenda.sweeps, ...ranges, ...sharesOf(agenda.long, width)];
  const lanes = Array.from({ length: Math.min(width, tasks.length) }, (_, lane) => lane);
  await forEach(agenda.long, (file) => retrying(job, () => claim(job, file, round.name)));
  await forEach(lanes, (lane) => {
    const own = tasks.filter((_, i) => i % lanes.length === lane);
    return save(job, round, `lane-${lane}`, { run: agenda.run, tasks: own, tally: emptyTally(), long: [] });
  });
  const next = { ...agenda, after, sweeps: [], long: [] };
  await save(job, round, "join", { lanes: lanes.length, files: agenda.long, next });
  return { ...round, lanes };
}

/** `after` is set when more keys are left for the next round. */
async function rangesAfter(
  job: Job,
  first: string | undefined,
  width: number,
): Promise<{ ranges: Sweep[]; after?: string }> {
  if (first === undefined) return { ranges: [] };
  const { files, hasMore } = await keysAfter(job, first, MOST_KEYS_A_ROUND);
  const size = Math.min(MOST_KEYS_A_TASK, Math.ceil(files.length / (TASKS_A_LANE * width)));
  const ranges: Sweep[] = [];
  for (let i = 0; i < files.length; i += size) {
    ranges.push({ after: files[i - 1]?.key ?? first, last: files[Math.min(i + size, files.length) - 1].key });
  }
  return { ranges, after: hasMore ? files.at(-1)?.key : undefined };
}

/** Each share reads its whole file, so a file gets no more of them than its part of the weight calls for. */
function sharesOf(files: Long[], width: number): Share[] {
  const total = files.reduce((sum, { weight }) => sum + weight, 0);
  return files
    .toSorted((a, b) => b.weight - a.weight)
    .flatMap((file) => {
      const wanted = Math.min(width, file.weight, (TASKS_A_LANE * width * file.weight) / total);
      const shares = Math.ceil(wanted) || 1;
      return Array.from({ length: shares }, (_, share) => ({ file, share, shares }));
    });
}
