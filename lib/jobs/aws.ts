import { openS3 } from "../store/s3.ts";
import type { Services } from "./job.ts";
import { toStandardOutput } from "./log.ts";

/** What the deployed functions work with. The client for Step Functions is loaded only for long work. */
export const AWS_SERVICES: Services = {
  openStore: openS3,
  sink: toStandardOutput,
  start: async (name) => (await import("./machine/start.ts")).startExecution(name),
};
