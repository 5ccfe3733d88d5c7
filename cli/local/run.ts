// One scheduled run over the folder, told in words.

import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createBatch } from "../../lib/handlers/batch.ts";
import { type Problem, type Report, reportKey, runAt } from "../../lib/jobs/report.ts";
import type { FolderStore } from "../../lib/store/folder.ts";
import { getJson } from "../../lib/store/store.ts";
import { filesBelow } from "../../lib/store/walk.ts";
import { count, figure } from "../../lib/words.ts";
import { clearProgress, describeFault, progressBar, warn } from "../terminal.ts";
import { invocation, TIMEOUT_MS } from "./lambda.ts";
import { describeSummary } from "./log.ts";

export async function runNow(store: FolderStore, dir: string): Promise<Report> {
  // A run is named after its second, and a name has one report.
  let time = Date.now();
  for (; await store.head(reportKey(runAt(time))); time = Date.now()) await sleep(1000 - (time % 1000));

  const folder = path.join(store.root, "batch");
  fs.mkdirSync(folder, { recursive: true });
  let total = 0;
  for await (const _ of filesBelow(Buffer.from(folder), "batch/")) total++;
  const advance = progressBar(total, (done) => count(done, "file"));
  const batch = createBatch({ openStore: () => store, sink: () => {}, onFile: () => advance(1) });
  await batch({ time: new Date(time).toISOString() }, invocation(TIMEOUT_MS.batch));
  clearProgress();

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

const describeProblem = (file: string, { failure, first }: Problem): string =>
  first?.error
    ? describeFault(file, first.error)
    : `${file}: ${failure ?? `board ${first?.index}: ${first?.mismatch}`}`;
