// A line of code, or a row of the statement's table: a size perhaps, a value, and perhaps the expected answer.

import { BoardError } from "../errors.ts";
import { quote } from "../words.ts";
import { readStatement, type Term } from "./literal.ts";
import { Tokens } from "./tokens.ts";
import type { Facts, Lines } from "./values.ts";

export interface Statement {
  number: number;
  /** How it begins, for a message. */
  text: string;
  /** Each list or object in it, with its line. None when `error` is set. */
  values: { value: unknown; line: number }[];
  facts: Facts;
  error?: BoardError;
}

const STARTS_WITH_LIST = /^[\s|,;\d]*[[{]/;
const HOLDS_LIST = /[[{(]\s*(?:["'“”‘’[{]|$)|[[{][^[\]{},]*,|Of\(|%w\[/;
const BRACKETED_TITLE = /^\s*\[[^[\],"']*\][\s,;]*$/;
const ANSWER_KEY = /^(?:expected|answer|result)$/i;
/** How Programmers labels the expected answer in its test output. */
const ANSWER_LABEL = /^(?:기댓값|〉)$/;

export function startsStatement(line: string): boolean {
  if (!/[[{(]/.test(line) || /^\s*(?:\/\/|#+\s)/.test(line)) return false;
  if (BRACKETED_TITLE.test(line) && /\p{Lu}\p{Ll}|\p{Lo}/u.test(line)) return false;
  return STARTS_WITH_LIST.test(line) || HOLDS_LIST.test(line);
}

/** Reads the statement at `start`, and tells where the next one may begin. */
export function statementAt(text: string, start: number, number: number): [Statement, end: number] {
  const tokens = new Tokens(text, start, number);
  const lines: Lines = new Map();
  const [beginning] = text.slice(start, start + 40).split("\n");
  try {
    return [{ number, text: beginning, ...interpret(readStatement(tokens, lines), number, lines) }, tokens.at];
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    // What follows may be the rest of this value, unless it starts the way this one did.
    const sibling = text.indexOf(`\n${text.slice(start, start + 2)}`, start);
    return [{ number, text: beginning, values: [], facts: {}, error }, sibling < 0 ? text.length : sibling + 1];
  }
}

function interpret(terms: Term[], number: number, lines: Lines): Pick<Statement, "values" | "facts"> {
  const facts: Facts = { lines };
  const rest = terms.filter((term) => !takeFact(term, facts));
  const first = rest.findIndex(({ bracket }) => bracket);
  if (first < 0) return { values: [{ value: rest[0]?.value, line: number }], facts };

  // Before the board stand its size, a name in quotes, or words such as `assert` that say nothing.
  const sides = rest.slice(0, first).flatMap(({ value }) => (typeof value === "number" ? value : []));
  if (sides.length >= 2) [facts.rows, facts.cols] = sides.slice(-2);
  const name = rest.slice(0, first).find(({ word }) => word === undefined);
  if (name) facts.name = String(name.value);

  const values = [rest[first]];
  for (const term of rest.slice(first + 1)) {
    if (term.bracket && !(values.length === 1 && isAnswers(term))) values.push(term);
    else if (facts.expected === undefined && /^\w*$/.test(term.word ?? "")) facts.expected = term.value;
    else if (!ANSWER_LABEL.test(term.word ?? "")) {
      const cause = `${quote(String(term.word ?? term.value))} on line ${term.line} follows the board, and code is not run.`;
      throw new BoardError("unreadable", `${cause} Write the rows out, followed at most by the expected answer.`);
    }
  }
  return { values, facts };
}

function takeFact({ key = "", value }: Term, facts: Facts): boolean {
  if (ANSWER_KEY.test(key)) facts.expected = value;
  else if (key === "puzzle") facts.puzzle = value;
  else if (key === "m" && typeof value === "number") facts.rows = value;
  else if (key === "n" && typeof value === "number") facts.cols = value;
  else return false;
  return true;
}

const isAnswers = ({ key, value }: Term): boolean =>
  key === undefined && Array.isArray(value) && value.every((item) => typeof item === "number");
