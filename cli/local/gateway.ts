// API Gateway's part: HTTP requests to events for the real handler. It also serves the page.

import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { extname } from "node:path";
import querystring from "node:querystring";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { ROUTES } from "../../lib/handlers/api.ts";
import { failure, problem, type Reply, reply } from "../../lib/http/reply.ts";
import { MiB } from "../../lib/limits.ts";
import { shipped } from "../files.ts";

const PAGE_TYPES: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** The bodies that API Gateway passes on as UTF-8 text, whatever they hold. It gives all others as base64. */
const TEXT_TYPE = /^(?:text\/|application\/(?:json|xml|javascript)\s*(?:;|$))/i;
const MOST_EVENT_BYTES = 6 * MiB;
const TOO_LARGE_FOR_LAMBDA = reply(413, "application/json", '{"message":"Request Entity Too Large"}');

const pageFile = async (file: string): Promise<Reply> =>
  reply(200, `${PAGE_TYPES[extname(file)]}; charset=utf-8`, await readFile(shipped(`dist/page/${file}`), "utf8"));

export function createGateway(api: (event: APIGatewayProxyEventV2) => Promise<Reply>): Server {
  const pageFiles = readdirSync(shipped("dist/page")).filter((file) => extname(file) in PAGE_TYPES);
  const answer = async (request: IncomingMessage): Promise<Reply> => {
    if (!isOwn(request)) {
      return problem(403, {
        code: "forbidden",
        message: "This server answers only its own page, and programs on this machine.",
      });
    }
    const [path, query = ""] = (request.url ?? "/").split(/\?(.*)/s);
    const file = path === "/" ? "index.html" : path.slice("/".length);
    if (/^(?:GET|HEAD)$/.test(request.method ?? "") && pageFiles.includes(file)) return pageFile(file);
    const body = await bodyOf(request);
    const event = body && eventOf(request, path, query, body);
    if (!event || Buffer.byteLength(JSON.stringify(event)) > MOST_EVENT_BYTES) return TOO_LARGE_FOR_LAMBDA;
    return api(event);
  };
  return createServer(async (request, response) => {
    const { statusCode, headers, body } = await answer(request).catch(failure);
    request.resume();
    response.writeHead(statusCode, {
      ...headers,
      "content-security-policy": POLICY,
      "content-length": Buffer.byteLength(body),
    });
    response.end(body);
  });
}

/** The Host rules out a foreign name that resolves to this machine; the others rule out another site's page. */
function isOwn({ headers, method, socket }: IncomingMessage): boolean {
  const [, port = "80"] = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(headers.host ?? "") ?? ["", "none"];
  const isVisit = method === "GET" && headers["sec-fetch-dest"] === "document";
  const isForeign = /^(?:cross|same)-site$/.test(String(headers["sec-fetch-site"])) && !isVisit;
  return (
    port === String(socket.localPort) &&
    !isForeign &&
    (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}`
  );
}

/** Gives nothing for a body that no event could hold. */
async function bodyOf(request: IncomingMessage): Promise<Buffer | undefined> {
  if (Number(request.headers["content-length"]) > MOST_EVENT_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MOST_EVENT_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const PATTERNS = Object.keys(ROUTES).map((routeKey) => ({
  routeKey,
  pattern: new RegExp(`^${routeKey.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

function eventOf(request: IncomingMessage, path: string, query: string, body: Buffer): APIGatewayProxyEventV2 {
  const { method = "GET", headers } = request;
  const route = PATTERNS.find(({ pattern }) => pattern.test(`${method} ${path}`));
  const isText = TEXT_TYPE.test(headers["content-type"] ?? "");
  const routeKey = route?.routeKey ?? "$default";
  return {
    version: "2.0",
    routeKey,
    rawPath: path,
    rawQueryString: query,
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    queryStringParameters: parametersIn(new URLSearchParams(query)),
    pathParameters: decoded(route?.pattern.exec(`${method} ${path}`)?.groups),
    requestContext: {
      accountId: "local",
      apiId: "local",
      domainName: "127.0.0.1",
      domainPrefix: "local",
      http: { method, path, protocol: "HTTP/1.1", sourceIp: "127.0.0.1", userAgent: headers["user-agent"] ?? "" },
      requestId: randomUUID(),
      routeKey,
      stage: "$default",
      time: new Date().toISOString(),
      timeEpoch: Date.now(),
    },
    body: body.toString(isText ? "utf8" : "base64"),
    isBase64Encoded: !isText,
  };
}

/** API Gateway joins the values of a repeated parameter with commas. */
const parametersIn = (query: URLSearchParams): Record<string, string> =>
  Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name).join()]));

/** API Gateway decodes them, and clients do escape the commas and equals signs of a puzzle's rules. */
const decoded = (parameters: Record<string, string> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, querystring.unescape(value)]));
