import { once } from "node:events";
import fs from "node:fs";
import type { Fault } from "../lib/errors.ts";
import { printable } from "../lib/words.ts";

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

/** The command cannot be carried out as it was given. */
export class UsageError extends Error {}

export function exitWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

const PIECE_LENGTH = 2 ** 16;

/** Standard output in large pieces: a write costs more than solving a small board. */
export class Output {
  #lines: string[] = [];
  #length = 0;
  readonly #isFile = fs.fstatSync(process.stdout.fd).isFile();

  /** Tells whether it is time to flush. A person sees each answer as it comes. */
  add(text: string): boolean {
    this.#lines.push(text);
    this.#length += text.length;
    return this.#length >= PIECE_LENGTH || process.stdout.isTTY;
  }

  async flush(): Promise<void> {
    if (this.#lines.length === 0) return;
    if (process.stdout.isTTY) clearProgress();
    const text = this.#lines.splice(0).join("");
    this.#length = 0;
    // A file takes the text as it is; the stream would first copy it to a new buffer.
    if (this.#isFile) fs.writeFileSync(process.stdout.fd, text);
    else if (!process.stdout.write(text)) await once(process.stdout, "drain");
  }
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

export const describeFault = (source: string, { code, message, line }: Fault): string =>
  `${source}${line ? `:${line}` : ""}: ${code}: ${message}`;

const BAR_CELLS = 30;
const FIRST_DRAWN_MS = 500;
const REDRAWN_MS = 100;

let isBarShown = false;

export function clearProgress(): void {
  if (isBarShown) process.stderr.write("\r\x1b[K");
  isBarShown = false;
}

/**
 * Gives a function to report work done with. The bar appears only on a terminal, and only once the work is long.
 * A size that takes work to find is asked for only then.
 */
export function progressBar(
  size: number | undefined | (() => number | undefined),
  describe: (done: number) => string,
): (more: number) => void {
  let done = 0;
  let due = Date.now() + FIRST_DRAWN_MS;
  let total = size;
  return (more) => {
    done += more;
    if (!process.stderr.isTTY || Date.now() < due) return;
    due = Date.now() + REDRAWN_MS;
    if (typeof total === "function") total = total();
    const share = Math.min(1, done / (total || 1));
    const bar = `[${"#".repeat(share * BAR_CELLS).padEnd(BAR_CELLS, "-")}] ${Math.floor(100 * share)}% `;
    process.stderr.write(`\r${total ? bar : ""}${describe(done)}\x1b[K`);
    isBarShown = true;
  };
}
