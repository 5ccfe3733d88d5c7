// Stand-ins for what AWS hands the handlers.

import { randomUUID } from "node:crypto";
import type { S3Event } from "aws-lambda";
import type { Invocation } from "../../lib/jobs/job.ts";

export const NIGHTLY_HOUR_UTC = 3;

export const TIMEOUT_MS = { api: 28_000, upload: 900_000, batch: 2 ** 31 - 1 };

export function invocation(timeoutMs: number): Invocation {
  const end = Date.now() + timeoutMs;
  return { awsRequestId: randomUUID(), getRemainingTimeInMillis: () => end - Date.now() };
}

export function uploadEvent(files: { key: string; size: number }[]): S3Event {
  const caller = { principalId: "local" };
  return {
    Records: files.map(({ key, size }) => ({
      eventVersion: "2.1",
      eventSource: "aws:s3",
      awsRegion: "local",
      eventTime: new Date().toISOString(),
      eventName: "ObjectCreated:Put",
      userIdentity: caller,
      requestParameters: { sourceIPAddress: "127.0.0.1" },
      responseElements: { "x-amz-request-id": "local", "x-amz-id-2": "local" },
      s3: {
        s3SchemaVersion: "1.0",
        configurationId: "inbox",
        bucket: { name: "local", ownerIdentity: caller, arn: "arn:aws:s3:::local" },
        object: {
          key: encodeURIComponent(key).replaceAll("%20", "+").replaceAll("%2F", "/"),
          size,
          eTag: "",
          sequencer: "",
        },
      },
    })),
  };
}
