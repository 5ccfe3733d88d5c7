// How each language is built and run.

import fs from "node:fs";
import path from "node:path";
import { compile, compileWithHelpers, copyOf, driverFile, once, type Source, temporaryFolder } from "./build.ts";
import { type Command, NoProgram, runToEnd } from "./child.ts";
import { buildJava, buildKotlin } from "./jvm.ts";
import { solutionInCpp } from "./outline.ts";

export interface Language {
  extensions: string[];
  /** Builds in `folder`, and gives the driver. Its two further arguments are the mark, and "list" or "board". */
  build(source: Source, folder: string): Promise<Command>;
  /** Set when only a new process has fresh globals. */
  cannotReload?: true;
  /** A list of rows or of rooms, as source code. A room is a list inside another. */
  list(items: string[], of: "board" | "room" | "rooms"): string;
}

const brackets = (items: string[]): string => `[${items.join(", ")}]`;
const braces = (items: string[]): string => `{${items.join(", ")}}`;

export const LANGUAGES: Language[] = [
  { extensions: [".js", ".mjs", ".cjs"], build: buildJavaScript, list: brackets },
  { extensions: [".py"], build: buildPython, list: brackets },
  {
    extensions: [".java"],
    build: buildJava,
    list: (items, of) => ({ board: "new String[]", room: "", rooms: "new String[][]" })[of] + braces(items),
  },
  { extensions: [".kt"], build: buildKotlin, list: (items) => `arrayOf(${items.join(", ")})` },
  { extensions: [".cpp", ".cc", ".cxx"], build: buildCpp, cannotReload: true, list: braces },
  {
    extensions: [".cs"],
    build: buildCSharp,
    list: (items, of) => ({ board: "new string[]", room: "", rooms: "new string[,]" })[of] + braces(items),
  },
];

export const languageOf = (file: string): Language | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.includes(path.extname(file).toLowerCase()));

async function buildJavaScript(source: Source, folder: string): Promise<Command> {
  const copy = path.join(folder, copyOf(source, folder, source.text));
  return { args: [process.execPath, driverFile("driver.js"), copy, source.file], inputFd: 3 };
}

const isInstalled = (program: string): Promise<boolean> =>
  runToEnd({ args: [program, "--version"] }, "", 10_000).then(
    ({ ending }) => ending === undefined,
    () => false,
  );

const python = once(async () => {
  for (const program of ["python3", "python"]) if (await isInstalled(program)) return program;
  throw new NoProgram("python3 was not found, nor python. Install it, or put it on the PATH.");
});

async function buildPython(source: Source, folder: string): Promise<Command> {
  const copy = path.join(folder, copyOf(source, folder, source.text));
  return { args: [await python(), "-X", "utf8", "-B", driverFile("driver.py"), copy, source.file] };
}

/** Unoptimised, because an optimiser turns a harmless missing `return` into a crash. */
async function buildCpp(source: Source, folder: string): Promise<Command> {
  fs.writeFileSync(
    path.join(folder, "gridsolve-solution.h"),
    `#line 1 ${JSON.stringify(copyOf(source, folder, source.text))}\n${source.text}\n`,
  );
  const settings = [`-DTAKES_LIST=${Number(source.takesList)}`, `-DGRIDSOLVE_SOLUTION=${solutionInCpp(source.text)}`];
  const paths = ["-iquote", ".", "-iquote", path.dirname(source.file)];
  const options = ["-std=gnu++17", "-O0", "-w", "-pthread", "-fno-access-control", "-fmax-errors=10"];
  await compile({
    args: ["g++", ...options, ...settings, ...paths, "-o", "driver", driverFile("driver.cpp")],
    cwd: folder,
  });
  return { args: [path.join(folder, "driver")] };
}

const cSharpDriver = once(async () => {
  const driver = path.join(temporaryFolder(), "driver.exe");
  await compile({ args: ["mcs", `-out:${driver}`, driverFile("Driver.cs")] });
  return driver;
});

async function buildCSharp(source: Source, folder: string): Promise<Command> {
  const options = ["-target:library", "-debug", "-warn:0", "-codepage:utf8", "-r:System.Numerics", "-out:solution.dll"];
  const args = ["mcs", ...options, copyOf(source, folder, source.text)];
  await compileWithHelpers(source, (helpers) => ({ args: [...args, ...helpers], cwd: folder }));
  return { args: ["mono", "--debug", await cSharpDriver(), path.join(folder, "solution.dll")] };
}
