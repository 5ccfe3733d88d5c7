// A solution in the contest's own form, called through its language's driver.
//
// A call is one line: "fresh" or "again", and then the boards, with spaces between them and commas between their
// rows. For a fresh call the driver loads the solution anew. It writes a line that holds the mark when it is ready,
// and for each call a line of the mark and the answer as JSON. The mark is random and follows a newline, so nothing
// that the solution prints can be taken for an answer. A crash ends the driver, with the error on standard error.

import { randomUUID } from "node:crypto";
import path from "node:path";
import type { Boards, Reply } from "../../lib/judge/calls.ts";
import { listed } from "../../lib/words.ts";
import { Unparsed } from "../answers.ts";
import { textIn } from "../files.ts";
import { temporaryFolder } from "./build.ts";
import { Child, type Command, LATE, within } from "./child.ts";
import { LANGUAGES, type Language, languageOf } from "./languages.ts";
import { DoesNotBuild, type Runner } from "./runner.ts";

const START_MS = 20_000;

export async function functionRunner(file: string, boardsPerCall: number | undefined): Promise<Runner> {
  const language = languageOf(file);
  if (!language) {
    const known = listed(
      LANGUAGES.map(({ extensions }) => extensions[0]),
      "or",
    );
    const advice =
      "For another language, put -- before a command that reads `m n` and the rows, and prints the answer:";
    throw new DoesNotBuild(`${file} is not a ${known} file. ${advice}\n  gridsolve stress PUZZLE -- ruby solution.rb`);
  }
  const source = { file: path.resolve(file), text: textIn(file), takesList: boardsPerCall !== undefined };
  const driver = await language.build(source, temporaryFolder());
  const runner = new FunctionRunner(language, { ...driver, cwd: path.dirname(source.file) }, boardsPerCall);
  await runner.start();
  return runner;
}

class FunctionRunner implements Runner {
  readonly boardsPerCall?: number;
  readonly #language: Language;
  readonly #command: Command;
  readonly #mark = randomUUID();
  #driver?: Child;
  #isUsed = false;

  constructor(language: Language, command: Command, boardsPerCall: number | undefined) {
    this.#language = language;
    this.#command = { ...command, args: [...command.args, this.#mark, boardsPerCall ? "list" : "board"] };
    this.boardsPerCall = boardsPerCall;
  }

  async start(): Promise<Child> {
    const driver = new Child(this.#command);
    this.#driver = driver;
    this.#isUsed = false;
    const greeting = await within(START_MS, this.#nextReply(driver));
    if (greeting === "") return driver;
    this.close();
    const cause = greeting === LATE ? `It takes more than ${START_MS / 1000} seconds.` : driver.errors.trimEnd();
    throw new DoesNotBuild(`The solution does not load:\n${cause}`);
  }

  async call(boards: Boards, { timeoutMs, fresh }: { timeoutMs: number; fresh: boolean }): Promise<Reply> {
    if (fresh && this.#isUsed && this.#language.cannotReload) this.close();
    const driver = this.#driver ?? (await this.start());
    const start = performance.now();
    driver.errors = "";
    driver.input.write(
      `${fresh && this.#isUsed ? "fresh" : "again"} ${boards.map((board) => board.join(",")).join(" ")}\n`,
    );
    this.#isUsed = true;
    const text = await within(timeoutMs, this.#nextReply(driver));
    const ms = performance.now() - start;
    if (typeof text === "string") return { kind: "answer", value: valueIn(text), ms };
    this.close();
    if (text === LATE) return { kind: "timeout", ms };
    return { kind: "crash", ending: (await driver.ended) ?? "status 0", errors: driver.errors, ms };
  }

  pasteable(boards: Boards): string {
    const { list } = this.#language;
    const lists = boards.map((board) =>
      list(
        board.map((row) => `"${row}"`),
        this.boardsPerCall ? "room" : "board",
      ),
    );
    if (this.boardsPerCall) return `solution(${list(lists, "rooms")})`;
    return `solution(${boards[0].length}, ${boards[0][0].length}, ${lists[0]})`;
  }

  close(): void {
    this.#driver?.kill();
    this.#driver = undefined;
  }

  /** Nothing, if the driver ends first. */
  #nextReply(driver: Child): Promise<string | undefined> {
    const pattern = new RegExp(`${this.#mark}([^\\r\\n]*)\\r?\\n`);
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

function valueIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return new Unparsed(text);
  }
}
