// The three handlers over a folder, on a thread.

import { createApi } from "../../lib/handlers/api.ts";
import { createBatch } from "../../lib/handlers/batch.ts";
import { createUpload } from "../../lib/handlers/upload.ts";
import type { Services } from "../../lib/jobs/job.ts";
import { FolderStore } from "../../lib/store/folder.ts";
import { serveTasks } from "../threads/serve.ts";
import { invocation, TIMEOUT_MS } from "./lambda.ts";

export interface Call {
  dir: string;
  handler: keyof typeof HANDLERS;
  event: object;
}

export type Note = { entry: Record<string, unknown> } | { start: string } | { isFileDone: true };

const HANDLERS = { api: createApi, upload: createUpload, batch: createBatch };
const STINT_MS = 5000;

let opened: FolderStore | undefined;

serveTasks<Call, unknown, Note>(({ dir, handler, event }, tell) => {
  const store = opened ?? new FolderStore(dir);
  opened = store;
  const services: Services = {
    openStore: () => store,
    sink: (entry) => tell({ entry }),
    start: async (name) => tell({ start: name }),
    onFile: () => tell({ isFileDone: true }),
    stintMs: STINT_MS,
  };
  return HANDLERS[handler](services)(event as never, invocation(TIMEOUT_MS[handler]));
});
