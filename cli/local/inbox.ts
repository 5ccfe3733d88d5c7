// S3's notifications, for a folder: a file is announced once it has stopped changing.
//
// The folder is scanned, not watched. Watchers drop a change that keeps the modification time, as `cp -p` and `tar`
// make, and lose names that are not UTF-8. A file's change time cannot be set back.

import { lstat } from "node:fs/promises";
import path from "node:path";
import { type Found, filesBelow } from "../../lib/store/walk.ts";

export type Arrival = Pick<Found, "key" | "fault"> & { size: number };

/** A file's state, and since when it has had it, by our clock: the file system's may differ. */
interface Seen {
  state: string;
  since: number;
  isAnnounced: boolean;
}

/** A file that is being copied in changes more often than this. */
export const QUIET_MS = 2000;

export class Inbox {
  readonly #folder: Buffer;
  #seen = new Map<string, Seen>();

  constructor(root: string) {
    this.#folder = Buffer.from(path.join(root, "inbox"));
  }

  /** The files that are new or changed since they were last given, and have been still for long enough at `now`. */
  async arrivals(now: number): Promise<Arrival[]> {
    const arrivals: Arrival[] = [];
    const seen = new Map<string, Seen>();
    for await (const { key, file, fault } of filesBelow(this.#folder, "inbox/")) {
      const stat = await lstat(file).catch(() => undefined);
      // One that cannot be looked at is announced too, so that whoever opens it reports why.
      const state = `${stat?.ino}-${stat?.size}-${stat?.ctimeMs}`;
      const last = this.#seen.get(key);
      const { since, isAnnounced } = last?.state === state ? last : { since: now, isAnnounced: false };
      const isStill = now - since >= QUIET_MS;
      if (isStill && !isAnnounced) arrivals.push({ key, fault, size: stat?.size ?? 0 });
      seen.set(key, { state, since, isAnnounced: isStill });
    }
    this.#seen = seen;
    return arrivals;
  }
}
