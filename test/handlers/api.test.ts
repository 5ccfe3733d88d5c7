import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020";
import { expect, it } from "vitest";
import { execute } from "../../cli/local/machine.ts";
import { createApi } from "../../lib/handlers/api.ts";
import { openApi } from "../../lib/http/openapi.ts";
import { PUZZLES } from "../../lib/puzzles/index.ts";
import { apiEvent, sample } from "../support/events.ts";
import { LINE, ROWS, TEXT } from "../support/fixtures.ts";
import { deploy, isWrite } from "../support/stack.ts";

const MiB = 2 ** 20;
const DESCRIPTION = openApi();
const ajv = new Ajv({ strict: false });

/** Every reply in this file is held against the OpenAPI description on its way. */
async function client(decide?) {
  const stack = await deploy(decide);
  const api = stack.start("api");
  const call = async (request, body?, headers?, timeoutMs = 28_000) => {
    const event = apiEvent(request, body, headers);
    const reply = await api.invoke(event, timeoutMs);
    expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(6_000_000);
    const type = reply.headers["content-type"];
    const value = type.endsWith("json") ? JSON.parse(reply.body) : reply.body;
    const [method, path] = event.routeKey.split(" ");
    const { schema } = DESCRIPTION.paths[path][method.toLowerCase()].responses[reply.statusCode].content[type];
    expect(ajv.validate({ ...schema, components: DESCRIPTION.components }, value), ajv.errorsText()).toBe(true);
    return { status: reply.statusCode, body: value };
  };
  return { ...stack, api, call };
}

it("stores the records with one call, replies with them, and gives the same reply again", async () => {
  const { call, calls, bucket } = await client();
  const reply = await call(
    "POST /solve/Blocks",
    `${LINE}{"board":["A","AA"]}\n{"name":"x","board":["AA"],"expected":2}\n`,
  );
  expect(calls).toHaveLength(1);
  expect(reply).toMatchObject({ status: 200, body: { summary: { boards: 3, solved: 2, failed: 1, mismatched: 1 } } });
  expect(reply.body.results).toEqual(await bucket.records(`api/${reply.body.id}`));
  expect(await call(`GET /results/${reply.body.id}`)).toEqual(reply);
});

it("gives each set of rules an id of its own, however it is spelled", async () => {
  const { call } = await client();
  const names = ["shisen", "shisen,outside=yes", "shisen,outside=no", "SHISEN,bends=2,outside=no", "shisen,effort=2"];
  const replies = await Promise.all(names.map((name) => call(`POST /solve/${name}`, "ABAB\n")));
  const ids = replies.map(({ body }) => body.id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2, 4]);
  expect(replies[3].body.results).toMatchObject([{ puzzle: "shisen,outside=no", answer: "IMPOSSIBLE" }]);
  expect(await call("POST /solve/shisen,bends=3", "AA\n")).toMatchObject({ status: 422, body: { code: "bad-option" } });
  expect((await call("POST /generate/shisen", '{"shape":["X.X"],"count":1}')).body[0].board).toEqual(["A.A"]);
});

it("plans a workbook's room, and says so when a plan is not proven", async () => {
  const { call } = await client();
  const planned = await call("POST /solve/seating?explain", fs.readFileSync("examples/seating/exam-hall.xlsx"));
  expect(planned.body.results).toMatchObject([
    {
      name: "Exam hall",
      answer: 13,
      explanation: {
        leave: [
          [1, 2],
          [4, 0],
          [5, 10],
        ],
      },
    },
  ]);
  const bare = await call("POST /solve/seating", `${"O".repeat(30)}\n`.repeat(30));
  expect(bare.body.results).toMatchObject([{ answer: 180, proven: false, atMost: expect.any(Number) }]);
  expect([planned.body.summary.unproven, bare.body.summary.unproven]).toEqual([0, 1]);
});

it("gives a repeated request the same id, and any other request another", async () => {
  const { call, bucket } = await client();
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const requests = [
    ["blocks", "PP"],
    ["17679", "PP"],
    ["distancing", "PP"],
    ["blocks?explain=true", "PP"],
    ["blocks", "PP", form],
    ["blocks", "PPP"],
  ];
  const ids = [];
  for (const [path, ...rest] of requests) ids.push((await call(`POST /solve/${path}`, ...rest)).body.id);
  expect([ids[0] === ids[1], new Set(ids).size, (await bucket.keys("")).length]).toEqual([true, 5, 5]);
});

it("explains for the query, or for a board's own field", async () => {
  const { call } = await client();
  const explained = async (...request) =>
    (await call(...request)).body.results.map((record) => "explanation" in record);
  expect(await explained("POST /solve/blocks?explain=true", TEXT)).toEqual([true]);
  expect(await explained("POST /solve/blocks?explain=false", `${LINE}{"board":["A"],"explain":true}`)).toEqual([
    false,
    true,
  ]);
});

it("answers the sample event, and 404 for an unknown route, puzzle or id", async () => {
  const { call, api } = await client();
  expect(JSON.parse((await api.invoke(sample("api"))).body).results[0].answer).toBe(14);
  expect((await api.invoke(apiEvent("GET /nothing"))).statusCode).toBe(404);
  expect(await call("POST /solve/chess", TEXT)).toMatchObject({ status: 404, body: { code: "unknown-puzzle" } });
  for (const id of ["0".repeat(32), "../inbox/x"])
    expect(await call(`GET /results/${id}`)).toMatchObject({ status: 404 });
});

it("replies 422 with the records when no board could be solved", async () => {
  const { call } = await client();
  const { status, body } = await call("POST /solve/blocks", ROWS.join(""), {
    "content-type": "application/x-www-form-urlencoded",
  });
  expect([status, body.code, body.results.length]).toEqual([422, "ambiguous", 1]);
  expect(body.detail).toContain("--data-binary");
});

it("reads a gzip body whether or not the gateway has inflated it", async () => {
  const { call } = await client();
  const headers = { "content-encoding": "gzip" };
  for (const body of [TEXT, gzipSync(TEXT)])
    expect((await call("POST /solve/blocks", body, headers)).body.results[0].answer).toBe(14);
  expect(await call("POST /solve/blocks", gzipSync(TEXT).subarray(0, 20), headers)).toMatchObject({ status: 422 });
});

const rooms = (cols) => `${JSON.stringify({ board: Array(250).fill("O".repeat(cols)) })}\n`;

it.each([
  ["body bytes", "solve/blocks", (more) => TEXT.padEnd(4 * MiB + more), /4 MiB/],
  ["inflated bytes", "solve/blocks", (more) => gzipSync(TEXT.padEnd(4 * MiB + more)), /4 MiB/],
  ["boards", "solve/blocks", (more) => LINE.repeat(10_000 + more), /10,000 boards/],
  ["explained cells", "solve/distancing?explain=true", (more) => rooms(500) + rooms(500 + more), /250,000/],
  ["drawn cells", "draw/distancing", (more) => rooms(40 + more), /10,000/],
  [
    "generated cells",
    "generate/distancing",
    (more) => JSON.stringify({ rows: 100, cols: 100, count: 100 + more }),
    /1,000,000/,
  ],
  ["generated boards", "generate/distancing", (more) => JSON.stringify({ count: 10_000 + more }), /10,000 boards/],
])("takes the limit of %s, and refuses one more", async (_, path, body, limit) => {
  // fauxqs takes no request above 11 MiB, so the proxy answers for it.
  const { call, calls } = await client((call) => (isWrite(call) ? 412 : undefined));
  expect(await call(`POST /${path}`, body(1))).toMatchObject({
    status: 413,
    body: { code: "too-large", detail: expect.stringMatching(limit) },
  });
  expect(calls).toEqual([]);
  expect((await call(`POST /${path}`, body(0))).status).toBe(200);
});

it("leaves out results that would not fit in a reply, and says where they are", async () => {
  const { call, bucket } = await client();
  const reply = await call("POST /solve/distancing?explain=true", `${"P".repeat(330)}\n`.repeat(250));
  expect([reply.status, reply.body.results, reply.body.omitted]).toEqual([
    200,
    undefined,
    expect.stringContaining(reply.body.key),
  ]);
  expect(await bucket.answers(`api/${reply.body.id}`)).toEqual([0]);
  expect(await call(`GET /results/${reply.body.id}`)).toEqual(reply);
});

it("draws one board, and generates boards that it can solve", async () => {
  const { call } = await client();
  expect((await call("POST /draw/blocks", `Level 3\n${TEXT}`)).body).toContain("<title>Level 3</title>");
  expect(await call("POST /draw/blocks", LINE + LINE)).toMatchObject({ status: 422, body: { code: "ambiguous" } });
  expect(await call("POST /draw/blocks", "AA\nA?")).toMatchObject({
    status: 422,
    body: { code: "bad-cell", line: 2, at: [1, 1] },
  });

  const { body } = await call("POST /generate/sichuan", '{"count": 20, "pairs": 30}');
  expect((await call("POST /solve/sichuan", JSON.stringify(body))).body.summary).toEqual({
    boards: 20,
    solved: 20,
    failed: 0,
    mismatched: 0,
    unproven: 0,
  });
  for (const options of ["[]", "{", '{"rounds": 2}'])
    expect(await call("POST /generate/sichuan", options)).toMatchObject({ status: 422, body: { code: "bad-option" } });
});

it.each([500, 503, 403, "stall"])("replies 503 in time when storage gives %s", async (fault) => {
  const { call, api } = await client(() => fault);
  for (const request of ["POST /solve/blocks", `GET /results/${"0".repeat(32)}`]) {
    expect(await call(request, TEXT, {}, 400)).toMatchObject({ status: 503, body: { code: "unavailable" } });
  }
  expect(api.logs.filter(({ level }) => level === "ERROR")).not.toEqual([]);
});

it("writes again after a 409", async () => {
  const faults = [409];
  const { call, bucket } = await client(() => faults.pop());
  expect(await bucket.answers(`api/${(await call("POST /solve/blocks", TEXT)).body.id}`)).toEqual([14]);
});

it("answers 202 to a caller who will not wait, once for a repeated request, and then the usual reply", async () => {
  const { call, api, start, started, bucket } = await client();
  const request = [
    "POST /solve/shisen?gravity=down&explain=true",
    "AB\nAB\n\nAAB\n",
    { prefer: "wait=1, Respond-Async" },
  ];
  const accepted = await call(...request);
  const { id } = accepted.body;
  expect(accepted).toEqual({ status: 202, body: { id, progress: { done: 0, boards: 2 } } });
  expect([await call(...request), await call(`GET /results/${id}`)]).toEqual([accepted, accepted]);
  expect((await api.invoke(apiEvent(...request))).headers).toMatchObject({
    location: `/results/${id}`,
    "retry-after": "2",
  });
  expect(started).toHaveLength(1);

  const batch = start("batch");
  await execute(started[0].name, 2, (step) => batch.invoke(step));
  const finished = await call(`GET /results/${id}`);
  expect(await bucket.keys("")).toEqual([finished.body.key]);
  expect(finished).toEqual(await call(...request.slice(0, 2)));
});

it("writes a repeated request's result again, so that its id does not expire with the first", async () => {
  const { call, bucket } = await client();
  const { key } = (await call("POST /solve/blocks", TEXT)).body;
  const stored = await bucket.text(key);
  await bucket.store.put(key, "old", { contentType: "text/plain" });
  await call("POST /solve/blocks", TEXT);
  expect(await bucket.text(key)).toBe(stored);
});

it("takes rules from the query, and refuses a parameter that is none", async () => {
  const { call } = await client();
  const solve = (path) => call(`POST /solve/${path}`, "ABAB\n");
  expect(await solve("shisen?outside=no&bends=1&X-Amz-Date=1")).toEqual(await solve("shisen,bends=1,outside=no"));
  for (const path of ["shisen?gravty=down", "shisen,bends=1?bends=2", "blocks?explian=true"])
    expect(await solve(path)).toMatchObject({ status: 422, body: { code: "bad-option" } });
});

it.each(PUZZLES)("describes the explanations of $id", async ({ id, examples }) => {
  const { body } = await (await client()).call(
    `POST /solve/${id}?explain=true`,
    JSON.stringify(examples.map((board) => ({ board }))),
  );
  const schema = { $ref: `#/components/schemas/${id[0].toUpperCase()}${id.slice(1)}Explanation`, ...DESCRIPTION };
  expect(body.results.map(({ explanation }) => ajv.validate(schema, explanation))).toEqual(examples.map(() => true));
});

it("shows nothing of the inside in a 500", async () => {
  const api = createApi({ openStore: () => ({}), sink: () => {} });
  const reply = await api({ ...sample("api"), body: { secret: 1 } }, { getRemainingTimeInMillis: () => 1000 });
  expect(JSON.parse(reply.body)).toEqual({
    type: "about:blank",
    title: "Internal Server Error",
    status: 500,
    code: "internal",
    detail: "Something went wrong on our side.",
  });
});

it("serves a valid OpenAPI 3.1 description", async () => {
  const { body } = await (await client()).call("GET /openapi.json");
  expect([body.openapi, await new Validator().validate(body)]).toEqual(["3.1.0", { valid: true }]);
});
