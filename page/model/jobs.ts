// The work that may take long, and so is done in a worker. Each job gives its results as they come.

import { BoardError } from "../../lib/errors.ts";
import { type GenerateOptions, generate } from "../../lib/generate.ts";
import { judgeInput } from "../../lib/judge/format.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Board } from "../../lib/puzzles/board.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { read } from "../../lib/read/reader.ts";
import { mismatchOf, recordOf, type SolvedRecord } from "../../lib/records.ts";

/** A board's line in the list of boards. */
export interface Line {
  status: "solved" | "mismatch" | "error";
  words: string;
}

export const JOBS = {
  /** The board must be legal. */
  *solve({ puzzle, board, expected }: { puzzle: string; board: Board; expected?: unknown }): Generator<SolvedRecord> {
    const explain = board.length * board[0].length <= LIMITS.explainedCells;
    yield recordOf({ board, expected, places: { kind: "spot", line: 1 } }, 1, { puzzle, explain }) as SolvedRecord;
  },

  *list({ puzzle, text }: { puzzle: string; text: string }): Generator<Line> {
    for (const entry of read(text, { puzzle })) {
      const record = recordOf({ ...entry, ...(!entry.error && { explain: false }) }, 1, { puzzle });
      if (record.error) yield { status: "error", words: record.error.message };
      else if (record.matches === false) yield { status: "mismatch", words: mismatchOf(record) };
      else yield { status: "solved", words: requirePuzzle(record.puzzle).headline(record) };
    }
  },

  *deal({
    puzzle,
    options,
  }: {
    puzzle: string;
    options: GenerateOptions;
  }): Generator<{ text?: string; notice?: string }> {
    try {
      yield { text: judgeInput(generate(puzzle, options)[0].board) };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      yield { notice: error.message };
    }
  },
};

export type Jobs = typeof JOBS;
export type InputOf<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
export type ResultOf<Job extends keyof Jobs> = ReturnType<Jobs[Job]> extends Generator<infer Result> ? Result : never;
