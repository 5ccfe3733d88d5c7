// What every AWS client here has in common.

import type { S3ClientConfig, S3ServiceException } from "@aws-sdk/client-s3";

type RetryStrategy = Extract<S3ClientConfig["retryStrategy"], { recordSuccess: unknown }>;
type RetryToken = Parameters<RetryStrategy["recordSuccess"]>[0];

const STALL_MS = 5000;
const MOST_SOCKETS = 256;
const ATTEMPTS = 4;
const BACKOFF_MS = 50;

/** Known by its status, since the reply to a HEAD has no body to name it. */
export const isSlowDown = (error: unknown): boolean =>
  (error as Partial<S3ServiceException> | undefined)?.$metadata?.httpStatusCode === 503;

const tokenAfter = (retries: number): RetryToken => ({
  getRetryCount: () => retries,
  getRetryDelay: () => Math.random() * BACKOFF_MS * 2 ** retries,
});

/**
 * The SDK's own strategy draws on a quota that the whole client shares. A run with faults in a fifth of its calls
 * drains it, and then nothing is retried. Our concurrency is bounded, so retries need no quota.
 * SlowDown is left to the store, which waits far longer.
 */
const retryStrategy: RetryStrategy = {
  acquireInitialRetryToken: async () => tokenAfter(0),
  async refreshRetryTokenForRetry(token, { error, errorType }) {
    const retries = token.getRetryCount() + 1;
    if (errorType === "CLIENT_ERROR" || isSlowDown(error) || retries === ATTEMPTS) {
      throw new Error("The call is not tried again.");
    }
    return tokenAfter(retries);
  },
  recordSuccess() {},
};

/**
 * The SDK has no timeouts by default. The socket's covers a stalled body too; a signal on each call bounds the rest.
 */
export const CLIENT_SETTINGS = {
  maxAttempts: ATTEMPTS,
  retryStrategy,
  requestHandler: {
    connectionTimeout: STALL_MS,
    socketTimeout: STALL_MS,
    httpAgent: { maxSockets: MOST_SOCKETS },
    httpsAgent: { maxSockets: MOST_SOCKETS },
  },
};

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}
