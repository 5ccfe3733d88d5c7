// An API call, to its stored records.

import { createHash } from "node:crypto";
import { BoardError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Entry } from "../read/entry.ts";
import { readStream } from "../read/reader.ts";
import { recordLine } from "../record-line.ts";
import { addToSummary, emptySummary, type RecordOptions, recordOf, type Summary } from "../records.ts";
import { JSON_LINES, textOf } from "../store/store.ts";
import { VERSION } from "../version.ts";
import { figure } from "../words.ts";
import { type Job, retrying } from "./job.ts";

export interface Stored {
  id: string;
  key: string;
  summary: Summary;
  /** JSON Lines. Left unread when they could not fit in a reply. */
  records?: string;
}

/** The store could not be reached, or refused. */
export class StorageDown extends Error {
  override name = "StorageDown";
}

type Request = Pick<RecordOptions, "puzzle" | "explain" | "formEncoded">;

const ID_LENGTH = 32;
export const ID_PATTERN = `^[0-9a-f]{${ID_LENGTH}}$`;

const keyOf = (id: string): string => `results/api/${id}.jsonl`;

export async function solveRequest(job: Job, body: Uint8Array, request: Request): Promise<Stored> {
  const options = { ...request, deadline: job.deadline };
  const summary = emptySummary();
  let records = "";
  for (const entry of await readRequest(body, request)) {
    const record = recordOf(entry, summary.boards + 1, options);
    addToSummary(summary, record);
    records += recordLine(record);
  }

  const decisive = JSON.stringify([
    VERSION,
    request.puzzle,
    request.explain,
    request.formEncoded && !body.includes(10),
  ]);
  const id = createHash("sha256").update(decisive).update(body).digest("hex").slice(0, ID_LENGTH);
  const key = keyOf(id);
  const stored = { contentType: JSON_LINES, metadata: { "solver-version": VERSION, summary: JSON.stringify(summary) } };
  await fromStorage(job, () => job.store.put(key, records, { ...stored, replaces: null }));
  job.log.countBoards(summary);
  return { id, key, summary, records };
}

export async function findRequest(job: Job, id: string, mostBytes: number): Promise<Stored | undefined> {
  if (!new RegExp(ID_PATTERN).test(id)) return undefined;
  const key = keyOf(id);
  const find = async (): Promise<Stored | undefined> => {
    const object = await job.store.get(key);
    if (!object?.metadata.summary || object.size > mostBytes) object?.close();
    if (!object?.metadata.summary) return undefined;
    const summary = JSON.parse(object.metadata.summary);
    return { id, key, summary, records: object.size > mostBytes ? undefined : await textOf(object) };
  };
  return fromStorage(job, find);
}

/** All the boards of a body, with the request's limits checked before any is solved. */
export async function readRequest(body: Uint8Array, request: Request): Promise<Entry[]> {
  const entries: Entry[] = [];
  let explained = 0;
  for await (const batch of readStream([body], { ...request, mostBytes: LIMITS.requestBytes })) {
    for (const entry of batch) {
      if (entries.push(entry) > LIMITS.requestBoards) throw tooMuch(`${figure(LIMITS.requestBoards)} boards`);
      if (!entry.error && (entry.explain || request.explain)) {
        explained += entry.board.length * (entry.board[0]?.length ?? 0);
      }
      if (explained > LIMITS.explainedCells) throw tooMuch(`${figure(LIMITS.explainedCells)} cells to explain`);
    }
  }
  return entries;
}

export const tooMuch = (limit: string): BoardError =>
  new BoardError("too-large", `A request is limited to ${limit}. Split it, or use the bucket or the command line.`);

const fromStorage = <T>(job: Job, call: () => Promise<T>): Promise<T> =>
  retrying(job, call).catch((cause) => {
    throw new StorageDown("Storage is down.", { cause });
  });
