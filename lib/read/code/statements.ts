// Code to statements, in which each literal has shrunk to a mark. What is left is short enough for patterns to read.

import { unreadable } from "../../errors.ts";
import { quote } from "../../words.ts";
import { type Entry, refusal } from "../entry.ts";
import { Scanner } from "./literals.ts";

export interface Literal {
  value: unknown;
  line: number;
  length: number;
}

export interface Statement {
  /** Such as `assert solution(§0,§1,§2)==§3`: no comments, and a space only between two words. */
  outline: string;
  literals: Literal[];
  /** As it was written, and the comments and white space before it. */
  text: string;
  gap: string;
  line: number;
}

const WORD = /solution\s*\(|[\w$]+(?:['’][a-z]{1,2}\b(?!['’]))?|[\s\S]/y;
/** A string that is left open ends with its line, and a comment that is left open with the code. */
const LEFT_OPEN = /\/\*[\s\S]*|["'§¤][^\n]*/y;
/** A damaged list can fall into millions of literals, which must not all be held. */
const LONGEST_OUTLINE = 2 ** 20;
/** A list in a field of a CSV file, with its own quotes doubled. */
const QUOTED_LIST = /(?<=^|[,;\t])"(\[[^"\n]*(?:""[^"\n]*){0,9999})"(?=[,;\t]|$)/gm;

/** A statement ends with its line, unless it plainly goes on. Throws for code that nests too deeply. */
export function* statementsOf(written: string, firstLine: number): Generator<Statement> {
  const code = written.replace(QUOTED_LIST, (_, list) => list.replaceAll('""', '"'));
  const scanner = new Scanner(code, firstLine);
  for (let gap = scanner.gap(); scanner.at < code.length; ) {
    const statement: Statement = { outline: "", literals: [], text: "", gap, line: scanner.line };
    const start = scanner.at;
    let last = "(";
    while (scanner.at < code.length && statement.outline.length < LONGEST_OUTLINE) {
      const next = code[scanner.at];
      if (gap.includes("\n") && !/[(,=+〉]$/.test(last) && !/[).]/.test(next)) break;
      const isCallOrSubscript = gap === "" && /^[^§]*[\w)\]>!]$/.test(last) && /[([]/.test(next);
      const token = (!isCallOrSubscript && markOfLiteral(scanner, statement.literals)) || otherToken(scanner);
      statement.outline += /\w$/.test(last) && /^[\w§]/.test(token) ? ` ${token}` : token;
      statement.text = code.slice(start, scanner.at);
      last = token;
      gap = scanner.gap();
    }
    yield statement;
  }
}

function markOfLiteral(scanner: Scanner, literals: Literal[]): string | undefined {
  const { at, line } = scanner;
  const value = scanner.literal();
  return value === undefined ? undefined : `§${literals.push({ value, line, length: scanner.at - at }) - 1}`;
}

const otherToken = (scanner: Scanner): string =>
  scanner.take(LEFT_OPEN) ? "?" : (scanner.take(WORD) ?? "").replace(/\s+/, "");

/** The refusal of a statement that holds something other than what the reader knows. */
export function notPlain({ text, line }: Statement): Entry {
  const cause = `The code that starts with ${quote(text)} is cut off, or computes more than a board.`;
  return refusal(unreadable(`${cause} Nothing is run, so write each board out as a whole list.`), line);
}
