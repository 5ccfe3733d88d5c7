// Code in any of the usual languages, to statements of tokens. A literal, however large, is one token.

import { Scanner, type Slip } from "./literals.ts";
import type { Written } from "./outline.ts";

export interface Literal extends Written {
  value: unknown;
}

/** A word keeps the dots in it, as `assert.equal` and `.toBe` do. A literal has no text. */
export type Token =
  { kind: "word" | "sign"; text: string; literal?: undefined } | { kind: "literal"; text: ""; literal: Literal };

export interface Statement {
  tokens: Token[];
  /** As it was written, and the comments and white space before it. */
  text: string;
  gap: string;
  line: number;
  indent: number;
  /** Set if a list that starts in it is broken. */
  slip?: Slip;
}

const WORD = /\.?[\p{L}\w$]+(?:(?:\.|::)[\p{L}\w$]+){0,20}(?:!(?=\()|['’][a-z]{1,2}\b(?!['’]))?/uy;
const SIGN = /[=!]==?|:=|[-=]>|<<|>>>?(?= )|[-+*/%|&]=|[\s\S]/y;
/** A string that is left open ends with its line, and a comment that is left open with the code. */
const LEFT_OPEN = /\/\*[\s\S]*|["'][^\n]*/y;
/** A damaged list can fall into millions of literals, which must not all be held. */
const MOST_TOKENS = 2 ** 17;
/** A list in a cell of a CSV file, with its own quotes doubled. */
const QUOTED_LIST = /(?<=^|[,;\t])"(\[[^"\n]*(?:""[^"\n]*){0,9999})"(?=[,;\t]|$)/gm;

export const isSolution = (token: Token | undefined): boolean => /(?:^|[.:])[sS]olution$/.test(token?.text ?? "");

/** A statement ends with its line, unless it plainly goes on. Throws for code that nests too deeply. */
export function* statementsOf(written: string, firstLine: number): Generator<Statement> {
  // Spaces take the place of CSV's quotes, so that every cell stays where it is.
  const code = written.replace(QUOTED_LIST, (_, list) => ` ${list.replace(/""([^"]*)""/g, ' "$1" ')} `);
  const scanner = new Scanner(code, firstLine);
  let gap = "";
  let lineStart = 0;
  const takeGap = (): void => {
    gap = scanner.gap();
    if (gap.includes("\n")) lineStart = scanner.at - gap.length + gap.lastIndexOf("\n") + 1;
  };
  const takeLiteral = (): Token | undefined => {
    const { at, line } = scanner;
    const value = scanner.literal();
    if (value === undefined) return undefined;
    const source = { text: code.slice(at, scanner.at), line, column: at - lineStart };
    if (scanner.line > line) lineStart = at + source.text.lastIndexOf("\n") + 1;
    return { kind: "literal", text: "", literal: { value, source, path: [] } };
  };

  for (takeGap(); scanner.at < code.length; ) {
    const start = scanner.at;
    const statement: Statement = { tokens: [], text: "", gap, line: scanner.line, indent: start - lineStart };
    const { tokens } = statement;
    while (scanner.at < code.length && tokens.length < MOST_TOKENS) {
      const last = tokens.at(-1);
      const next = code[scanner.at];
      if (last && gap.includes("\n") && !/[(,=+〉]$/.test(last.text) && !/[).]/.test(next)) break;
      const mayBeLiteral = !isCallOrSubscript(last, gap, next);
      const literal = mayBeLiteral ? takeLiteral() : undefined;
      if (mayBeLiteral && !literal) statement.slip ??= scanner.slip;
      tokens.push(literal ?? wordOrSign(scanner));
      statement.text = code.slice(start, scanner.at);
      takeGap();
    }
    yield statement;
  }
}

function isCallOrSubscript(last: Token | undefined, gap: string, next: string): boolean {
  if (!last || (next !== "(" && next !== "[")) return false;
  return gap === "" ? last.kind === "word" || /^[)\]>!]$/.test(last.text) : next === "(" && isSolution(last);
}

function wordOrSign(scanner: Scanner): Token {
  const word = scanner.take(WORD);
  if (word) return { kind: "word", text: word };
  return { kind: "sign", text: scanner.take(LEFT_OPEN) ? "?" : (scanner.take(SIGN) ?? "") };
}
