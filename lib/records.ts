// Boards to records: the one path that the library, the command line and every handler share.

import { BoardError, checkDeadline, type Fault } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { type PuzzleName, requirePuzzle } from "./puzzles/index.ts";
import type { Answer, Result } from "./puzzles/puzzle.ts";
import { type Entry, faultOf, type Identity, levelOf, type Question } from "./read/entry.ts";
import type { ReadOptions } from "./read/options.ts";
import { batchesOf, type Chunks, readStream } from "./read/reader.ts";
import { type ExplainedSolution, type SolveOptions, solutionOf } from "./solve.ts";
import { clip, quote } from "./words.ts";

export interface SolvedRecord extends Result, Identity {
  index: number;
  puzzle: string;
  rows: number;
  cols: number;
  expected?: unknown;
  matches?: boolean;
  mismatch?: string;
  explanation?: unknown;
  error?: undefined;
}

export interface ErrorRecord extends Identity {
  index: number;
  error: Fault;
}

export type BoardRecord = SolvedRecord | ErrorRecord;

export interface Summary {
  boards: number;
  solved: number;
  failed: number;
  /** Those of the solved boards whose answer is not the expected one. */
  mismatched: number;
  /** Those of the solved boards on which the search gave up. */
  unproven: number;
}

/** Its explanation is that of the puzzle that was named. Name none for an input whose boards name their own. */
export type RecordOf<Name = PuzzleName, Explain = boolean> =
  ErrorRecord | (SolvedRecord & ([Explain] extends [true] ? Why<Name> : Partial<Why<Name>>));

type Why<Name> = { explanation: ExplainedSolution<Name>["explanation"] };

export interface RecordOptions<Name extends PuzzleName = PuzzleName> extends ReadOptions<Name>, SolveOptions {
  /** The expected answer of boards that have none of their own. */
  expected?: Answer;
}

export const emptySummary = (): Summary => ({ boards: 0, solved: 0, failed: 0, mismatched: 0, unproven: 0 });

export function addToSummary(summary: Summary, record: BoardRecord): void {
  summary.boards++;
  if (record.error) summary.failed++;
  else summary.solved++;
  if (!record.error && record.matches === false) summary.mismatched++;
  if (!record.error && record.proven === false) summary.unproven++;
}

/** A bad board becomes an error record. Only `timed-out` is thrown, because it says nothing about the board. */
export function recordOf(entry: Entry, index: number, options: RecordOptions): BoardRecord {
  checkDeadline(options.deadline);
  if (entry.error) return errorRecord(entry.error, index, entry);
  try {
    return solvedRecord(entry, index, options);
  } catch (error) {
    if (!(error instanceof BoardError) || error.code === "timed-out") throw error;
    return errorRecord(error, index, entry);
  }
}

function solvedRecord(question: Question, index: number, options: RecordOptions): SolvedRecord {
  const puzzle = requirePuzzle(question.puzzle ?? options.puzzle);
  const board = puzzle.check(levelOf(question));
  const solved = solutionOf(puzzle, board, question.explain || options.explain, options.deadline);
  const { rows, cols, answer, proven, atMost, explanation } = solved;
  const record: SolvedRecord =
    question.name === undefined && question.id === undefined
      ? { index, puzzle: puzzle.name, rows, cols, answer }
      : { index, ...identityOf(question), puzzle: puzzle.name, rows, cols, answer };
  if (proven !== undefined) record.proven = proven;
  if (atMost !== undefined) record.atMost = atMost;
  const expected = question.expected ?? options.expected;
  if (expected !== undefined) {
    const wanted = wantedBy(expected);
    record.expected = expected;
    record.matches = puzzle.matches(answer, wanted);
    if (!record.matches && puzzle.mismatch) record.mismatch = puzzle.mismatch(board, wanted);
  }
  if (explanation) record.explanation = explanation;
  return record;
}

function wantedBy(expected: unknown): string {
  const text = String(typeof expected === "boolean" ? Number(expected) : expected);
  return text.trim().toUpperCase();
}

export function errorRecord(cause: Omit<Fault, "line">, index: number, entry?: Entry): ErrorRecord {
  if (!entry) return { index, error: { code: cause.code, message: cause.message } };
  return { index, ...identityOf(entry), error: faultOf(entry, cause) };
}

function identityOf({ id, name }: Identity): Identity {
  return { ...(id !== undefined && { id }), ...(name !== undefined && { name: clip(name, LIMITS.nameLength) }) };
}

/** A short sentence for a record that does not match. */
export function mismatchOf({ answer, expected, mismatch }: SolvedRecord): string {
  const found = `Expected ${quote(String(expected))}, but the answer is ${quote(String(answer))}.`;
  return mismatch ? `${found} ${mismatch}` : found;
}

/** Reads a whole input in any form but a workbook, and gives the records that the service would store. */
export function solveAll<Name extends PuzzleName, Explain extends boolean = boolean>(
  input: string | Uint8Array,
  options?: RecordOptions<Name> & { explain?: Explain },
): RecordOf<Name, Explain>[];
export function solveAll(input: string | Uint8Array, options: RecordOptions = {}): BoardRecord[] {
  const records: BoardRecord[] = [];
  for (const batch of batchesOf(input, options)) {
    for (const entry of batch) records.push(recordOf(entry, records.length + 1, options));
  }
  return records;
}

/** As `solveAll`, for a stream of any size and for workbooks. The records come a batch at a time. */
export function solveStream<Name extends PuzzleName, Explain extends boolean = boolean>(
  chunks: Chunks,
  options?: RecordOptions<Name> & { explain?: Explain },
): AsyncGenerator<RecordOf<Name, Explain>[]>;
export async function* solveStream(chunks: Chunks, options: RecordOptions = {}): AsyncGenerator<BoardRecord[]> {
  let index = 0;
  for await (const batch of readStream(chunks, options)) yield batch.map((entry) => recordOf(entry, ++index, options));
}
