import { answerIn } from "../../lib/judge/calls.ts";
import { judgeInput } from "../../lib/judge/format.ts";
import { LATE, runToEnd } from "./child.ts";
import type { Runner } from "./runner.ts";

/** Any program that reads one board and prints its answer last. */
export const commandRunner = (args: string[]): Runner => ({
  async call([board], { timeoutMs }) {
    const start = performance.now();
    const { ending, output, errors } = await runToEnd({ args }, judgeInput(board), timeoutMs);
    const ms = performance.now() - start;
    if (ending === LATE) return { kind: "timeout", ms };
    if (ending) return { kind: "crash", ending, errors, ms };
    return { kind: "answer", value: answerIn(output.trimEnd().split("\n").at(-1) ?? ""), ms };
  },
  pasteable: ([board]) => judgeInput(board).trimEnd(),
  close() {},
});
