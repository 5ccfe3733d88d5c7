// What building has in common for all languages. Nothing is ever written to the user's own folder.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { shipped } from "../files.ts";
import { type Command, LATE, runToEnd } from "./child.ts";
import { DoesNotBuild } from "./runner.ts";

export interface Source {
  /** The absolute path. */
  file: string;
  text: string;
  /** Whether `solution` takes a list of boards. */
  takesList: boolean;
}

const COMPILE_MS = 180_000;

let root: string | undefined;

/** A new folder, which goes when the process ends. */
export function temporaryFolder(): string {
  if (!root) {
    const made = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-"));
    process.on("exit", () => fs.rmSync(made, { recursive: true, force: true }));
    root = made;
  }
  return fs.mkdtempSync(path.join(root, "build-"));
}

export const driverFile = (name: string): string => shipped(`dist/cli/drivers/${name}`);

/** Writes the text as UTF-8 under the user's own file name, which the compiler's messages then show. */
export function copyOf({ file }: Source, folder: string, text: string, extension = path.extname(file)): string {
  const name = `./${path.parse(file).name}${extension}`;
  fs.writeFileSync(path.join(folder, name), text);
  return name;
}

export async function compile(command: Command): Promise<void> {
  const { ending, output, errors } = await runToEnd(command, "", COMPILE_MS);
  if (ending === LATE) throw new DoesNotBuild(`The solution does not compile in ${COMPILE_MS / 1000} seconds.`);
  if (ending) throw new DoesNotBuild(`The solution does not compile:\n${(errors + output).trimEnd()}`);
}

/**
 * For a compiler that must be handed every file. The file is tried alone first: a folder may hold a whole class's
 * work, whose names clash. If that fails, it is tried with the files beside it that are no solutions themselves.
 */
export async function compileWithHelpers({ file }: Source, commandWith: (helpers: string[]) => Command): Promise<void> {
  try {
    await compile(commandWith([]));
  } catch (error) {
    const helpers = fs
      .readdirSync(path.dirname(file))
      .map((name) => path.join(path.dirname(file), name))
      .filter((other) => other !== file && path.extname(other) === path.extname(file))
      .filter((other) => !/\bsolution\s*\(/i.test(fs.readFileSync(other, "utf8")));
    if (!(error instanceof DoesNotBuild) || helpers.length === 0) throw error;
    await compile(commandWith(helpers)).catch(() => Promise.reject(error));
  }
}

/** Does the work at the first call, for all callers. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => (result ??= work());
}
