// Work that can be handed to another thread, which takes data but no functions.

import type { Question } from "../../lib/read/entry.ts";
import type { Run } from "../../lib/read/json-lines.ts";
import { entriesOfPart } from "../../lib/read/reader.ts";
import { type Format, type Report, reportOn } from "./report.ts";

type Search = Omit<Question, "lineOf" | "fieldOf" | "reword"> & { line: number };

export type Task = { format: Format; first: number } & ({ run: Run } | { search: Search });

export const searchOf = ({ lineOf, fieldOf, reword, ...data }: Question): Search => ({ ...data, line: lineOf() });

export function carryOut(task: Task): Report {
  const { format, first } = task;
  if ("run" in task) return reportOn(entriesOfPart(task.run, format.options.puzzle), first, format);
  return reportOn([{ ...task.search, lineOf: () => task.search.line }], first, format);
}
