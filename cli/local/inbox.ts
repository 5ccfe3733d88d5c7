// S3's notifications, for a folder: a file is announced once it has stopped changing.

import fs from "node:fs";
import path from "node:path";
import { watch } from "chokidar";

export type Arrival = { key: string; size: number };

/** A file that is being copied in changes more often than this. */
const QUIET_MS = 2000;
const TICK_MS = 100;
const MOST_DELIVERIES = 4;

/** Announces the files that are there now, too. `deliver` must not reject. */
export function watchInbox(
  root: string,
  deliver: (files: Arrival[]) => Promise<void>,
  onError: (error: unknown) => void,
): void {
  /** By path, the change time last seen, and since when. The file system's clock may differ from ours. */
  const changing = new Map<string, { ctimeMs: number; since: number } | undefined>();
  const note = (file: string): unknown => changing.set(file, changing.get(file));
  watch(path.join(root, "inbox"), { followSymlinks: false, atomic: false })
    .on("add", note)
    .on("change", note)
    .on("error", onError);

  let deliveries = 0;
  setInterval(() => {
    if (deliveries === MOST_DELIVERIES) return;
    const arrived: Arrival[] = [];
    for (const [file, seen] of changing) {
      const stat = fs.existsSync(file) ? fs.lstatSync(file, { throwIfNoEntry: false }) : undefined;
      if (!stat?.isFile()) changing.delete(file);
      else if (stat.ctimeMs !== seen?.ctimeMs) changing.set(file, { ctimeMs: stat.ctimeMs, since: Date.now() });
      else if (Date.now() - seen.since >= QUIET_MS) {
        changing.delete(file);
        arrived.push({ key: path.relative(root, file).split(path.sep).join("/"), size: stat.size });
      }
    }
    if (arrived.length === 0) return;
    deliveries++;
    void deliver(arrived).finally(() => deliveries--);
  }, TICK_MS);
}
