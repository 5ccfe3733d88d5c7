// Code that is no program: literals that stand alone, under a name, or in the columns of a table.

import { dialectOf } from "../dialects/index.ts";
import { type Entry, refusal } from "../entry.ts";
import { fault } from "../faults.ts";
import { type Key, keyOf } from "../keys.ts";
import { lineOfValue } from "../syntax/code/outline.ts";
import { type Literal, type Statement, statementsOf, type Token } from "../syntax/code/statements.ts";
import { caseIn, entriesOf } from "../values.ts";
import { withSingleAssignments } from "./assignments.ts";
import { notPlain } from "./slips.ts";
import { endsWith, isJust, passes, WORD } from "./tokens.ts";

type Part = [Key, Literal];

/** A table's frame, and imports. */
const UNREAD = /^(?:[-:|+\s]+$|(?:from \S+ )?import )/;
const HEADINGS = /^[\p{L}\s,;|"_]{1,200}$/u;
const NOTE = /^[^\S\n]*(?:\/\/|#+ )(.*)/m;
const SEPARATOR = /^[,;|]$/;
/** What a name and its type are made of, and what stands between them and the value. */
const IN_NAME = /^(?:[\p{L}\w$.:]+|[<>&[\]]|)$/u;
const GIVES = /^(?::?=|[:〉>])$/;
/** What the judge calls a test's arguments. */
const INPUT = "입력값";

/** What is said about a board is gathered until a key comes again, or a title comes. */
export function* readData(code: string, firstLine: number, given: unknown): Generator<Entry> {
  const said = new Map<Key, Literal>();
  for (const statement of statementsOf(code, firstLine)) {
    const { text, line, gap, tokens } = statement;
    if (UNREAD.test(text) || (HEADINGS.test(text) && keysIn(text).length > 1)) continue;
    const title = dialectOf(given).titleAlone(text);
    const parts = title ? [] : partsOf(withSingleAssignments(statement));
    const name = title ?? NOTE.exec(said.size > 0 ? gap.replace(/.*/, "") : gap)?.[1].trim();
    if (name && parts?.[0]?.[0] !== "expected") parts?.unshift(["name", literalOn(line, name)]);
    for (const [key, literal] of parts ?? []) {
      const isHeading = key === "name" || (key === "m" && tokens[0].kind === "literal");
      if (said.has(isHeading ? "board" : key)) yield* takeBoard(said, given);
      said.set(key, literal);
    }
    if (parts) continue;
    yield* said.has("board") ? [...takeBoard(said, given), notPlain(statement)] : [notPlain(statement)];
    // What follows a bracket that no literal closed may be pieces of a board.
    if (tokens.some((token) => passes(token, /^[[{(]$/))) return;
  }
  yield* takeBoard(said, given);
}

const literalOn = (line: number, value: unknown): Literal => ({
  value,
  source: { text: "", line, column: 0 },
  path: [],
});

/** The statement's literals by their keys, if it holds nothing else. Those with no name are a case, or a size. */
function partsOf(statement: Statement): Part[] | undefined {
  const named = namedLiterals(statement);
  const parts: Part[] = [];
  const loose: Literal[] = [];
  for (const { name, literal } of named ?? []) {
    const key = keysIn(name).at(-1);
    if (name === "" || name === INPUT) loose.push(literal);
    else if (key || typeof literal.value === "object") parts.push([key ?? "board", literal]);
    else return undefined;
  }
  if (!named || loose.length === 0) return named && parts;
  const values = loose.map(({ value }) => value);
  if (values.length === 2 && values.every(Number.isInteger)) return [...parts, ["m", loose[0]], ["n", loose[1]]];
  if (values.some((value) => typeof value !== "object") && !caseIn(values)) return undefined;
  const together = { value: values, source: loose.flatMap(({ source }) => source), path: [] };
  return [...parts, ["board", loose.length > 1 ? together : loose[0]]];
}

/** Each literal with the words before it. A table's last column needs no quotes. */
function namedLiterals({ tokens, line }: Statement): { name: string; literal: Literal }[] | undefined {
  const found: { name: string; literal: Literal }[] = [];
  let lead: Token[] = [];
  for (const token of tokens) {
    if (lead.length === 0 && passes(token, SEPARATOR)) continue;
    if (token.literal && !endsWith(lead, "[")) {
      const name = nameIn(lead);
      if (name === undefined) return undefined;
      found.push({ name, literal: token.literal });
      lead = [];
    } else lead.push(token);
  }
  const isLastColumn = found.length > 0 && (isJust(lead, /^[A-Z]+$/) || isJust(lead, /^[A-Z]+$/, "|"));
  if (isLastColumn) return [...found, { name: "", literal: literalOn(line, lead[0].text) }];
  return lead.length === 0 ? found : undefined;
}

/** The words of `int[][] board =`, of `Output:` or of `vector<string> board`. */
function nameIn(lead: Token[]): string | undefined {
  if (lead.length === 0) return "";
  const words = endsWith(lead, ">", WORD) ? lead : endsWith(lead, GIVES) && lead.slice(0, -1);
  if (!words || words.length === 0 || !words.every((token) => passes(token, IN_NAME))) return undefined;
  return words.map(({ text }) => text).join(" ");
}

const keysIn = (text: string): Key[] => text.split(/[^\p{L}_]+/u).flatMap((word) => keyOf(word) ?? []);

function takeBoard(said: Map<Key, Literal>, given: unknown): Iterable<Entry> {
  const { board, m, n, expected, name, puzzle, id } = Object.fromEntries(said);
  said.clear();
  const stray = expected ?? m ?? n;
  if (!board) return stray ? [refusal(fault("answerWithoutBoard"), { line: lineOfValue(stray) })] : [];
  const [rows, cols] = [m, n].map((side) => side && Number(side.value));
  const identity = { name: name && String(name.value), id: id?.value };
  return entriesOf(board.value, board, {
    given,
    rows,
    cols,
    expected: expected?.value,
    puzzle: puzzle?.value,
    ...identity,
  });
}
