// What an execution of the state machine has to do. It stays in the store, so little passes between the states.

import { AS_JSON, compareKeys, getJson, type Listed } from "../../store/store.ts";
import { type Job, retrying } from "../job.ts";
import { emptyTally } from "../report.ts";
import type { Share } from "../slices/share.ts";
import type { Long, SourceFile } from "../source.ts";
import type { Findings } from "../sweep.ts";

/** An execution goes in rounds of plan, lanes and join. Files that one round finds long are shared out in the next. */
export interface Round {
  name: string;
  round: number;
}

/** One file, or the keys under batch/ that come after `after`, up to `last`. */
export type Sweep = { file: SourceFile } | { after: string; last: string };

export type Task = Sweep | Share;

export interface Agenda extends Findings {
  /** Set for a scheduled run, which ends with a report. */
  run?: string;
  /** The keys under batch/ after this one have yet to be listed. */
  after?: string;
  sweeps: Sweep[];
  /** The rounds so far in which a lane or a file's work was lost. */
  setbacks: number;
}

export interface Lane extends Findings {
  run?: string;
  tasks: Task[];
}

/** The lanes that have yet to be heard, the files that have yet to be joined, and what the next round gets. */
export interface Joining {
  lanes: number;
  files: Long[];
  next: Agenda;
}

/** The keys in one reply of S3. */
const PAGE = 1000;

export const emptyAgenda = (): Agenda => ({ tally: emptyTally(), long: [], sweeps: [], setbacks: 0 });

export const folderOf = (name: string): string => `state/map/${name}/`;

type Part = "agenda" | "join" | `lane-${number}`;

const keyOf = ({ name, round }: Round, part: Part): string => `${folderOf(name)}${round}/${part}.json`;

export async function load<State>(job: Job, round: Round, part: Part): Promise<State> {
  const state = await retrying(job, () => getJson<State>(job.store, keyOf(round, part)));
  if (!state) throw new Error(`${keyOf(round, part)} is missing, so the execution cannot go on.`);
  return state;
}

export async function save(job: Job, round: Round, part: Part, state: Agenda | Lane | Joining): Promise<void> {
  await retrying(job, () => job.store.put(keyOf(round, part), JSON.stringify(state), AS_JSON));
}

/** An execution that has started keeps the agenda that it has. */
export async function putFirstAgenda({ store }: Job, name: string, agenda: Agenda): Promise<void> {
  await store.put(keyOf({ name, round: 0 }, "agenda"), JSON.stringify(agenda), { ...AS_JSON, replaces: null });
}

/** The files under batch/ after a key. It stops at `most` of them, or when half the time is used. */
export function keysAfter(job: Job, after: string, most: number): Promise<{ files: Listed[]; hasMore: boolean }> {
  return retrying(job, async () => {
    const files: Listed[] = [];
    for await (const file of job.store.list("batch/", after)) {
      const isLate = files.length > 0 && files.length % PAGE === 0 && Date.now() > job.halfway;
      if (files.length === most || isLate) return { files, hasMore: true };
      files.push(file);
    }
    return { files, hasMore: false };
  });
}

export function filesOf(job: Job, sweep: Sweep): Promise<SourceFile[]> {
  return retrying(job, async () => {
    if ("file" in sweep) return [sweep.file];
    const files: Listed[] = [];
    for await (const file of job.store.list("batch/", sweep.after)) {
      if (compareKeys(file.key, sweep.last) > 0) break;
      files.push(file);
    }
    return files;
  });
}
