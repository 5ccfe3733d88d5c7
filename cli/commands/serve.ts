import { once } from "node:events";
import fs from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createUpload } from "../../lib/handlers/upload.ts";
import { isSystemFile } from "../../lib/jobs/skipped.ts";
import { resultKey } from "../../lib/jobs/source.ts";
import { PUZZLES } from "../../lib/puzzles/index.ts";
import { FolderStore } from "../../lib/store/folder.ts";
import type { Listed } from "../../lib/store/store.ts";
import { shipped } from "../files.ts";
import { everyNight, resumeRequests, watchInbox } from "../local/background.ts";
import { Functions } from "../local/functions.ts";
import { createGateway } from "../local/gateway.ts";
import { invocation, NIGHTLY_HOUR_UTC, TIMEOUT_MS, uploadEvent } from "../local/lambda.ts";
import { inWords } from "../local/log.ts";
import { runNow } from "../local/run.ts";
import { UsageError, warn } from "../terminal.ts";

export async function serveCommand({ port, dir }: { port: number; dir: string }): Promise<void> {
  const store = new FolderStore(dir);
  const functions = new Functions(dir, inWords(dir));
  const server = createGateway((event) => functions.invoke("api", event)).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new UsageError(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  server.unref();

  const isFirstStart = !fs.existsSync(path.join(dir, "inbox"));
  for (const { id } of PUZZLES) {
    for (const folder of ["inbox", "batch"]) fs.mkdirSync(path.join(dir, folder, id), { recursive: true });
  }
  if (isFirstStart) await solveExamples(store, dir, functions);

  functions.warmUp();
  await resumeRequests(store, functions);
  everyNight(() => runNow(store, dir).catch((error) => warn(`The nightly run failed: ${error.message}`)));
  void watchInbox(store, functions);
  console.log(welcome(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, dir));
}

async function solveExamples(store: FolderStore, dir: string, functions: Functions): Promise<void> {
  fs.cpSync(shipped("examples"), path.join(dir, "inbox"), { recursive: true });
  const files: Listed[] = [];
  for await (const file of store.list("inbox/")) if (!isSystemFile(file.key)) files.push(file);
  const upload = createUpload({ openStore: () => store, sink() {}, start: async (name) => functions.start(name) });
  await upload(uploadEvent(files), invocation(TIMEOUT_MS.upload));
  console.log("Dropped the examples in the inbox:");
  for (const key of files.map((file) => file.key).sort()) {
    const records = fs
      .readFileSync(path.join(dir, resultKey(key)), "utf8")
      .trim()
      .split("\n");
    console.log(`  ${key.padEnd(34)}${records.map((line) => JSON.parse(line).answer).join("  ")}`);
  }
}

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
