// What every AWS client here has in common.

const STALL_MS = 5000;
const MOST_SOCKETS = 256;

/** The SDK has no timeouts by default. The socket's covers a stalled body too; a signal on each call bounds the rest. */
export const CLIENT_SETTINGS = {
  maxAttempts: 4,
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
