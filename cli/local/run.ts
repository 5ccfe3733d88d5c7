// One scheduled run over the folder, told in words.

import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sink } from "../../lib/jobs/log.ts";
import { type Problem, type Report, reportKey, runAt } from "../../lib/jobs/report.ts";
import type { FolderStore } from "../../lib/store/folder.ts";
import { getJson } from "../../lib/store/store.ts";
import { filesBelow } from "../../lib/store/walk.ts";
import { count, figure } from "../../lib/words.ts";
import { clearProgress, describeFault, progressBar, warn } from "../terminal.ts";
import { Functions } from "./functions.ts";
import { describeProgress, describeSummary } from "./log.ts";

export async function runNow(store: FolderStore, dir: string): Promise<Report> {
  // A run is named after its second, and a name has one report.
  let time = Date.now();
  for (; await store.head(reportKey(runAt(time))); time = Date.now()) await sleep(1000 - (time % 1000));

  const folder = path.join(store.root, "batch");
  fs.mkdirSync(folder, { recursive: true });
  let total = 0;
  for await (const _ of filesBelow(Buffer.from(folder), "batch/")) total++;
  await runOnThreads(dir, time, total);

  const key = reportKey(runAt(time));
  const report = (await getJson<Report>(store, key)) as Report;
  const { solved, unchanged, failed, skipped } = report.files;
  for (const problem of report.problems) warn(describeProblem(path.join(dir, problem.key), problem));
  const others = `${figure(unchanged)} unchanged, ${figure(failed)} failed, ${figure(skipped)} skipped`;
  console.log(`${count(solved, "file")} solved, ${others}; ${describeSummary(report.boards)}`);
  if (total === 0) console.log(`Put files in ${path.join(dir, "batch", "<puzzle>")} to have them solved.`);
  console.log(`Report: ${path.join(dir, key)}`);
  return report;
}

async function runOnThreads(dir: string, time: number, files: number): Promise<void> {
  let longFile = "";
  const advance = progressBar(files, (done) => count(done, "file") + longFile);
  const sink: Sink = (entry) => {
    if (entry.message !== "progress") return;
    longFile = `; ${describeProgress(entry)} of a long one`;
    advance(0);
  };
  const functions = new Functions(dir, sink, () => advance(1));
  try {
    await functions.invoke("batch", { "detail-type": "Scheduled Event", time: new Date(time).toISOString() });
    await functions.untilEnded(runAt(time));
  } finally {
    functions.stop();
    clearProgress();
  }
}

const describeProblem = (file: string, { failure, first }: Problem): string =>
  first?.error
    ? describeFault(file, first.error)
    : `${file}: ${failure ?? `board ${first?.index}: ${first?.mismatch}`}`;
