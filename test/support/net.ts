import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export interface Listening {
  url: string;
  port: number;
  sockets(): Promise<number>;
  close(): void;
}

export async function listen(listener?: RequestListener): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: 60_000 }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    sockets: promisify(server.getConnections).bind(server),
    close: () => server.close().closeAllConnections(),
  };
}

export async function freePort(): Promise<number> {
  const { port, close } = await listen();
  close();
  return port;
}

export async function until<T>(find: () => T | Promise<T>, timeoutMs = 30_000): Promise<NonNullable<T>> {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(25)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${find}`);
}
