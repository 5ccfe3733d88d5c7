// An API call, to its stored records, or to an execution that will store them.

import { createHash } from "node:crypto";
import { BoardError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { requirePuzzle } from "../puzzles/index.ts";
import type { Entry } from "../read/entry.ts";
import { readStream } from "../read/reader.ts";
import type { Summary } from "../records.ts";
import { textOf } from "../store/store.ts";
import { VERSION } from "../version.ts";
import { figure } from "../words.ts";
import { type Job, retrying } from "./job.ts";
import { handOver } from "./machine/hand-over.ts";
import { isUnderway, type Progress, progressOf } from "./progress.ts";
import { putReply } from "./result.ts";
import { Boards } from "./slices/boards.ts";
import { Kept } from "./slices/kept.ts";
import { type Slice, solveSlice } from "./slices/slice.ts";
import { bodyKey, type Request, requestKey, requestMetadata, resultKey } from "./source.ts";

export interface Stored {
  id: string;
  key: string;
  summary: Summary;
  /** JSON Lines. Left unread when they could not fit in a reply. */
  records?: string;
}

/** The work goes on, or has stopped short. */
export interface Accepted {
  id: string;
  progress: Progress;
}

/** The store or the state machine could not be reached, or refused. */
export class StorageDown extends Error {
  override name = "StorageDown";
}

const ID_LENGTH = 32;
export const ID_PATTERN = `^[0-9a-f]{${ID_LENGTH}}$`;

/** A request that is done within this time makes one call to the store. Any other first looks for an earlier one. */
const QUICK_MS = 1000;
/** After a turn, a request is handed over at once if, at its pace, it needs this many times the time that it has. */
const HOPELESS = 3;

function idOf(body: Uint8Array, { puzzle, explain, formEncoded }: Request): string {
  const decisive = JSON.stringify([VERSION, puzzle, explain, formEncoded && !body.includes(10)]);
  return createHash("sha256").update(decisive).update(body).digest("hex").slice(0, ID_LENGTH);
}

/** `isAsync`: the caller does not want to wait. */
export async function solveRequest(
  job: Job,
  body: Uint8Array,
  request: Request,
  isAsync: boolean,
): Promise<Stored | Accepted> {
  const entries = await readRequest(body, request);
  const id = idOf(body, request);
  const boards = new Boards([entries], request);
  const mayBeQuick = !isAsync && Number(requirePuzzle(request.puzzle).settings.effort ?? 1) === 1;
  const first = await solveSlice(boards, { deadline: job.deadline, ms: mayBeQuick ? QUICK_MS : 0 });
  if (first.endedBy === "end") return storeRecords(job, id, first.text);

  const earlier = await findRequest(job, id, Number.POSITIVE_INFINITY);
  if (earlier && "summary" in earlier) return storeRecords(job, id, [earlier.records ?? ""]);
  if (earlier && isUnderway(earlier.progress)) {
    const { execution } = earlier.progress;
    await fromStorage(job, () => job.start(execution));
    return earlier;
  }
  const size = await new Boards([entries], request).count();
  const slice = isAsync ? first : await goOn(job, boards, first, size.weight);
  if (slice.endedBy === "end") return storeRecords(job, id, slice.text);
  return { id, progress: await fromStorage(job, () => handOverRequest(job, id, body, request, slice, size)) };
}

/** Lengthens the slice for as long as the request may still finish in time. */
async function goOn(job: Job, boards: Boards, first: Slice, weight: number): Promise<Slice> {
  const start = Date.now();
  const isHopeless = (ms: number): boolean =>
    ms > job.turnMs && ms * weight > HOPELESS * (job.deadline - start) * boards.weight;
  let slice = first;
  while (slice.endedBy !== "end" && Date.now() <= job.deadline && !isHopeless(Date.now() - start)) {
    const more = await solveSlice(boards, { deadline: job.deadline, ms: QUICK_MS });
    slice = { ...more, from: 0, text: slice.text.concat(more.text) };
  }
  return slice;
}

async function handOverRequest(
  job: Job,
  id: string,
  body: Uint8Array,
  request: Request,
  slice: Slice,
  size: { boards: number; weight: number },
): Promise<Progress> {
  const key = requestKey(id);
  await job.store.put(bodyKey(key), body, {
    contentType: "application/octet-stream",
    metadata: requestMetadata(request),
  });
  const stored = await job.store.head(bodyKey(key));
  if (!stored) throw new Error("The request's body has been removed.");
  const file = { key, etag: stored.etag, ...size };
  await (await Kept.of(job.store, file)).add(slice);
  return handOver(job, file);
}

async function storeRecords(job: Job, id: string, text: string[]): Promise<Stored> {
  const records = text.join("");
  const { summary } = await fromStorage(job, () => putReply(job, requestKey(id), [records]));
  job.log.countBoards(summary);
  return { id, key: resultKey(requestKey(id)), summary, records };
}

/** The result is written before the progress is removed, so a look in between is made up for by a second one. */
export async function findRequest(job: Job, id: string, mostBytes: number): Promise<Stored | Accepted | undefined> {
  if (!new RegExp(ID_PATTERN).test(id)) return undefined;
  return fromStorage(job, async () => {
    const stored = await findRecords(job, id, mostBytes);
    if (stored) return stored;
    const progress = await progressOf(job, requestKey(id));
    return progress ? { id, progress } : findRecords(job, id, mostBytes);
  });
}

async function findRecords({ store }: Job, id: string, mostBytes: number): Promise<Stored | undefined> {
  const key = resultKey(requestKey(id));
  const object = await store.get(key);
  if (!object?.metadata.summary || object.size > mostBytes) object?.close();
  if (!object?.metadata.summary) return undefined;
  const summary = JSON.parse(object.metadata.summary);
  return { id, key, summary, records: object.size > mostBytes ? undefined : await textOf(object) };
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
