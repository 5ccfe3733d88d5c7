import { FolderStore } from "../../lib/store/folder.ts";
import { runNow } from "../local/run.ts";
import { EXIT, exitWith } from "../terminal.ts";

export async function batchCommand({ dir }: { dir: string }): Promise<void> {
  const { problems } = await runNow(new FolderStore(dir), dir);
  if (problems.length > 0) exitWith(EXIT.failed);
}
