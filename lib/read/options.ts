import type { PuzzleName } from "../puzzles/index.ts";
import type { Spelled } from "../puzzles/spelling.ts";

export interface ReadOptions<Name extends PuzzleName = PuzzleName> {
  /** The puzzle of boards that name none. It tells rows from titles. */
  puzzle?: Spelled<Name>;
  /** The input's length in bytes, when it is known, so that one past a limit is refused unread. */
  size?: number;
  /** The most bytes that the input may have or inflate to; `LIMITS.fileBytes` unless given. */
  mostBytes?: number;
  /** The input came as a form-encoded HTTP body, which may have lost its newlines. */
  formEncoded?: boolean;
  /** Told of each sheet of a workbook that holds no board. */
  onPassedOver?: (sheet: PassedOver) => void;
}

export interface PassedOver {
  sheet: string;
  holds: "prose" | "list";
  message: string;
}
