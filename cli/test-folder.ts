// A folder of tests that grows: new files are numbered on from the old, and none is ever replaced.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { filesIn, numbered, writeNew } from "./files.ts";
import { isInputFile } from "./tests.ts";

export type Format = "oj" | "kattis";

const hashOf = (content: string | Uint8Array): string => createHash("sha1").update(content).digest("base64");

export class TestFolder {
  added = 0;
  readonly #folder: string;
  readonly #format: Format;
  readonly #inputs: Set<string>;
  readonly #lastNumber: number;
  readonly #total: number;

  /** `total` is the number of tests to come, which decides how many digits their names get. */
  constructor(folder: string, format: Format, total: number) {
    this.#folder = format === "kattis" ? path.join(folder, "data") : folder;
    this.#format = format;
    this.#total = total;
    const files = fs.existsSync(this.#folder) ? filesIn(this.#folder) : [];
    this.#inputs = new Set(files.filter(isInputFile).map((file) => hashOf(fs.readFileSync(file))));
    const numbers = files.map((file) => Number(/^(\d{1,9})\.(?:in|out|ans)$/i.exec(path.basename(file))?.[1] ?? 0));
    this.#lastNumber = numbers.reduce((last, number) => Math.max(last, number), 0);
  }

  /** Passes over a test that the folder had before. A Kattis package's first test is its sample. */
  add(input: string, answer: string): void {
    if (this.#inputs.has(hashOf(input))) return;
    const isFirst = this.#inputs.size + this.added === 0;
    const name = numbered(this.#lastNumber + ++this.added, this.#lastNumber + this.#total);
    const [group, extension] = this.#format === "kattis" ? [isFirst ? "sample" : "secret", ".ans"] : ["", ".out"];
    writeNew(path.join(this.#folder, group), `${name}.in`, input);
    writeNew(path.join(this.#folder, group), name + extension, answer);
  }
}
