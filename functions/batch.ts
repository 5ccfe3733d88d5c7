import type { Handler } from "aws-lambda";
import { type BatchEvent, createBatch } from "../lib/handlers/batch.ts";
import { AWS_SERVICES } from "../lib/jobs/aws.ts";

export const handler: Handler<BatchEvent, object> = createBatch(AWS_SERVICES);
