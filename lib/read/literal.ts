// Pasted code as the JSON value that it stands for. Any kind of bracket makes a list, or an object when its
// items have keys. The words that lead up to a bracket are a type or a function, and say nothing about the board.

import { BoardError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { quote } from "../words.ts";
import type { Token, Tokens } from "./tokens.ts";
import type { Lines } from "./values.ts";

/** A value in a list or a statement. */
export interface Term {
  value: unknown;
  line: number;
  key?: string;
  /** The text, when it stood without quotes. */
  word?: string;
  /** The opening bracket, when it is a list or an object. */
  bracket?: string;
}

const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };
const CONSTANTS = new Map<string, unknown>(
  Object.entries({ null: null, None: null, true: true, True: true, false: false, False: false }),
);
/** Functions whose arguments are the list, as `listOf` and `List.of`. Any other passes a lone argument on. */
const MAKES_LIST = /(?:of|aslist)(?:<.{1,40}>)?$/i;
const CONVERTS = /^\.(?:to|into)/;
/** A statement goes on into a line that gives its answer. */
const ANSWER_LINE = /[^\S\n]*(?:expected|answer|result|기댓값)\s*[:=〉]/iy;

/** The terms up to the end of the line on which the last bracket closes. */
export function readStatement(tokens: Tokens, lines: Lines): Term[] {
  return readTerms(tokens, lines, undefined, 0);
}

function readTerms(tokens: Tokens, lines: Lines, opener: Token | undefined, depth: number): Term[] {
  if (depth > LIMITS.nesting) {
    const cause = `Lists are nested more than ${LIMITS.nesting} deep, which is the limit.`;
    throw new BoardError("too-large", `${cause} Give a plain list of boards, and close every bracket.`);
  }
  const terms: Term[] = [];
  /** Where the terms since the last comma or key begin, and that key with its sign. */
  let phrase = 0;
  let key: { name: string; sign: string } | undefined;
  const endPhrase = (): void => {
    if (key && phrase === terms.length) throw unreadable(`${quote(key.name)} on line ${tokens.line} has no value.`);
    if (key) terms[phrase].key = key.name;
    [phrase, key] = [terms.length, undefined];
  };

  for (;;) {
    const token = tokens.next();
    const { kind, text, line } = token;
    if (kind === "string") terms.push({ value: text, line });
    else if (kind === "word") terms.push({ value: valueOfWord(text), word: text, line });
    else if (kind === "open") addGroup(terms, phrase, token, readTerms(tokens, lines, token, depth + 1), lines);
    else if (kind === "comma") {
      if (opener && text === "," && !key && phrase === terms.length) terms.push({ value: "", line });
      endPhrase();
    } else if (kind === "assign") {
      const isTypeOfKey = key?.sign === ":" && text === "=";
      if (phrase === terms.length) throw unreadable(`${quote(text)} on line ${line} has no name before it.`);
      const [named] = terms.splice(isTypeOfKey ? phrase : -1);
      if (isTypeOfKey) continue;
      if (!key) terms.length = phrase;
      endPhrase();
      key = { name: String(named.value), sign: text };
    } else if (kind === "newline" && (opener || (key && phrase === terms.length))) continue;
    else if (kind === "newline" && continues(tokens)) endPhrase();
    else if (text === (opener ? CLOSERS[opener.text] : kind === "newline" ? "\n" : "")) {
      endPhrase();
      return terms;
    } else if (opener && kind === "end") {
      throw unreadable(`The ${quote(opener.text)} on line ${opener.line} is never closed, so the text may be cut off.`);
    } else throw unreadable(`The ${quote(text)} on line ${line} closes nothing.`);
  }
}

function continues({ text, at }: Tokens): boolean {
  ANSWER_LINE.lastIndex = at;
  return ANSWER_LINE.test(text);
}

function valueOfWord(word: string): unknown {
  if (/^-?\d{1,15}(?:\.0*)?$/.test(word)) return Number(word);
  return CONSTANTS.has(word) ? CONSTANTS.get(word) : word.replaceAll("\\*", "*");
}

/** Adds a bracketed group to the terms, in place of the words and dimensions that lead up to it. */
function addGroup(terms: Term[], phrase: number, { text: bracket, line }: Token, items: Term[], lines: Lines): void {
  const callee = terms.length > phrase ? (terms[terms.length - 1].word ?? "") : "";
  if (callee === ".solution") terms.length = phrase;
  else if (bracket === "(" && callee.startsWith(".")) {
    if (!CONVERTS.test(callee)) throw unreadable(`${quote(callee)} on line ${line} is code, which is not run.`);
    terms.pop();
    return;
  }
  const leadsUp = ({ word, value, bracket: own }: Term): boolean =>
    word === undefined ? bracket === "{" && own === "[" && isDimension(value) : /[a-z]/.test(word) || word === "&";
  while (terms.length > phrase && leadsUp(terms[terms.length - 1])) terms.pop();

  const passesOn = bracket === "(" && items.length === 1 && callee !== "" && !MAKES_LIST.test(callee);
  terms.push(passesOn ? { ...items[0], key: undefined } : { value: valueOfGroup(items, line, lines), line, bracket });
}

const isDimension = (value: unknown): boolean =>
  Array.isArray(value) && value.length <= 2 && value.every((item) => item === "" || typeof item === "number");

function valueOfGroup(items: Term[], line: number, lines: Lines): object {
  const keyed = items.length > 0 && items.every((item) => item.key !== undefined);
  const stray = items.find((item) => item.key === undefined);
  if (stray && items[0].key !== undefined) throw unreadable(`A value on line ${stray.line} has no key.`);
  const collect = <T>(part: (item: Term) => T): T[] | Record<string, T> =>
    keyed ? Object.fromEntries(items.map((item) => [item.key, part(item)])) : items.map(part);
  const value = collect((item) => item.value);
  if (items.some((item) => item.line !== line)) {
    lines.set(
      value,
      collect((item) => item.line),
    );
  }
  return value;
}

const unreadable = (cause: string): BoardError =>
  new BoardError("unreadable", `${cause} Paste the whole value, with its brackets and quotes.`);
