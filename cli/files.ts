import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { isSystemFile } from "../lib/jobs/skipped.ts";
import { decoderFor } from "../lib/read/syntax/source.ts";
import { UsageError } from "./terminal.ts";

/** A file that ships with the package, from its root. The code that asks runs from `dist/cli/`. */
export const shipped = (name: string): string => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** Writes a new file. One that exists stays as it is, and is an error unless it already holds this text. */
export function writeNew(folder: string, name: string, text: string): string {
  const file = path.join(folder, name);
  fs.mkdirSync(folder, { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, text, { flag: "wx" });
  else if (fs.readFileSync(file, "utf8") !== text) {
    throw new UsageError(`${file} exists. Remove it, or choose another folder.`);
  }
  return file;
}

export const numbered = (index: number, count = 0): string =>
  String(index).padStart(Math.max(3, String(count).length), "0");

export function textIn(file: string): string {
  const bytes = fs.readFileSync(file);
  return decoderFor(bytes).decode(bytes);
}

/** The files in a folder and below it, with 2 before 10. Hidden and system files, and installed packages, are left out. */
export function filesIn(folder: string): string[] {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${folder}: There is no such folder.`);
  }
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(?:\.|node_modules$|__pycache__$|__MACOSX$|venv$)/.test(name) && !isSystemFile(`/${name}`))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(path.join(folder, entry.name)) : path.join(folder, entry.name)));
}
