import fs from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { gridsolve, serve } from "../support/cli.ts";
import { jsonLines, LINE, outcomes, TEXT, temporaryFolder, write } from "../support/fixtures.ts";
import { until } from "../support/net.ts";

function answers(dir, key) {
  const file = path.join(dir, "results", `${key}.jsonl`);
  return fs.existsSync(file) ? outcomes(jsonLines(fs.readFileSync(file, "utf8"))) : undefined;
}

const statusOf = (url, headers) =>
  new Promise((resolve) =>
    request(`${url}/solve/blocks`, { method: "POST", headers }, ({ statusCode }) => resolve(statusCode)).end(TEXT),
  );

it("solves the examples at its first start only, and its curl line works", async () => {
  const dir = temporaryFolder();
  const first = await serve(dir);
  expect(first.output).toMatch(/kakao\.json +1 {2}0 {2}1 {2}1 {2}1\n.*kakao\.txt +ABCD {2}RYAN {2}MUZI {2}IMPOSSIBLE/);
  const [, url, body] = /curl (\S+) --data-binary '(.*)'/.exec(first.output);
  const reply = await (
    await fetch(url, { method: "POST", body, headers: { "content-type": "application/x-www-form-urlencoded" } })
  ).json();
  expect(reply.results[0].answer).toBe("ABCD");
  expect((await gridsolve(["serve", "--dir", dir, "--port", new URL(url).port])).stderr).toContain("in use");
  await first.stop();

  write(dir, "inbox/blocks/새 폴더/a+b 100%.txt", TEXT);
  const second = await serve(dir);
  expect(second.output).not.toContain("examples");
  expect(await (await fetch(`${second.url}/results/${reply.id}`)).json()).toEqual(reply);
  expect(await until(() => answers(dir, "inbox/blocks/새 폴더/a+b 100%.txt"))).toEqual([14]);
});

it("waits for a file that is still being copied, and follows a later change", async () => {
  const dir = temporaryFolder();
  await serve(dir);
  const file = write(dir, "inbox/blocks/slow.jsonl", "");
  for (let i = 0; i < 8; i++) {
    fs.appendFileSync(file, LINE);
    await sleep(400);
  }
  expect(await until(() => answers(dir, "inbox/blocks/slow.jsonl"))).toHaveLength(8);
  fs.writeFileSync(file, "AA\nAA");
  await until(() => String(answers(dir, "inbox/blocks/slow.jsonl")) === "4");
});

it("leaves no partial result when it is killed mid-write, and completes at the next start", async () => {
  const dir = temporaryFolder();
  const server = await serve(dir);
  write(dir, "inbox/blocks/large.jsonl", LINE.repeat(600_000));
  const drafts = path.join(dir, ".work", "drafts");
  await until(() => fs.readdirSync(drafts).some((name) => fs.statSync(path.join(drafts, name)).size > 0));
  await server.stop();
  expect(answers(dir, "inbox/blocks/large.jsonl")).toBeUndefined();
  await serve(dir);
  expect(await until(() => answers(dir, "inbox/blocks/large.jsonl"))).toHaveLength(600_000);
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
