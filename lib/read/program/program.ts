// A program: the boards are in its calls of `solution` or, where a call takes them from a table of cases, in that.

import { LIMITS } from "../../limits.ts";
import { type Entry, lineOf, refusal } from "../entry.ts";
import { fault } from "../faults.ts";
import { keyOf } from "../keys.ts";
import { isObject } from "../objects.ts";
import { type Literal, statementsOf } from "../syntax/code/statements.ts";
import { caseIn, entriesOf } from "../values.ts";
import { withSingleAssignments } from "./assignments.ts";
import { type Call, CallFinder } from "./calls.ts";
import { type TestedStatement, withSkips } from "./skips.ts";
import { brokenAt, notPlain } from "./slips.ts";
import { passes } from "./tokens.ts";

const TABLE_OF_CASES = /\bparametrize\b|\.each\b|\bArguments\.of\b/;

/** A literal that looks like a board, a case or a table of them. */
interface Case {
  entries: Entry[];
  isSkipped: boolean;
}

/** Gives nothing for code that has neither a call nor a test framework's table. */
export function readProgram(code: string, firstLine: number, puzzle: unknown): Entry[] | undefined {
  const hasTable = TABLE_OF_CASES.test(code);
  if (!hasTable && !/solution/i.test(code)) return undefined;
  const finder = new CallFinder();
  const cases = new Map<Literal, Case>();
  for (const written of withSkips(statementsOf(code, firstLine))) {
    const statement = { ...written, ...withSingleAssignments(written) };
    finder.read(statement);
    addCases(statement, cases, puzzle);
  }
  const { calls } = finder;
  if (calls.length === 0 && !hasTable) return undefined;
  const boards = calls.map(({ board }) => board).filter((board) => typeof board === "object");
  // One variable may serve any number of calls.
  const length = boards.reduce((sum, { source }) => sum + [source].flat()[0].text.length, 0);
  if (length > LIMITS.documentBytes) throw fault("largeCalls");
  const called = calls.flatMap((call) => entriesOfCall(call, puzzle));
  const open = calls.filter(({ board }) => board === "open");
  if (open.length === 0 && calls.length > 0) return called;

  for (const board of boards) cases.delete(board);
  const tabled = [...cases.values()].flatMap((each) => entriesOfCase(each, open));
  return [...called, ...tabled].sort((a, b) => lineOf(a) - lineOf(b));
}

/** One that does not stand alone gets a refusal. */
function addCases(statement: TestedStatement, cases: Map<Literal, Case>, given: unknown): void {
  const { tokens, isSkipped } = statement;
  for (const [i, { literal }] of tokens.entries()) {
    if (!literal) continue;
    const startsBrokenList = passes(tokens[i - 1], /^[[{]$/) && passes(tokens[i + 1], ",") && isRow(literal.value);
    if (!startsBrokenList && !holdsBoard(literal.value)) continue;
    const isPlain = !startsBrokenList && !passes(tokens[i - 1], /^[*+]$/) && !passes(tokens[i + 1], /^[*+.[]/);
    const entries = isPlain ? [...entriesOf(literal.value, literal, { given })] : [notPlain(statement)];
    cases.set(literal, { entries, isSkipped });
  }
}

/** In upper case, as the contest has it, so that a program's other strings are left alone. */
const isRow = (value: unknown): boolean => typeof value === "string" && /^[A-Z.*#]{2,}$/.test(value);

function holdsBoard(value: unknown): boolean {
  if (isObject(value)) return Object.entries(value).some(([key, item]) => keyOf(key) === "board" || holdsBoard(item));
  if (!Array.isArray(value)) return false;
  const isCase = typeof value[caseIn(value)?.at ?? -1]?.[0] === "string";
  return isCase || isRow(value[0]) || isRow(value[0]?.join?.("")) || value.some(holdsBoard);
}

/** `open` are the calls that may take their boards from this case. */
function entriesOfCase({ entries, isSkipped }: Case, open: Call[]): Entry[] {
  if (isSkipped || (open.length > 0 && open.every((call) => call.isSkipped))) {
    return entries.map((entry) => (entry.error ? entry : { ...entry, expected: undefined }));
  }
  const areChecked = open.length === 0 || open.some(({ answers }) => answers.length > 0);
  const lacksAnswer = (entry: Entry): boolean => areChecked && !entry.error && entry.expected === undefined;
  return entries.map((entry) =>
    lacksAnswer(entry) ? refusal(fault("unknownAnswer"), { line: lineOf(entry) }) : entry,
  );
}

function entriesOfCall({ line, board, slip, rows, cols, answers }: Call, given: unknown): Entry[] {
  if (board === "open") return [];
  if (board === undefined) return [slip ? brokenAt(slip) : refusal(fault("computedBoard"), { line })];
  if (answers.includes(undefined) || new Set(answers.map(String)).size > 1) {
    return [refusal(fault("unknownAnswer"), { line })];
  }
  const sideOf = (side: unknown): number | undefined => (typeof side === "number" ? side : undefined);
  return [...entriesOf(board.value, board, { given, rows: sideOf(rows), cols: sideOf(cols), expected: answers[0] })];
}
