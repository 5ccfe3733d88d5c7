// A solution in the contest's own form, called through its language's driver.
//
// A call is one line: boards separated by spaces, and their rows by commas. The driver writes a line that holds
// the mark when it is ready, and then for each call a line of the mark and the answer. The mark is random and
// follows a newline, so nothing that the solution prints can be taken for an answer. A crash ends the driver.

import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { decoderFor } from "../../lib/read/source.ts";
import { listed } from "../../lib/words.ts";
import { shipped } from "../files.ts";
import { UsageError } from "../terminal.ts";
import { Child, LATE, within } from "./child.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import type { Attempt, Subject, Trial } from "./subject.ts";

const START_MS = 30_000;
const PACKAGE_LINE = /^[ \t]*package [\w.]+;?/m;

export async function drivenSubject(file: string, boardsPerCall: number | undefined): Promise<Subject> {
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(path.extname(file).toLowerCase()));
  if (!language) {
    const known = listed(
      LANGUAGES.map(({ extensions }) => extensions[0]),
      "or",
    );
    throw new UsageError(`${file} is not a ${known} file. For any other program, put -- before its command.`);
  }
  const bytes = fs.readFileSync(file);
  const source = decoderFor(bytes).decode(bytes).replace(PACKAGE_LINE, "");
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  fs.cpSync(shipped("dist/cli/drivers"), folder, { recursive: true });
  fs.writeFileSync(path.join(folder, language.file), source);
  for (const step of language.build(boardsPerCall !== undefined)) {
    const compiler = new Child(step, folder);
    if (await compiler.ended) throw new UsageError(`${file} does not compile:\n${compiler.errors}`);
  }
  return new Driven(language, folder, boardsPerCall);
}

class Driven implements Subject {
  readonly boardsPerCall?: number;
  readonly #language: Language;
  readonly #folder: string;
  readonly #mark = randomUUID();
  #driver?: Child;

  constructor(language: Language, folder: string, boardsPerCall: number | undefined) {
    this.#language = language;
    this.#folder = folder;
    this.boardsPerCall = boardsPerCall;
  }

  async call(trial: Trial, timeoutMs: number): Promise<Attempt> {
    const driver = this.#driver ?? (await this.#start());
    const start = performance.now();
    driver.stdin.write(`${trial.map((board) => board.join(",")).join(" ")}\n`);
    const text = await within(timeoutMs, this.#nextReply(driver));
    const ms = performance.now() - start;
    if (typeof text !== "string" || this.#language.once) this.close();
    if (text === LATE) return { kind: "time-out", ms };
    if (text !== undefined) return { kind: "answer", text, ms };
    return { kind: "crash", text: `${(await driver.ended) ?? "status 0"}\n${driver.errors}`, ms };
  }

  pasteable(trial: Trial): string {
    const { list } = this.#language;
    const boards = trial.map((board) =>
      list(
        board.map((row) => `"${row}"`),
        1,
        !this.boardsPerCall,
      ),
    );
    if (!this.boardsPerCall) return `solution(${trial[0].length}, ${trial[0][0].length}, ${boards[0]})`;
    return `solution(${list(boards, 2, true)})`;
  }

  close(): void {
    this.#driver?.kill();
    this.#driver = undefined;
  }

  async #start(): Promise<Child> {
    const driver = new Child([...this.#language.run, this.#mark, this.boardsPerCall ? "list" : ""], this.#folder);
    this.#driver = driver;
    if ((await within(START_MS, this.#nextReply(driver))) === "") return driver;
    this.close();
    throw new UsageError(`The solution does not load:\n${driver.errors}`);
  }

  /** Nothing, if the driver ends first. */
  #nextReply(driver: Child): Promise<string | undefined> {
    const pattern = new RegExp(`${this.#mark}(.*)\\r?\\n`);
    driver.output = "";
    return new Promise((resolve, reject) => {
      driver.onOutput = () => {
        const reply = pattern.exec(driver.output);
        if (reply) resolve(reply[1]);
      };
      driver.ended.then(() => resolve(undefined), reject);
    });
  }
}
