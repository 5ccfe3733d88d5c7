// What a scheduled run found. Tallies of its parts add up to the tally of the whole.

import { emptySummary, type Summary } from "../records.ts";
import { AS_JSON, lookAt, textOf } from "../store/store.ts";
import { VERSION } from "../version.ts";
import { clip } from "../words.ts";
import { type Job, retrying } from "./job.ts";
import type { Outcome } from "./outcome.ts";
import type { Finished } from "./result.ts";

const MOST_PROBLEMS = 1000;
const FAILURE_LENGTH = 200;

export interface Problem {
  key: string;
  /** Why the file has no complete result. */
  failure?: string;
  summary?: Summary;
  first?: Outcome["first"];
}

export interface Tally {
  files: { solved: number; unchanged: number; failed: number; skipped: number };
  /** Over all files, unchanged ones too. */
  boards: Summary;
  problems: Problem[];
  problemsLeftOut: number;
}

export interface Report extends Tally {
  run: string;
  version: string;
}

export const emptyTally = (): Tally => ({
  files: { solved: 0, unchanged: 0, failed: 0, skipped: 0 },
  boards: emptySummary(),
  problems: [],
  problemsLeftOut: 0,
});

function addCounts<Counts extends object>(total: Counts, part: Counts): void {
  for (const name in total) (total[name] as number) += (part[name] as number) ?? 0;
}

export function addFinished(tally: Tally, key: string, { status, outcome }: Finished): void {
  tally.files[status]++;
  if (!outcome) return;
  const { summary, first } = outcome;
  addCounts(tally.boards, summary);
  if (first) addProblem(tally, { key, summary, first });
}

export function addFailure(tally: Tally, key: string, error: unknown): void {
  const { message, name } = error as Error;
  tally.files.failed++;
  addProblem(tally, { key, failure: clip(message || name, FAILURE_LENGTH) });
}

export function addTally(tally: Tally, part: Tally): void {
  addCounts(tally.files, part.files);
  addCounts(tally.boards, part.boards);
  tally.problemsLeftOut += part.problemsLeftOut;
  for (const problem of part.problems) addProblem(tally, problem);
}

function addProblem(tally: Tally, problem: Problem): void {
  if (tally.problems.push(problem) >= 2 * MOST_PROBLEMS) trim(tally);
}

/** Failures first, then by key, so the list does not depend on which file happened to end first. */
function trim(tally: Tally): void {
  tally.problems.sort((a, b) => Number(!a.failure) - Number(!b.failure) || (a.key < b.key ? -1 : 1));
  tally.problemsLeftOut += tally.problems.splice(MOST_PROBLEMS).length;
}

/** "2027-01-02T03:00:00Z" as "20270102T030000Z", which can name a key and an execution. */
export const runAt = (time: string | number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");

export const reportKey = (run: string): string => `reports/${run}.json`;

const LATEST_KEY = "reports/latest.json";

/** The first report of a run stays. */
export async function writeReport(job: Job, run: string, tally: Tally): Promise<Report> {
  trim(tally);
  const report = { run, version: VERSION, ...tally };
  const key = reportKey(run);
  const body = `${JSON.stringify(report, null, 2)}\n`;
  await retrying(job, async () => {
    const isFirst = await job.store.put(key, body, { ...AS_JSON, replaces: null });
    const first = isFirst ? undefined : await job.store.get(key);
    await copyToLatest(job, run, first ? await textOf(first) : body);
  });
  job.log.info("run finished", { run, files: tally.files, boards: tally.boards });
  return report;
}

/** Runs may end out of order. Their names sort by time, and the condition keeps a later one from being replaced. */
async function copyToLatest({ store }: Job, run: string, report: string): Promise<void> {
  for (;;) {
    const { stored, replaces } = await lookAt<Partial<Report>>(store, LATEST_KEY);
    if (stored?.run !== undefined && stored.run >= run) return;
    if (await store.put(LATEST_KEY, report, { ...AS_JSON, replaces })) return;
  }
}
