import type { Boards, Submission } from "../../lib/judge/calls.ts";
import { UsageError } from "../terminal.ts";

export interface Runner extends Submission {
  /** The boards of a call, as the user would paste them. */
  pasteable(boards: Boards): string;
  close(): void;
}

/** The solution does not compile or load. */
export class DoesNotBuild extends UsageError {}
