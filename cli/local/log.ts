// What the handlers log, in words.

import path from "node:path";
import type { Sink } from "../../lib/jobs/log.ts";
import type { Progress } from "../../lib/jobs/progress.ts";
import { resultKey } from "../../lib/jobs/source.ts";
import type { Summary } from "../../lib/records.ts";
import { count, figure, printable } from "../../lib/words.ts";
import { warn } from "../terminal.ts";

export function describeSummary({ boards, solved, failed, mismatched, unproven }: Summary): string {
  const answered = `${figure(solved - unproven)} solved${unproven > 0 ? `, ${figure(unproven)} unproven` : ""}`;
  return `${count(boards, "board")}: ${answered}, ${figure(failed)} failed, ${figure(mismatched)} mismatched`;
}

export const describeProgress = ({ done, boards }: Partial<Progress>): string =>
  boards === undefined ? count(Number(done), "board") : `${figure(Number(done))} of ${count(boards, "board")}`;

export const inWords =
  (dir: string): Sink =>
  (entry) => {
    const { level, message, key, summary, error } = entry;
    const tell = (what: string): void => console.log(printable(`${key}: ${what}`));
    if (level === "ERROR") warn(`${key ?? message}: ${(error as Error).message}`);
    else if (message === "file skipped") tell("skipped, as a system or temporary file");
    else if (message === "progress") tell(`${describeProgress(entry)} so far`);
    else if (summary) tell(`${describeSummary(summary as Summary)} -> ${path.join(dir, resultKey(key as string))}`);
  };
