import { once } from "node:events";
import fs from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createUpload } from "../../lib/handlers/upload.ts";
import { resultKey } from "../../lib/jobs/file.ts";
import type { Sink } from "../../lib/jobs/log.ts";
import { PUZZLES } from "../../lib/puzzles/index.ts";
import type { Summary } from "../../lib/records.ts";
import { FolderStore } from "../../lib/store/folder.ts";
import { printable } from "../../lib/words.ts";
import { shipped } from "../files.ts";
import { createGateway } from "../local/gateway.ts";
import { type Arrival, watchInbox } from "../local/inbox.ts";
import { invocation, TIMEOUT_MS, uploadEvent } from "../local/lambda.ts";
import { describeSummary, runNow } from "../local/run.ts";
import { UsageError, warn } from "../terminal.ts";

const NIGHTLY_HOUR_UTC = 3;
const HOUR_MS = 3_600_000;

export async function serveCommand({ port, dir }: { port: number; dir: string }): Promise<void> {
  const store = new FolderStore(dir);
  const services = { openStore: () => store, sink: inWords(dir) };
  const server = createGateway(services).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new UsageError(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  server.unref();

  const isFirstStart = !fs.existsSync(path.join(dir, "inbox"));
  for (const { id } of PUZZLES) {
    for (const folder of ["inbox", "batch"]) fs.mkdirSync(path.join(dir, folder, id), { recursive: true });
  }
  if (isFirstStart) await solveExamples(store, dir);

  // The handler has logged each failure by the time it throws.
  const upload = createUpload(services);
  const deliver = (files: Arrival[]): Promise<void> =>
    upload(uploadEvent(files), invocation(TIMEOUT_MS.upload)).catch(() => {});
  watchInbox(store.root, deliver, (error) => warn(`The inbox cannot be watched: ${(error as Error).message}`));
  everyNight(() => runNow(store, dir).catch((error) => warn(`The nightly run failed: ${error.message}`)));
  console.log(welcome(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, dir));
}

async function solveExamples(store: FolderStore, dir: string): Promise<void> {
  fs.cpSync(shipped("examples"), path.join(dir, "inbox"), { recursive: true });
  const files: Arrival[] = [];
  for await (const file of store.list("inbox/")) files.push(file);
  await createUpload({ openStore: () => store, sink: () => {} })(uploadEvent(files), invocation(TIMEOUT_MS.upload));
  console.log("Dropped the examples in the inbox:");
  for (const key of files.map((file) => file.key).sort()) {
    const records = fs
      .readFileSync(path.join(dir, resultKey(key)), "utf8")
      .trim()
      .split("\n");
    console.log(`  ${key.padEnd(32)}${records.map((line) => JSON.parse(line).answer).join("  ")}`);
  }
}

/** Looks at the clock each minute, so a machine that slept through the hour runs when it wakes. */
function everyNight(run: () => void): void {
  const night = (): number => Math.floor((Date.now() / HOUR_MS - NIGHTLY_HOUR_UTC) / 24);
  let last = night();
  setInterval(() => {
    if (night() > last) run();
    last = night();
  }, 60_000);
}

const inWords =
  (dir: string): Sink =>
  ({ level, message, key, summary, error }) => {
    if (level === "ERROR") warn(`${key ?? message}: ${(error as Error).message}`);
    else if (summary) {
      console.log(
        printable(`${key}: ${describeSummary(summary as Summary)} -> ${path.join(dir, resultKey(key as string))}`),
      );
    }
  };

function welcome(url: string, dir: string): string {
  const [{ id, examples }] = PUZZLES;
  return `
gridsolve is running at ${url} (Ctrl-C stops it)
  Page      ${url}/
  Inbox     ${path.join(dir, "inbox", "<puzzle>")}   files here are solved on arrival
  Batch     ${path.join(dir, "batch", "<puzzle>")}   files here are solved at 0${NIGHTLY_HOUR_UTC}:00 UTC, or by \`gridsolve batch\`
  Results   ${path.join(dir, "results")}

Try:
  curl ${url}/solve/${id} --data-binary '${JSON.stringify(examples[0])}'
`;
}
