import { S3Client } from "@aws-sdk/client-s3";
import { inject, onTestFinished, vi } from "vitest";
import { createApi } from "../../lib/handlers/api.ts";
import { createBatch } from "../../lib/handlers/batch.ts";
import { createUpload } from "../../lib/handlers/upload.ts";
import { startExecution } from "../../lib/jobs/machine/start.ts";
import { CLIENT_SETTINGS } from "../../lib/store/aws.ts";
import { S3Store } from "../../lib/store/s3.ts";
import { RunningFunction } from "./functions.ts";
import { startProxy } from "./proxy.ts";
import { Bucket } from "./s3.ts";
import { stepFunctions } from "./step-functions.ts";

const HANDLERS = { api: createApi, upload: createUpload, batch: createBatch };

/**
 * A new bucket, and the functions behind a proxy to it. All of it ends with the test.
 *
 * `startBuilt` runs a bundle in a process of its own, and `startHere` the handler in this one, which is quicker and
 * shares the test's clock. `start` is the first against MinIO, and the second otherwise.
 */
export async function deploy(decide?, given = {}, atEnd = onTestFinished) {
  const { endpoint, isMinio } = inject("s3");
  const bucket = await Bucket.create(endpoint);
  const proxy = await startProxy(endpoint, decide);
  atEnd(proxy.close);
  const { started, close, environment } = await stepFunctions();
  atEnd(close);
  const settings = { ...environment, STAGE: "dev", ...given };
  const startBuilt = (name) => {
    const running = new RunningFunction(`dist/${name}`, proxy.url, bucket.name, settings);
    atEnd(() => running.kill());
    return running;
  };
  const startHere = (name) => {
    for (const [variable, value] of Object.entries(settings)) vi.stubEnv(variable, value);
    const client = new S3Client({
      ...CLIENT_SETTINGS,
      endpoint: settings.AWS_ENDPOINT_URL ?? proxy.url,
      forcePathStyle: true,
    });
    atEnd(() => client.destroy());
    return inThisProcess(name, (signal) => new S3Store(client, bucket.name, signal));
  };
  const start = isMinio ? startBuilt : startHere;
  return { bucket, calls: proxy.calls, sockets: proxy.sockets, started, start, startBuilt, startHere };
}

export function inThisProcess(name, openStore, start = startExecution) {
  const logs = [];
  const handler = HANDLERS[name]({ openStore, start, sink: (entry) => logs.push(entry) });
  let calls = 0;
  const invoke = (event, timeoutMs = 900_000) =>
    handler(event, { awsRequestId: `request-${++calls}`, getRemainingTimeInMillis: () => timeoutMs });
  return { invoke, logs };
}

/** Gives a function that moves the time of day on, in place of a wait. Timers keep to the real clock. */
export function movableClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => void vi.setSystemTime(Date.now() + ms);
}

/** Lambda gives an asynchronous event three tries. */
export async function deliver(running, event) {
  const invoke = () => running.invoke(event);
  return invoke().catch(invoke).catch(invoke);
}

export const isWrite = (call, prefix = "results/") => call.method === "PUT" && call.key.startsWith(prefix);
