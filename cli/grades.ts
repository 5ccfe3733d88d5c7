// A class's grades, as a table, as JSON Lines and as CSV.

import type { Grade, Verdict } from "../lib/judge/grade.ts";
import { clip, count, printable } from "../lib/words.ts";
import { shownAnswer } from "./answers.ts";

export interface Row {
  file: string;
  verdict: Verdict;
  passed: number;
  tests: number;
  /** The first test that fails. */
  failing?: string;
  mistake?: string;
  advice?: string;
  /** What went wrong in that test, or in the build. */
  detail?: string;
}

const COLUMNS = ["file", "verdict", "passed", "tests", "failing", "mistake", "advice", "detail"] as const;
const LONGEST_DETAIL = 4000;

export function rowOf(file: string, { verdict, passed, failing, mistake }: Grade, tests: number, timeout: number): Row {
  const detail = failing && clip(detailOf(failing, timeout), LONGEST_DETAIL);
  return {
    file,
    verdict,
    passed,
    tests,
    failing: failing?.test,
    mistake: mistake?.name,
    advice: mistake?.advice,
    detail,
  };
}

function detailOf({ call: { reply, given, expected }, board }: NonNullable<Grade["failing"]>, timeout: number): string {
  if (reply.kind === "timeout") return `No answer in ${timeout} s.`;
  if (reply.kind === "crash") return `${reply.errors.trim()}\n(${reply.ending})`.trim();
  return `Gave ${shownAnswer(given.length > 0 ? given[board] : reply.value)}, and the answer is ${shownAnswer(expected[board])}.`;
}

export const asJsonLines = (rows: Row[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** The byte-order mark tells Excel that it is UTF-8. */
export function asCsv(rows: Row[]): string {
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => csvField(row[column] ?? "")))];
  return `\uFEFF${lines.map((fields) => `${fields.join(",")}\r\n`).join("")}`;
}

/** A spreadsheet would run text that starts as a formula does, and an apostrophe stops it. */
function csvField(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = printable(value.replace(/\s*\n\s*/g, " ")).replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function asTable(rows: Row[]): string {
  const cells = rows.map(({ file, verdict, passed, tests, failing, mistake }) =>
    [verdict, `${passed}/${tests}`, file, failing ?? "", mistake ?? ""].map(printable),
  );
  const lines = [["verdict", "passed", "file", "first failing test", "known mistake"], ...cells];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => widthOf(line[column]))));
  const table = lines.map((line) =>
    line
      .map((cell, column) => cell + " ".repeat(widths[column] - widthOf(cell)))
      .join("  ")
      .trimEnd(),
  );
  const advice = new Set(rows.flatMap(({ mistake, advice }) => (mistake ? `${mistake}: ${advice}` : [])));
  const right = rows.filter(({ verdict }) => verdict === "right").length;
  const summary = `${right} of ${count(rows.length, "submission")} right. --json and --csv give each error too.`;
  return `${[...table, "", ...advice, summary].join("\n")}\n`;
}

/** Korean, Chinese and Japanese characters take two columns. */
const widthOf = (text: string): number =>
  text.normalize().replace(/[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, "  ").length;
