import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { gridsolve, serve } from "../support/cli.ts";
import { answersIn, CP949_NAME, LINE, TEXT, temporaryFolder, write } from "../support/fixtures.ts";
import { until } from "../support/net.ts";

const isWriting = (dir) => {
  const drafts = path.join(dir, ".work", "drafts");
  return fs
    .readdirSync(drafts)
    .some((name) => fs.statSync(path.join(drafts, name), { throwIfNoEntry: false })?.size > 0);
};

it("waits for a file that is still being copied, and follows a later change", async () => {
  const dir = temporaryFolder();
  await serve(dir);
  const key = "inbox/blocks/slow.jsonl";
  const file = write(dir, key, "");
  for (let i = 0; i < 8; i++) {
    fs.appendFileSync(file, LINE);
    await sleep(400);
  }
  expect(await until(() => answersIn(dir, key))).toHaveLength(8);
  fs.writeFileSync(file, "AA\nAA");
  await expect.poll(() => answersIn(dir, key), { timeout: 30_000 }).toEqual([4]);
});

it("follows an overwrite that keeps the file's size and modification time", async () => {
  const [dir, key] = [temporaryFolder(), "inbox/blocks/a.txt"];
  const { child } = await serve(dir);
  for (const [text, answer] of [
    ["AA\nAA", 4],
    ["AB\nBA", 0],
  ]) {
    const source = write(dir, "source", text);
    fs.utimesSync(source, new Date(), new Date("2020-01-01"));
    await sleep(1500);
    // Paused, the server cannot catch the moment before the time is set back.
    child.kill("SIGSTOP");
    execFileSync("cp", ["-p", source, path.join(dir, key)]);
    child.kill("SIGCONT");
    await expect.poll(() => answersIn(dir, key), { timeout: 30_000 }).toEqual([answer]);
  }
});

it("leaves no partial result when it is killed mid-write, and completes at the next start", async () => {
  const dir = temporaryFolder();
  const server = await serve(dir);
  write(dir, "inbox/blocks/large.jsonl", LINE.repeat(600_000));
  await until(() => isWriting(dir));
  await server.stop();
  expect(answersIn(dir, "inbox/blocks/large.jsonl")).toBeUndefined();
  await serve(dir);
  expect(await until(() => answersIn(dir, "inbox/blocks/large.jsonl"))).toHaveLength(600_000);
});

const HARD_ROOM = `${JSON.stringify(Array(30).fill("O".repeat(30)))}\n`;

it("answers the page, the API and the inbox in the middle of a long request and a long file", async () => {
  const dir = temporaryFolder();
  const { url } = await serve(dir);
  const post = (path, body) => fetch(`${url}/solve/${path}`, { method: "POST", body });
  let isAnswered = false;
  const long = post("seating", HARD_ROOM.repeat(500)).finally(() => (isAnswered = true));
  write(dir, "inbox/seating/long.jsonl", HARD_ROOM.repeat(500));
  await sleep(500);
  expect([(await fetch(`${url}/`)).status, (await post("blocks", TEXT)).status, isAnswered]).toEqual([200, 200, false]);
  expect((await long).status).toBe(202);

  await until(() => fs.existsSync(path.join(dir, "progress/inbox/seating/long.jsonl.json")));
  write(dir, "inbox/blocks/short.txt", TEXT);
  expect(await until(() => answersIn(dir, "inbox/blocks/short.txt"))).toEqual([14]);
  expect(answersIn(dir, "inbox/seating/long.jsonl")).toBeUndefined();
});

it("finishes a long request after a restart", async () => {
  const dir = temporaryFolder();
  const first = await serve(dir);
  const request = { method: "POST", body: HARD_ROOM.repeat(3), headers: { prefer: "respond-async" } };
  const location = (await fetch(`${first.url}/solve/seating`, request)).headers.get("location");
  await first.stop();
  const { url } = await serve(dir);
  await until(async () => (await fetch(url + location)).status === 200);
  expect((await (await fetch(url + location)).json()).summary).toMatchObject({ boards: 3, unproven: 3 });
});

it("finishes a long file in `gridsolve batch`, and does not call an unproven board solved", async () => {
  const dir = temporaryFolder();
  write(dir, "batch/seating/rooms.jsonl", `["O"]\n${HARD_ROOM.repeat(4)}`);
  const { stdout } = await gridsolve(["batch", "--dir", dir]);
  expect(stdout).toContain("1 file solved, 0 unchanged, 0 failed, 0 skipped; 5 boards: 1 solved, 4 unproven, 0 failed");
});

it.runIf(process.platform === "linux")(
  "says which inbox files it skips, and which have a name that is not UTF-8",
  async () => {
    const dir = temporaryFolder();
    const server = await serve(dir);
    write(dir, "inbox/blocks/.DS_Store", "\0");
    fs.writeFileSync(Buffer.concat([Buffer.from(`${dir}/inbox/blocks/`), CP949_NAME]), TEXT);
    for (const said of ["inbox/blocks/.DS_Store: skipped", "inbox/blocks/\\xc6\\xc7: Its name"]) {
      await expect.poll(() => server.output, { timeout: 30_000 }).toContain(said);
    }
  },
);
