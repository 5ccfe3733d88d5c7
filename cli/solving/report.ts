// Boards to what `solve` prints about them.

import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { type Entry, lineOf } from "../../lib/read/entry.ts";
import { afterIndex } from "../../lib/record-line.ts";
import { type BoardRecord, mismatchOf, recordOf } from "../../lib/records.ts";
import { printable } from "../../lib/words.ts";
import { describeFault, EXIT } from "../terminal.ts";

/** How the boards of one file are solved and shown. */
export interface Format {
  source: string;
  options: { puzzle?: string; explain?: boolean; expected?: string; deadline?: number };
  style: "answers" | "answers for a person" | "records" | "records with their file";
}

export interface Report {
  boards: number;
  /** Each has text for standard output, and then perhaps a line for standard error. Records are yet to be `numbered`. */
  pieces: { output: string; warning?: string }[];
  hasErrors: boolean;
  status: number;
}

const ANSWER_WIDTH = "IMPOSSIBLE".length;

const isJson = ({ style }: Format): boolean => style === "records" || style === "records with their file";

export function reportOn(entries: Entry[], format: Format): Report {
  const report: Report = { boards: entries.length, pieces: [], hasErrors: false, status: EXIT.ok };
  const textOf = writerOf(format);
  const warns = !isJson(format);
  let output = "";
  for (const entry of entries) {
    const record = recordOf(entry, 0, format.options);
    output += textOf(record, entry);
    if (record.error) report.hasErrors = true;
    if (record.error || record.matches === false) report.status = EXIT.failed;
    if (!warns) continue;
    for (const warning of warningsAbout(record, entry, format)) {
      report.pieces.push({ output, warning });
      output = "";
    }
  }
  report.pieces.push({ output });
  return report;
}

export function wrongUsage(warning: string): Report {
  return { boards: 0, pieces: [{ output: "", warning }], hasErrors: true, status: EXIT.usage };
}

function warningsAbout(record: BoardRecord, entry: Entry, { source, options }: Format): string[] {
  if (record.error) return [describeFault(source, record.error)];
  const warnings: string[] = [];
  if (record.atMost !== undefined && !options.explain) {
    warnings.push(
      `${source}:${lineOf(entry)}: ${record.answer} is not proven best; no plan has more than ${record.atMost}.`,
    );
  }
  if (record.matches === false) warnings.push(`${source}:${lineOf(entry)}: ${mismatchOf(record)}`);
  return warnings;
}

function writerOf(format: Format): (record: BoardRecord, entry: Entry) => string {
  if (isJson(format)) return afterIndex;
  const { style, source } = format;
  return (record, entry) => {
    if (record.error) return "";
    const { puzzle, answer, explanation, name, rows, cols } = record;
    const why = explanation ? requirePuzzle(puzzle).narrate({ ...record, explanation }, entry.labels) : [];
    const below = why.map((line) => (line.includes("\t") ? `${line}\n` : `  ${line}\n`)).join("");
    if (style === "answers") return `${answer}\n${below}`;
    const whatWasRead = [`${source}:${lineOf(entry)}`, name, `${rows}×${cols}`].filter(Boolean).join("  ");
    return `${String(answer).padEnd(ANSWER_WIDTH)}  ${printable(whatWasRead)}\n${below}`;
  };
}

/** A record's index is known only once all the boards before it have been counted. */
export function numbered(report: Report, first: number, format: Format): Report {
  if (!isJson(format)) return report;
  const start = format.style === "records" ? '{"index":' : `{"file":${JSON.stringify(format.source)},"index":`;
  const [{ output: lines }] = report.pieces;
  let output = "";
  for (let index = first, from = 0; from < lines.length; index++) {
    const to = lines.indexOf("\n", from) + 1;
    output += start + index + lines.slice(from, to);
    from = to;
  }
  return { ...report, pieces: [{ output }] };
}
