// A source's result in the store.

import { BoardError } from "../errors.ts";
import { recordLine } from "../record-line.ts";
import { errorRecord } from "../records.ts";
import { AS_JSON, getJson, JSON_LINES, type Stat, type Text, unlessDamaged } from "../store/store.ts";
import { VERSION } from "../version.ts";
import type { Job } from "./job.ts";
import { addRecords, emptyOutcome, type Outcome } from "./outcome.ts";
import { bodyKey, isRequest, resultKey, type Version } from "./source.ts";

/** Kept for each batch file, because a streamed result must be given its metadata before its counts are known. */
interface Memory extends Outcome {
  etag: string;
  version: string;
  /** The run that solved the file. A later part of the same run counts it as solved, not as unchanged. */
  run?: string;
}

/** Only a batch file's outcome is remembered. */
export type Finished = { status: "solved"; outcome: Outcome } | { status: "unchanged"; outcome?: Outcome };

const hasMemory = (key: string): boolean => key.startsWith("batch/");
const memoryKey = (key: string): string => `state/${key}.json`;

export const isOfThisVersion = (result: Stat | undefined): result is Stat =>
  result?.metadata["solver-version"] === VERSION;

/** Gives nothing unless `result` is that of this version of the source. */
export async function recall(
  { store, run }: Job,
  { key, etag }: Version,
  result: Stat | undefined,
): Promise<Finished | undefined> {
  if (!isOfThisVersion(result) || result.metadata["source-etag"] !== etag) return undefined;
  if (!hasMemory(key)) return { status: "unchanged" };
  const memory = await getJson<Memory>(store, memoryKey(key)).catch(unlessDamaged);
  if (memory?.etag !== etag || memory.version !== VERSION) return undefined;
  return { status: memory.run === run ? "solved" : "unchanged", outcome: memory };
}

/**
 * Writes the result in place of `old`, which was seen before the source was read. That condition alone would not do,
 * because equal records have equal ETags, so the source is looked at again afterwards. Gives nothing when another
 * write came first, or the source has changed.
 */
export async function publish(
  job: Job,
  version: Version,
  text: Text,
  old: Stat | undefined,
): Promise<Finished | undefined> {
  const { key, etag } = version;
  const outcome = isRequest(key) ? await putReply(job, key, text) : await putResult(job, version, text, old);
  const latest = outcome && (await job.store.head(bodyKey(key)));
  if (!outcome || (latest && latest.etag !== etag)) return undefined;
  if (hasMemory(key)) {
    const memory: Memory = { etag, ...outcome, version: VERSION, run: job.run };
    await job.store.put(memoryKey(key), JSON.stringify(memory), AS_JSON);
  }
  job.log.countBoards(outcome.summary);
  return { status: "solved", outcome };
}

async function putResult(job: Job, version: Version, text: Text, old: Stat | undefined): Promise<Outcome | undefined> {
  const outcome = emptyOutcome();
  async function* counted(): AsyncGenerator<string> {
    for await (const piece of text) {
      addRecords(outcome, piece);
      yield piece;
    }
  }
  const metadata = { "source-etag": version.etag, "solver-version": VERSION };
  try {
    const options = { contentType: JSON_LINES, metadata, replaces: old?.etag ?? null };
    return (await job.store.put(resultKey(version.key), counted(), options)) ? outcome : undefined;
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return putResult(job, version, [recordLine(errorRecord(error, 1))], old);
  }
}

/** It is written even where it already stands, since an object expires by its last write. */
export async function putReply({ store }: Job, key: string, text: Text): Promise<Outcome> {
  const outcome = emptyOutcome();
  let records = "";
  for await (const piece of text) records += piece;
  addRecords(outcome, records);
  const metadata = { "solver-version": VERSION, summary: JSON.stringify(outcome.summary) };
  await store.put(resultKey(key), records, { contentType: JSON_LINES, metadata });
  return outcome;
}
