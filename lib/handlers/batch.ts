import type { ScheduledEvent } from "aws-lambda";
import { type Invocation, type Services, withJob } from "../jobs/job.ts";
import { type ChildInput, type ReportInput, reportMap, solveBatch } from "../jobs/map.ts";
import { type Report, reportKey, runAt } from "../jobs/report.ts";
import { type HandOver, scheduledRun } from "../jobs/run.ts";

export type BatchEvent = Partial<Pick<ScheduledEvent, "time">> | ChildInput | ReportInput;

/** A report's list of problems can outgrow what a state may return. */
const brief = ({ run, files, boards }: Report): object => ({ run, report: reportKey(run), files, boards });

/** Without `handOver`, a run of any size is done here. */
export const createBatch =
  (services: Services, handOver?: HandOver) =>
  (event: BatchEvent, context: Invocation): Promise<object> =>
    withJob("batch", services, context, async (job) => {
      if ("Items" in event) return solveBatch(job, event);
      if ("map" in event) return brief(await reportMap(job, event));
      const result = await scheduledRun(job, runAt(event.time ?? Date.now()), handOver);
      return "files" in result ? brief(result) : result;
    });
