import type { S3Handler } from "aws-lambda";
import { createUpload } from "../lib/handlers/upload.ts";
import { toStandardOutput } from "../lib/jobs/log.ts";
import { openS3 } from "../lib/store/s3.ts";

export const handler: S3Handler = createUpload({ openStore: openS3, sink: toStandardOutput });
