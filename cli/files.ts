import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "./terminal.ts";

/** A file that ships with the package, from its root. The code that asks runs from `dist/cli/`. */
export const shipped = (name: string): string => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** Writes a new file. One that exists stays as it is, and is an error unless it already holds this text. */
export function writeNew(folder: string, name: string, text: string): string {
  const file = path.join(folder, name);
  fs.mkdirSync(folder, { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, text, { flag: "wx" });
  else if (fs.readFileSync(file, "utf8") !== text)
    throw new UsageError(`${file} exists. Remove it, or choose another folder.`);
  return file;
}

export const numbered = (index: number, count = 0): string =>
  String(index).padStart(Math.max(3, String(count).length), "0");
