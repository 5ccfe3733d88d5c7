import type { Handler } from "aws-lambda";
import { type BatchEvent, createBatch } from "../lib/handlers/batch.ts";
import { toStandardOutput } from "../lib/jobs/log.ts";
import { openS3 } from "../lib/store/s3.ts";

export const handler: Handler<BatchEvent, object> = createBatch(
  { openStore: openS3, sink: toStandardOutput },
  async (run) => (await import("../lib/jobs/state-machine.ts")).startExecution(run),
);
