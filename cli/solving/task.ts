// Work that can be handed to another thread.

import { lineOf, type Question } from "../../lib/read/entry.ts";
import type { Run } from "../../lib/read/json-lines.ts";
import { entriesOfPart } from "../../lib/read/reader.ts";
import { type Format, type Report, reportOn } from "./report.ts";

export type Task = { format: Format } & ({ run: Run } | { search: Question });

/** The places of a list hold the whole text that it stands in, of which a search needs only its line. */
export const searchOf = (question: Question): Question => ({
  ...question,
  places: { kind: "spot", line: lineOf(question) },
});

export function carryOut(task: Task): Report {
  const { format } = task;
  return reportOn("run" in task ? entriesOfPart(task.run, format.options.puzzle) : [task.search], format);
}
