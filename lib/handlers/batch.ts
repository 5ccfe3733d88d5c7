import type { ScheduledEvent } from "aws-lambda";
import { type Invocation, type Services, withJob } from "../jobs/job.ts";
import { type Step, takeStep } from "../jobs/machine/steps.ts";
import { type Report, reportKey, runAt } from "../jobs/report.ts";
import { scheduledRun } from "../jobs/run.ts";

export type BatchEvent = Partial<Pick<ScheduledEvent, "detail-type" | "time">> | Step;

/** A report's list of problems can outgrow what Lambda may return. */
const brief = ({ run, files, boards }: Report): object => ({ run, report: reportKey(run), files, boards });

export const createBatch =
  (services: Services) =>
  (event: BatchEvent | null, context: Invocation): Promise<object> =>
    withJob("batch", services, context, async (job) => {
      if (event && "step" in event) return takeStep(job, event);
      if (event?.["detail-type"] !== "Scheduled Event") {
        throw new Error('The event is not known. To start a run, send {"detail-type": "Scheduled Event"}.');
      }
      const result = await scheduledRun(job, runAt(event.time ?? Date.now()));
      return "files" in result ? brief(result) : result;
    });
