import type { S3Event } from "aws-lambda";
import { solveFile } from "../jobs/file.ts";
import { type Invocation, retrying, type Services, withJob } from "../jobs/job.ts";
import { handOver } from "../jobs/machine/hand-over.ts";
import { inParallel } from "../jobs/pool.ts";
import { isFolderMarker, isSystemFile } from "../jobs/skipped.ts";
import { decodeKey } from "../store/store.ts";

/** Throws only when some file has neither a result nor an execution. Lambda then retries, and fills the failure queue. */
export const createUpload =
  (services: Services) =>
  (event: Partial<S3Event>, context: Invocation): Promise<void> =>
    withJob("upload", services, context, async (job) => {
      const objects = (event.Records ?? []).map(({ s3 }) => ({
        encoded: s3?.object?.key,
        size: s3?.object?.size ?? 0,
      }));
      const failures: string[] = [];
      await inParallel(objects, async ({ encoded, size }) => {
        let key = encoded;
        try {
          key = decodeKey(encoded);
          if (!key.startsWith("inbox/") || isFolderMarker(key)) return;
          if (isSystemFile(key)) return job.log.fileSkipped(key);
          const solved = await solveFile(job, { key, size });
          if (solved.status === "long") await retrying(job, () => handOver(job, solved.file));
          job.log.info(`file ${solved.status}`, {
            key,
            summary: "outcome" in solved ? solved.outcome?.summary : undefined,
          });
        } catch (error) {
          job.log.fileFailed(key, error);
          failures.push(`${JSON.stringify(key)}: ${(error as Error).message}`);
        }
      });
      if (failures.length > 0) throw new Error(`No complete result for ${failures.join("; ")}`);
    });
