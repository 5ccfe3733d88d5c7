// The package's entry point. It loads no AWS code and no Node module, so it runs in a browser too.

export { type DrawOptions, draw } from "./draw/picture.ts";
export { type Entry, type Question, type Refusal, read, readStream } from "./entries.ts";
export { BoardError, type ErrorCode, type Fault } from "./errors.ts";
export { type Generated, type GenerateOptions, generate } from "./generate.ts";
export { type SuiteBoard, suite } from "./judge/suite.ts";
export { LIMITS } from "./limits.ts";
export type { Board, Cell, Position, Row } from "./puzzles/board.ts";
export type { PuzzleId, PuzzleName } from "./puzzles/index.ts";
export type { PassedOver, ReadOptions } from "./read/options.ts";
export {
  type BoardRecord,
  type ErrorRecord,
  type RecordOf,
  type RecordOptions,
  type SolvedRecord,
  solveAll,
  solveStream,
} from "./records.ts";
export type { Labels, Landmark } from "./room/labels.ts";
export { type ExplainedSolution, type Solution, type SolveOptions, solve } from "./solve.ts";
