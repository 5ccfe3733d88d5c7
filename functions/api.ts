import type { APIGatewayProxyHandlerV2 } from "aws-lambda";
import { createApi } from "../lib/handlers/api.ts";
import { AWS_SERVICES } from "../lib/jobs/aws.ts";

export const handler: APIGatewayProxyHandlerV2 = createApi(AWS_SERVICES);
