import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { gridsolve, serve } from "../support/cli.ts";
import { answersIn, TEXT, temporaryFolder, write } from "../support/fixtures.ts";
import { until } from "../support/net.ts";

const statusOf = (url, headers) =>
  new Promise((resolve) =>
    request(`${url}/solve/blocks`, { method: "POST", headers }, ({ statusCode }) => resolve(statusCode)).end(TEXT),
  );

it("solves the examples at its first start only, and its curl line works", async () => {
  const dir = temporaryFolder();
  const first = await serve(dir);
  expect(first.output).toMatch(/kakao\.json +1 {2}0 {2}1 {2}1 {2}1\n.*kakao\.txt +ABCD {2}RYAN {2}MUZI {2}IMPOSSIBLE/s);
  expect(first.output).toMatch(/exam-hall\.xlsx +13\n/);
  const [, url, body] = /curl (\S+) --data-binary '(.*)'/.exec(first.output);
  const reply = await (
    await fetch(url, { method: "POST", body, headers: { "content-type": "application/x-www-form-urlencoded" } })
  ).json();
  expect(reply.results[0].answer).toBe("ABCD");
  const escaped = await fetch(`${first.url}/solve/${encodeURIComponent("shisen,outside=no")}`, {
    method: "POST",
    body,
  });
  expect((await escaped.json()).results[0].puzzle).toBe("shisen,outside=no");
  expect((await gridsolve(["serve", "--dir", dir, "--port", new URL(url).port])).stderr).toContain("in use");
  await first.stop();

  write(dir, "inbox/blocks/새 폴더/a+b 100%.txt", TEXT);
  const second = await serve(dir);
  expect(second.output).not.toContain("examples");
  expect(await (await fetch(`${second.url}/results/${reply.id}`)).json()).toEqual(reply);
  expect(await until(() => answersIn(dir, "inbox/blocks/새 폴더/a+b 100%.txt"))).toEqual([14]);
});

it("refuses other hosts' names, other sites' pages, and an oversized body", async () => {
  const { url } = await serve(temporaryFolder());
  const { port } = new URL(url);
  for (const headers of [{}, { origin: url }, { host: `localhost:${port}` }])
    expect(await statusOf(url, headers)).toBe(200);
  const foreign = [
    { host: `example.test:${port}` },
    { origin: "https://example.test" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
  ];
  for (const headers of foreign) expect(await statusOf(url, headers)).toBe(403);
  expect((await fetch(`${url}/solve/blocks`, { method: "POST", body: "A".repeat(5e6) })).status).toBe(413);
  for (const route of ["/nothing", "/solve/blocks", "/results/..%2F..%2Fx"])
    expect((await fetch(url + route)).status).toBe(404);
});

it("treats bodies as API Gateway and Lambda do", async () => {
  const { url } = await serve(temporaryFolder());
  const post = async (body, type) => {
    const reply = await fetch(`${url}/solve/blocks`, { method: "POST", body, headers: { "content-type": type } });
    return [reply.status, await reply.json()];
  };
  for (const body of [gzipSync(TEXT), Buffer.from(`\ufeff${TEXT}`, "utf16le")]) {
    expect(await post(body, "application/octet-stream")).toMatchObject([200, { results: [{ answer: 14 }] }]);
    for (const type of ["text/csv", "application/json; charset=utf-8"]) {
      expect(await post(body, type)).toMatchObject([422, { detail: expect.stringContaining("octet-stream") }]);
    }
  }
  // Each newline takes two bytes of the event.
  expect(await post("\n".repeat(3.2e6), "text/plain")).toEqual([413, { message: "Request Entity Too Large" }]);
});
