import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readStream, solveStream } from "../../lib/index.ts";
import { until } from "./net.ts";

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const casesIn = (name) => jsonLines(fs.readFileSync(`test/fixtures/${name}.jsonl`, "utf8"));

/** The examples of the three Kakao statements, one board each. */
export const OFFICIAL = casesIn("official").flatMap(({ puzzle, board, places, expected }) =>
  places ? places.map((room, i) => ({ puzzle, board: room, expected: expected[i] })) : [{ puzzle, board, expected }],
);

export const BEYOND_CONTEST = casesIn("beyond-contest");

const filesIn = (folder) =>
  JSON.parse(fs.readFileSync(`test/fixtures/${folder}/expected.json`, "utf8")).map((form) => ({
    ...form,
    path: `test/fixtures/${folder}/${form.file}`,
    bytes: fs.readFileSync(`test/fixtures/${folder}/${form.file}`),
  }));

export const FORMS = filesIn("forms");

/** Level files and room sheets. One has its `results` and their `sizes`, or the `code`, `line` and `cause` of its refusal. */
export const OWN_FILES = filesIn("own-files");

export const PUZZLE_IDS = ["sichuan", "blocks", "distancing"];

/** The first official board of `blocks`. Its answer is 14. */
export const ROWS = ["CCBDE", "AAADE", "AAABF", "CCBBF"];
export const TEXT = `${ROWS.join("\n")}\n`;
export const LINE = `${JSON.stringify({ board: ROWS })}\n`;

export const outcomes = (records) => records.map(({ answer, error }) => error?.code ?? answer);

/** The records of any input, a workbook too. */
export async function recordsOf(bytes, options) {
  const records = [];
  for await (const batch of solveStream([Buffer.from(bytes)], options)) records.push(...batch);
  return records;
}

export async function entriesOf(bytes, options) {
  const entries = [];
  for await (const batch of readStream([Buffer.from(bytes)], options)) entries.push(...batch);
  return entries;
}

export function temporaryFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-test-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(folder, name, content) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}

/** As `cp -p` does, with the same modification time on every call. The change time moves only at a clock's tick. */
export async function overwrite(file, content) {
  const { ctimeMs } = fs.statSync(file);
  await until(() => {
    fs.writeFileSync(file, content);
    fs.utimesSync(file, new Date(), 1000);
    return fs.statSync(file).ctimeMs !== ctimeMs;
  });
}

/** 판, as a Korean zip archive unpacks it. */
export const CP949_NAME = Buffer.from([0xc6, 0xc7]);

/** The stored answers of a file, in a folder that stands for the bucket. */
export function answersIn(dir, key) {
  const file = path.join(dir, "results", `${key}.jsonl`);
  return fs.existsSync(file) ? outcomes(jsonLines(fs.readFileSync(file, "utf8"))) : undefined;
}
