// Java and Kotlin, which share a driver.

import fs from "node:fs";
import path from "node:path";
import { compile, compileWithHelpers, copyOf, driverFile, once, type Source, temporaryFolder } from "./build.ts";
import type { Command } from "./child.ts";
import { bareCode, withoutTests } from "./outline.ts";

/** The JVM takes the encoding of file names from the locale, and a Korean class or package becomes a file name. */
const env = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };
/** A compiler ends before the optimising JIT pays off. */
const QUICK_START = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
const JAVAC = ["javac", ...QUICK_START, "-encoding", "UTF-8", "-nowarn", "-proc:none"];

const driverClasses = once(async () => {
  const folder = temporaryFolder();
  await compile({ args: [...JAVAC, "-d", folder, driverFile("GridsolveDriver.java")], env });
  return folder;
});

async function driverFor(classes: string): Promise<Command> {
  return { args: ["java", "-XX:+UseSerialGC", "-cp", await driverClasses(), "GridsolveDriver", classes], env };
}

export async function buildJava(source: Source, folder: string): Promise<Command> {
  const code = bareCode(source.text);
  const packages = /^\s*package\s+([^;\s]+)/m.exec(code)?.[1].split(".") ?? [];
  // Whatever its package, the files beside it are found as part of that package, and others from the project's root.
  const link = path.join(folder, "sources", ...packages);
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.symlinkSync(path.dirname(source.file), link, "junction");
  const sourcePath = ["sources", path.resolve(path.dirname(source.file), ...packages.map(() => ".."))];

  // A public class would have to be named as its file is.
  const text = withoutTests(source.text, "throw null;").replace(
    /\bpublic(?=(?:\s+(?:final|abstract))*\s+(?:class|interface|enum|record)\s)/g,
    (word) => " ".repeat(word.length),
  );
  const file = copyOf(source, folder, text, ".java");
  await compile({
    args: [...JAVAC, "-sourcepath", sourcePath.join(path.delimiter), "-d", "classes", file],
    cwd: folder,
    env,
  });
  return driverFor(path.join(folder, "classes"));
}

export async function buildKotlin(source: Source, folder: string): Promise<Command> {
  const file = copyOf(source, folder, withoutTests(source.text, "TODO()"), ".kt");
  const args = ["kotlinc", ...QUICK_START, "-nowarn", "-include-runtime", "-no-reflect", "-d", "solution.jar", file];
  await compileWithHelpers(source, (helpers) => ({ args: [...args, ...helpers], cwd: folder, env }));
  return driverFor(path.join(folder, "solution.jar"));
}
