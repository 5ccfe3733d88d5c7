// What the handlers log, in words.

import path from "node:path";
import { resultKey } from "../../lib/jobs/file.ts";
import type { Sink } from "../../lib/jobs/log.ts";
import type { Summary } from "../../lib/records.ts";
import { count, figure, printable } from "../../lib/words.ts";
import { warn } from "../terminal.ts";

export const describeSummary = ({ boards, solved, failed, mismatched }: Summary): string =>
  `${count(boards, "board")}: ${figure(solved)} solved, ${figure(failed)} failed, ${figure(mismatched)} mismatched`;

export const inWords =
  (dir: string): Sink =>
  ({ level, message, key, summary, error }) => {
    const tell = (what: string): void => console.log(printable(`${key}: ${what}`));
    if (level === "ERROR") warn(`${key ?? message}: ${(error as Error).message}`);
    else if (message === "file skipped") tell("skipped, as a system or temporary file");
    else if (summary) tell(`${describeSummary(summary as Summary)} -> ${path.join(dir, resultKey(key as string))}`);
  };
