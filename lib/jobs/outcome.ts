// What the records of a source come to.

import type { Fault } from "../errors.ts";
import { addToSummary, type BoardRecord, emptySummary, mismatchOf, type Summary } from "../records.ts";

export interface Outcome {
  summary: Summary;
  /** The first board that failed or did not match. */
  first?: { index: number; error?: Fault; mismatch?: string };
}

/** Any other record is of a solved board, and need not be parsed. */
const REMARKABLE = /"error":|"matches":false|"proven":false/;

export const emptyOutcome = (): Outcome => ({ summary: emptySummary() });

/** `text` is whole lines. */
export function addRecords(outcome: Outcome, text: string): void {
  const isPlain = !REMARKABLE.test(text);
  for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
    if (isPlain || !REMARKABLE.test(text.slice(start, end))) {
      outcome.summary.boards++;
      outcome.summary.solved++;
    } else addRecord(outcome, JSON.parse(text.slice(start, end)));
  }
}

function addRecord(outcome: Outcome, record: BoardRecord): void {
  addToSummary(outcome.summary, record);
  if (record.error) outcome.first ??= { index: record.index, error: record.error };
  else if (record.matches === false) outcome.first ??= { index: record.index, mismatch: mismatchOf(record) };
}
