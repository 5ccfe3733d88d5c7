import { inject, onTestFinished } from "vitest";
import { RunningFunction } from "./functions.ts";
import { startProxy } from "./proxy.ts";
import { Bucket } from "./s3.ts";

/** A new bucket, and the built functions behind a proxy to it. All of it ends with the test. */
export async function deploy(decide?, settings = {}, atEnd = onTestFinished) {
  const bucket = await Bucket.create(inject("s3").endpoint);
  const proxy = await startProxy(bucket.endpoint, decide);
  atEnd(proxy.close);
  const start = (name) => {
    const running = new RunningFunction(`dist/${name}`, proxy.url, bucket.name, settings);
    atEnd(() => running.kill());
    return running;
  };
  return { bucket, calls: proxy.calls, sockets: proxy.sockets, start };
}

/** Lambda gives an asynchronous event three tries. */
export async function deliver(running, event) {
  const invoke = () => running.invoke(event);
  return invoke().catch(invoke).catch(invoke);
}

export const isWrite = (call, prefix = "results/") => call.method === "PUT" && call.key.startsWith(prefix);
