// JSON logs, and metrics in CloudWatch's embedded metric format. Neither ever holds a board.

import type { Summary } from "../records.ts";

export type Sink = (entry: Record<string, unknown>) => void;

/** Not `console.log`: Lambda would wrap the entry, and CloudWatch finds metrics only at the top level. */
export const toStandardOutput: Sink = (entry) => process.stdout.write(`${JSON.stringify(entry)}\n`);

export class Log {
  readonly requestId: string;
  readonly #sink: Sink;
  readonly #function: string;
  readonly #metrics = { BoardsSolved: 0, BoardsFailed: 0, BoardsMismatched: 0, FilesFailed: 0, FilesSkipped: 0 };

  constructor(sink: Sink, name: string, requestId: string) {
    this.requestId = requestId;
    this.#sink = sink;
    this.#function = name;
  }

  info(message: string, fields: object): void {
    this.#write("INFO", message, fields);
  }

  error(message: string, error: unknown, fields: object): void {
    const { name, message: cause, stack } = error as Error;
    this.#write("ERROR", message, { ...fields, error: { name, message: cause, stack } });
  }

  countBoards({ solved, failed, mismatched }: Summary): void {
    this.#metrics.BoardsSolved += solved;
    this.#metrics.BoardsFailed += failed;
    this.#metrics.BoardsMismatched += mismatched;
  }

  fileFailed(key: string, error: unknown): void {
    this.#metrics.FilesFailed++;
    this.error("file failed", error, { key });
  }

  fileSkipped(key: string): void {
    this.#metrics.FilesSkipped++;
    this.info("file skipped", { key });
  }

  flushMetrics(): void {
    if (!Object.values(this.#metrics).some(Boolean)) return;
    const Metrics = Object.keys(this.#metrics).map((Name) => ({ Name, Unit: "Count" }));
    const directive = { Namespace: "gridsolve", Dimensions: [["Stage", "Function"]], Metrics };
    this.info("metrics", {
      _aws: { Timestamp: Date.now(), CloudWatchMetrics: [directive] },
      Stage: process.env.STAGE ?? "local",
      Function: this.#function,
      ...this.#metrics,
    });
  }

  #write(level: string, message: string, fields: object): void {
    this.#sink({ timestamp: new Date().toISOString(), level, requestId: this.requestId, message, ...fields });
  }
}
