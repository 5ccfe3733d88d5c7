import { json } from "node:stream/consumers";
import { listen } from "./net.ts";

export const MACHINE = "arn:aws:states:us-east-1:123456789012:stateMachine:gridsolve-dev-batch";

/** Step Functions' part in StartExecution. */
export async function stepFunctions() {
  const started: { name: string }[] = [];
  const { url, close } = await listen(async (request, response) => {
    const execution = { target: request.headers["x-amz-target"], ...((await json(request)) as { name: string }) };
    const exists = started.some(({ name }) => name === execution.name);
    if (!exists) started.push(execution);
    response.writeHead(exists ? 400 : 200).end(JSON.stringify(exists ? { __type: "ExecutionAlreadyExists" } : {}));
  });
  return { started, close, environment: { AWS_ENDPOINT_URL_SFN: url, STATE_MACHINE_ARN: MACHINE } };
}
