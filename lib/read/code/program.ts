// A program: the boards are in its calls of `solution` or, where a call takes them from a table of cases, in that.

import { tooLarge, unreadable } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { type Entry, refusal } from "../entry.ts";
import { keyOf } from "../keys.ts";
import { caseIn, entriesOf, isObject } from "../values.ts";
import { type Call, CallFinder } from "./calls.ts";
import { type Literal, notPlain, type Statement, statementsOf } from "./statements.ts";

const NO_PLAIN_BOARD = "This call's board is cut off, computed, or changed by the code. Give it as one whole list.";
const TABLE_OF_CASES = /\bparametrize\b|\.each\b|\bArguments\.of\b/;

/** Gives nothing for code that has neither a call nor a test framework's table. */
export function readProgram(code: string, firstLine: number): Entry[] | undefined {
  const hasTable = TABLE_OF_CASES.test(code);
  const finder = new CallFinder();
  const cases = new Map<Literal, Entry[]>();
  for (const statement of hasTable || /solution/i.test(code) ? statementsOf(code, firstLine) : []) {
    finder.read(statement);
    addCases(statement, cases);
  }
  const { calls } = finder;
  if (calls.length === 0 && !hasTable) return undefined;
  const boards = calls.map(({ board }) => board).filter((board) => typeof board === "object");
  // One variable may serve any number of calls.
  const length = boards.reduce((sum, board) => sum + board.length, 0);
  if (length > LIMITS.documentBytes) throw tooLarge("Together, the calls' boards are", LIMITS.documentBytes);
  const open = calls.filter(({ board }) => board === "open");
  if (open.length === 0 && calls.length > 0) return calls.flatMap(entriesOfCall);

  for (const board of boards) cases.delete(board);
  const areChecked = calls.length === 0 || open.some(({ answers }) => answers.length > 0);
  const isUnanswered = (entry: Entry): boolean => areChecked && !entry.error && entry.expected === undefined;
  const entries = [...cases.values()].flat().map((each) => (isUnanswered(each) ? unknownAnswer(each.lineOf()) : each));
  return [...calls.flatMap(entriesOfCall), ...entries].sort((a, b) => a.lineOf() - b.lineOf());
}

/** Finds the literals that look like boards or cases. One that does not stand alone gets a refusal. */
function addCases(statement: Statement, cases: Map<Literal, Entry[]>): void {
  for (const [, before, index, after] of statement.outline.matchAll(/(?<=(.?))§(\d+)(?=(.?))/g)) {
    const literal = statement.literals[Number(index)];
    const startsBrokenList = /[[{]/.test(before) && after === "," && isRow(literal.value);
    const isPlain = !startsBrokenList && !/[*+]/.test(before) && !/[*+.[]/.test(after);
    if (!startsBrokenList && !holdsBoard(literal.value)) continue;
    cases.set(literal, isPlain ? [...entriesOf(literal.value, literal.line)] : [notPlain(statement)]);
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

function entriesOfCall({ statement, board, size, answers }: Call): Entry[] {
  if (board === "open") return [];
  if (board === undefined) return [refusal(unreadable(NO_PLAIN_BOARD), statement.line)];
  if (answers.includes(undefined) || new Set(answers.map(String)).size > 1) return [unknownAnswer(statement.line)];
  const [rows, cols] = size.map((side) => (typeof side === "number" ? side : undefined));
  return [...entriesOf(board.value, board.line, { rows, cols, expected: answers[0] })];
}

function unknownAnswer(line: number): Entry {
  const advice = "Write solution(…) == ANSWER, or a case as (m, n, board, answer).";
  return refusal(unreadable(`It is not plain which answer the code expects for this board. ${advice}`), line);
}
