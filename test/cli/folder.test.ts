// The service on a folder, in this process.

import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { Inbox, QUIET_MS } from "../../cli/local/inbox.ts";
import { FolderStore } from "../../lib/store/folder.ts";
import { getJson } from "../../lib/store/store.ts";
import { apiEvent, scheduledEvent } from "../support/events.ts";
import { answersIn, CP949_NAME, LINE, overwrite, TEXT, temporaryFolder, write } from "../support/fixtures.ts";
import { inThisProcess } from "../support/stack.ts";

const start = (name, dir) => inThisProcess(name, () => new FolderStore(dir));

function inboxIn(dir) {
  const inbox = new Inbox(dir);
  let now = 0;
  return async (ms) => {
    now += ms;
    return (await inbox.arrivals(now)).map(({ key }) => key);
  };
}

it("announces a file once, when it has stopped changing", async () => {
  const dir = temporaryFolder();
  const after = inboxIn(dir);
  const file = write(dir, "inbox/blocks/a", LINE);
  expect(await after(0)).toEqual([]);
  fs.appendFileSync(file, LINE);
  expect([await after(QUIET_MS), await after(QUIET_MS - 1), await after(1), await after(QUIET_MS)]).toEqual([
    [],
    [],
    ["inbox/blocks/a"],
    [],
  ]);
});

it("announces a file that was overwritten with its size and modification time kept", async () => {
  const dir = temporaryFolder();
  const after = inboxIn(dir);
  const file = write(dir, "inbox/blocks/a", "");
  for (const text of ["AA\nAA", "AB\nBA"]) {
    await overwrite(file, text);
    expect([await after(0), await after(QUIET_MS)]).toEqual([[], ["inbox/blocks/a"]]);
  }
});

it("solves again a large batch file that was overwritten in the same way, and only then", async () => {
  const dir = temporaryFolder();
  const file = write(dir, "batch/blocks/large", "");
  const padding = `${" ".repeat(2 ** 20)}\n`.repeat(17);
  const batch = start("batch", dir);
  await overwrite(file, `["AA","AA"]\n${padding}`);
  await batch.invoke(scheduledEvent(2));
  expect((await batch.invoke(scheduledEvent(3))).files).toMatchObject({ solved: 0, unchanged: 1 });
  await overwrite(file, `["AB","BA"]\n${padding}`);
  expect((await batch.invoke(scheduledEvent(4))).files).toMatchObject({ solved: 1, unchanged: 0 });
  expect(answersIn(dir, "batch/blocks/large")).toEqual([0]);
});

it.runIf(process.platform === "linux")("reports the files whose names, or folders, are not UTF-8", async () => {
  const dir = temporaryFolder();
  const folder = Buffer.from(path.dirname(write(dir, "batch/blocks/good", TEXT)));
  const inFolder = (...parts) => Buffer.concat([folder, ...parts.map((part) => Buffer.from(part))]);
  fs.mkdirSync(inFolder("/", CP949_NAME));
  for (const file of [inFolder("/", CP949_NAME, ".txt"), inFolder("/", CP949_NAME, "/a")]) fs.writeFileSync(file, TEXT);
  const { report } = await start("batch", dir).invoke(scheduledEvent(2));
  const failure = expect.stringContaining("not UTF-8");
  expect(await getJson(new FolderStore(dir), report)).toMatchObject({
    files: { solved: 1, failed: 2 },
    problems: [
      { key: "batch/blocks/\\xc6\\xc7.txt", failure },
      { key: "batch/blocks/\\xc6\\xc7/a", failure },
    ],
  });
});

it.each([
  ["0.1.0", "batch/distancing/names.csv", ["bad-cell"], 0],
  ["0.2.0", "batch/seating/hall.txt", [180], 1],
])(
  "opens a folder that %s wrote: its ids answer, nothing is lost, and its files are solved again",
  async (version, key, answers, unproven) => {
    const [released, dir] = [`test/fixtures/${version}`, temporaryFolder()];
    fs.cpSync(`${released}/bucket`, dir, { recursive: true });
    const report = await start("batch", dir).invoke(scheduledEvent(9));
    expect(report).toMatchObject({ files: { solved: 2, unchanged: 0, failed: 0 }, boards: { unproven } });
    expect(answersIn(dir, key)).toEqual(answers);
    expect(JSON.parse(fs.readFileSync(`${dir}/reports/latest.json`, "utf8")).run).toBe(report.run);

    const replies = JSON.parse(fs.readFileSync(`${released}/replies.json`, "utf8"));
    expect(replies).toHaveLength(3);
    for (const reply of replies) {
      expect(JSON.parse((await start("api", dir).invoke(apiEvent(`GET /results/${reply.id}`))).body)).toEqual(reply);
    }
    const lasting = fs
      .readdirSync(`${released}/bucket`, { recursive: true })
      .filter((name) => /^(?:reports\/2|results\/(?:api|inbox)\/).*\.jsonl?$/.test(name));
    expect(lasting.length).toBeGreaterThan(4);
    for (const name of lasting)
      expect(fs.readFileSync(`${dir}/${name}`)).toEqual(fs.readFileSync(`${released}/bucket/${name}`));
  },
);
