import { request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { type Listening, listen } from "./net.ts";

export interface Call {
  method: string;
  /** Empty for a call on the bucket. */
  key: string;
  query: URLSearchParams;
}

/** "lost reply" lets the call take effect first. */
export type Fault = 403 | 409 | 412 | 500 | 503 | "reset" | "lost reply" | "stall" | "stalled body" | "cut-off body";

const CODES = {
  403: "AccessDenied",
  409: "ConditionalRequestConflict",
  412: "PreconditionFailed",
  500: "InternalError",
  503: "SlowDown",
};

/** Stands between a function and S3. `decide` may wait, and may name a fault for the call. */
export async function startProxy(
  target: string,
  decide: (call: Call) => Fault | undefined | Promise<Fault | undefined> = () => undefined,
): Promise<Listening & { calls: Call[] }> {
  const calls: Call[] = [];
  const { hostname, port } = new URL(target);
  const server = await listen(async (request, response) => {
    const { method = "", url = "", headers } = request;
    const [path, query] = url.split("?");
    const call = {
      method,
      key: decodeURIComponent(path.split("/").slice(2).join("/")),
      query: new URLSearchParams(query),
    };
    calls.push(call);
    const body = await buffer(request).catch(() => undefined);
    const fault = body ? await decide(call) : "reset";
    if (fault === "stall") return;
    if (fault === "reset") return request.socket.resetAndDestroy();
    if (typeof fault === "number") return response.writeHead(fault).end(`<Error><Code>${CODES[fault]}</Code></Error>`);

    const { expect, ...passed } = headers;
    const upstream = forward({ hostname, port, method, path: url, headers: passed }, async (reply) => {
      if (!fault)
        return reply
          .on("error", () => response.destroy())
          .pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
      const whole = await buffer(reply).catch(() => Buffer.alloc(0));
      if (fault === "lost reply" || whole.length < 2) return request.socket.destroy();
      response.writeHead(reply.statusCode ?? 502, reply.headers);
      response.write(whole.subarray(0, whole.length >> 1), () => fault === "cut-off body" && request.socket.destroy());
    });
    response.on("close", () => response.writableFinished || upstream.destroy());
    upstream.on("error", () => response.destroy()).end(body);
  });
  return { ...server, calls };
}
