import type { S3Handler } from "aws-lambda";
import { createUpload } from "../lib/handlers/upload.ts";
import { AWS_SERVICES } from "../lib/jobs/aws.ts";

export const handler: S3Handler = createUpload(AWS_SERVICES);
