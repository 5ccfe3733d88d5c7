import { SFNClient, StartExecutionCommand } from "@aws-sdk/client-sfn";
import { CLIENT_SETTINGS, setting } from "../../store/aws.ts";

/** It has its own time: slow files may have used up the invocation's, all but its last five seconds. */
const PATIENCE_MS = 4000;

export async function startExecution(name: string): Promise<void> {
  const client = new SFNClient(CLIENT_SETTINGS);
  const execution = { stateMachineArn: setting("STATE_MACHINE_ARN"), name, input: JSON.stringify({ name, round: 0 }) };
  try {
    await client.send(new StartExecutionCommand(execution), { abortSignal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    if ((error as Error).name !== "ExecutionAlreadyExists") throw error;
  } finally {
    client.destroy();
  }
}
