// The parts of one file, to tasks, to numbered reports.

import { isSearch } from "../../lib/puzzles/index.ts";
import type { Entry } from "../../lib/read/entry.ts";
import type { Run } from "../../lib/read/json-lines.ts";
import { entriesOfPart, type Part } from "../../lib/read/reader.ts";
import type { Progress } from "../input.ts";
import type { Printer } from "./printer.ts";
import { type Format, numbered, type Report, reportOn } from "./report.ts";
import { searchOf } from "./task.ts";
import type { Threads } from "./threads.ts";

const LONGEST_EXPLAINED_RUN = 2 ** 16;

export class FileSolver {
  readonly #format: Format;
  readonly #threads: Threads;
  readonly #printer: Printer;
  readonly #progress: Progress | undefined;
  #printed = 0;
  /** Searches are shared out one by one. The boards before a run tell whether it is likely to hold any. */
  #isSearching = false;

  constructor(format: Format, threads: Threads, printer: Printer, progress?: Progress) {
    this.#format = format;
    this.#threads = threads;
    this.#printer = printer;
    this.#progress = progress;
  }

  async solve(part: Part): Promise<void> {
    const format = this.#format;
    if (Array.isArray(part)) return this.#solveEntries(part);
    const mustBeParted = this.#isSearching || this.#mayExplainMuch(part);
    if (mustBeParted) return this.#solveEntries(entriesOfPart(part, format.options.puzzle));
    const { report } = await this.#threads.handRun({ format, run: part });
    await this.#print(report);
  }

  async #solveEntries(entries: Entry[]): Promise<void> {
    const question = entries.find((entry) => !entry.error);
    if (question) this.#isSearching = isSearch(question.puzzle ?? this.#format.options.puzzle);
    const explains = this.#format.options.explain || entries.some((entry) => !entry.error && entry.explain);
    if (this.#isSearching) for (const entry of entries) await this.#search(entry);
    else if (explains) for (const entry of entries) await this.#solveHere([entry]);
    else await this.#solveHere(entries);
  }

  /** A report is held whole, and an explanation can be a hundred times as long as its board. */
  #mayExplainMuch({ text }: Run): boolean {
    return text.length > LONGEST_EXPLAINED_RUN && (this.#format.options.explain || /explain/i.test(text));
  }

  #solveHere(entries: Entry[]): Promise<void> {
    return this.#print(Promise.resolve(reportOn(entries, this.#format)));
  }

  /** An error is found before any searching, and is found again here, where it can be worded and placed in full. */
  async #search(entry: Entry): Promise<void> {
    if (entry.error) return this.#solveHere([entry]);
    const format = this.#format;
    const { report } = await this.#threads.handSearch({ format, search: searchOf(entry) });
    await this.#print(report.then((found) => (found.hasErrors ? reportOn([entry], format) : found)));
  }

  #print(pending: Promise<Report>): Promise<void> {
    return this.#printer.add(pending, (report) => {
      const first = this.#printed + 1;
      this.#printed += report.boards;
      this.#progress?.onBoards(report.boards);
      return numbered(report, first, this.#format);
    });
  }
}
