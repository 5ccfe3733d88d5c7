// A file's bytes, to the text of its records.

import { checkDeadline, type Fault, tooLarge } from "../errors.ts";
import { isAnswerFile, notBoards } from "../judge/tests.ts";
import { LIMITS } from "../limits.ts";
import { readStream } from "../read/reader.ts";
import { recordLine } from "../record-line.ts";
import { addToSummary, type BoardRecord, mismatchOf, recordOf, type Summary } from "../records.ts";
import type { Opened } from "../store/store.ts";

/** What solving a file came to. */
export interface Outcome {
  etag: string;
  summary: Summary;
  /** The first board that failed or did not match. */
  first?: { index: number; error?: Fault; mismatch?: string };
  /** The result is a single `timed-out` record. */
  timedOut?: true;
}

const PIECE_LENGTH = 2 ** 16;

/** Gives the text in pieces, and counts the records into `outcome`. The folder that holds the file names the puzzle. */
export async function* recordText(
  { key, size, body }: Opened,
  deadline: number,
  outcome: Outcome,
): AsyncGenerator<string> {
  if (isAnswerFile(key)) throw notBoards();
  const [, folder, ...below] = key.split("/");
  const options = { puzzle: below.length > 0 ? folder : undefined, size, deadline };
  let text = "";
  let written = 0;
  const take = (): string => {
    const piece = text;
    text = "";
    written += Buffer.byteLength(piece);
    if (written <= LIMITS.recordBytes) return piece;
    throw tooLarge("The file's records are", LIMITS.recordBytes, "Split the file, or ask for fewer explanations.");
  };
  for await (const entries of readStream(inTime(body, deadline), options)) {
    for (const entry of entries) {
      text += counted(recordOf(entry, outcome.summary.boards + 1, options), outcome);
      if (text.length >= PIECE_LENGTH) yield take();
    }
  }
  yield take();
}

/** A long stretch of input may hold no board, so time is checked between chunks too. */
async function* inTime(chunks: Opened["body"], deadline: number): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    checkDeadline(deadline);
    yield chunk;
  }
}

function counted(record: BoardRecord, outcome: Outcome): string {
  addToSummary(outcome.summary, record);
  if (record.error) outcome.first ??= { index: record.index, error: record.error };
  else if (record.matches === false) outcome.first ??= { index: record.index, mismatch: mismatchOf(record) };
  return recordLine(record);
}
