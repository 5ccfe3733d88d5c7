import { judgeInput } from "../judge-format.ts";
import { Child, LATE, within } from "./child.ts";

/** The boards of one call of the solution. */
export type Trial = (readonly string[])[];

export type Attempt = { ms: number } & (
  | { kind: "answer"; text: string }
  | { kind: "crash"; text: string }
  | { kind: "time-out" }
);

/** The solution under test. */
export interface Subject {
  /** Set when a call takes a list of this many boards, and gives a list of answers. */
  boardsPerCall?: number;
  call(trial: Trial, timeoutMs: number): Promise<Attempt>;
  /** The trial as the user would paste it. */
  pasteable(trial: Trial): string;
  close(): void;
}

/** Any program that reads one board and prints its answer last. */
export const commandSubject = (command: string[]): Subject => ({
  async call([board], timeoutMs) {
    const start = performance.now();
    const child = new Child(command);
    child.stdin.end(judgeInput(board));
    const ending = await within(timeoutMs, child.ended);
    const ms = performance.now() - start;
    child.kill();
    if (ending === LATE) return { kind: "time-out", ms };
    if (ending) return { kind: "crash", text: `${ending}\n${child.errors}`, ms };
    return { kind: "answer", text: child.output.trimEnd().split("\n").at(-1) as string, ms };
  },
  pasteable: ([board]) => judgeInput(board).trimEnd(),
  close() {},
});
