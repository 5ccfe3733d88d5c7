import type { APIGatewayProxyHandlerV2 } from "aws-lambda";
import { createApi } from "../lib/handlers/api.ts";
import { toStandardOutput } from "../lib/jobs/log.ts";
import { openS3 } from "../lib/store/s3.ts";

export const handler: APIGatewayProxyHandlerV2 = createApi({ openStore: openS3, sink: toStandardOutput });
