// The closed grammar of literals: lists, objects, strings, numbers, and the statement's bare rows. Nothing is run.

import { BoardError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { itemLines } from "../values.ts";

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "y");

/** White space, comments, and Markdown's backticks. */
const GAP = anyOf(/\s+/, /(?:\/\/|#)[^\n]*/, /\/\*[\s\S]*?\*\//, /```\w*|`(?![\w.*# ]+`)/);
const STRING = anyOf(
  /"""[\s\S]*?"""|"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"/,
  /'''[\s\S]*?'''|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'/,
  /[“”][^“”"\n]*[“”"]|[‘’][^‘’'\n]*[‘’']|`[^`]*`/,
);
const SCALAR = /(?:-?\d+(?:\.\d*)?(?:e[+-]?\d+)?|null|None|[tT]rue|[fF]alse)(?![\w.])/y;
const CONSTANTS: Record<string, unknown> = { null: null, none: null, true: true, false: false };
const BARE_ROWS = /%w\[[^[\]]*\]|\[(?:\s*(?!null|None)[\w.*#\\]+(?:,|(?=[\s\]]))){1,2049}\s*\]/y;
/** A bracket, with the type or the function that only makes a list. */
const OPENER = anyOf(
  /(?:(?:\w+\.){0,3}(?:\w{0,9}[aA]rrayOf|\w{0,9}[lL]istOf|asList|of|param|arguments)(?:<[\w<>]*>)?)?\(/,
  /&?(?:vec!)?\[(?!\][[\w])/,
  /(?:new\b[\w <>[\]]{0,60}(?:,\] ?)?|(?:\[\]){1,3}\w+ ?|(?:std::)?vector<[\w:<> ]{0,60}> ?)?\{/,
);
const CLOSERS: Record<string, RegExp> = { "(": /\)/y, "[": /\]/y, "{": /\}/y };
const COMMA = /,/y;
const KEY = /(?:\w+|"[^"\n]*"|'[^'\n]*'|“[^“”\n]*”)\s*[:=]\s*/y;
/** Functions and methods that give a value back in another type, and arguments that say nothing about it. */
const CONVERSION = /(?:new )?(?:\w+[.:]+){0,3}(?:list|tuple|array|from|ArrayList(?:<[\w<>]*>)?|is|equalTo)\(/y;
const TRAILER = anyOf(
  /\.(?:to_?(?:CharArray|string|owned|List|TypedArray|vec)|into)\(\)/,
  /\.split\((?:""|'')\)/,
  /,\s*(?:dtype|id)=[^,()\n]+/,
);
const MOST_ITEMS = 2 ** 19;
const TOO_DEEP = `The lists nest more than ${LIMITS.nesting} deep, which is the limit. A board needs two.`;

/** A place in the code, which moves on as things are taken. `undefined` is never a value, and means "none here". */
export class Scanner {
  at = 0;
  line: number;
  readonly #code: string;
  /** Matches the bare words that could be variables of this code, and so are no rows. */
  readonly #variable: RegExp | undefined;

  constructor(code: string, line: number) {
    this.#code = code;
    this.line = line;
    if (/=|solution/.test(code)) this.#variable = /\b[A-Z][A-Z\d]* *=/.test(code) ? /[a-z_]/i : /[a-z_]/;
  }

  /** Takes what the pattern matches right here. */
  take(pattern: RegExp, unless?: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.#code)) return undefined;
    const taken = this.#code.slice(this.at, pattern.lastIndex);
    if (unless?.test(taken)) return undefined;
    this.at += taken.length;
    for (let at = taken.indexOf("\n"); at >= 0; at = taken.indexOf("\n", at + 1)) this.line++;
    return taken;
  }

  /** Passes over white space and comments, and gives them. */
  gap(): string {
    const start = this.at;
    while (this.take(GAP));
    return this.#code.slice(start, this.at);
  }

  /** Takes the literal that starts here, or nothing at all. */
  literal(depth = 0): unknown {
    const { at, line } = this;
    const value = this.#value(depth);
    if (value === undefined) Object.assign(this, { at, line });
    else while (this.take(TRAILER));
    return value;
  }

  #value(depth: number): unknown {
    const string = this.take(STRING);
    if (string) return stringValue(string);
    const word = this.take(SCALAR);
    if (word) return wordValue(word);
    const bare = this.take(BARE_ROWS, this.#code[this.at] === "[" ? this.#variable : undefined);
    if (bare) {
      return bare
        .replace(/^%w|\\/g, "")
        .match(/[^\s,[\]]+/g)
        ?.map(wordValue);
    }
    const conversion = this.take(CONVERSION);
    const opener = (conversion ?? this.take(OPENER))?.at(-1);
    if (opener && depth === LIMITS.nesting) throw new BoardError("too-large", TOO_DEEP);
    const group = opener ? this.#group(opener, depth + 1) : undefined;
    if (!conversion) return group;
    return Array.isArray(group) && group.length === 1 ? group[0] : undefined;
  }

  /** There are commas between all the items or, as NumPy prints them, between none. */
  #group(opener: string, depth: number): object | undefined {
    const firstLine = this.line;
    const keys: string[] = [];
    const values: unknown[] = [];
    const lines: number[] = [];
    let commas = 0;
    for (this.gap(); !this.take(CLOSERS[opener]); this.gap()) {
      const key = opener === "{" && this.take(KEY);
      if (key) keys.push(key.replace(/[\s:="'“”]/g, ""));
      lines.push(this.line);
      values.push(this.literal(depth));
      if (values.at(-1) === undefined || values.length > MOST_ITEMS) return undefined;
      this.gap();
      if (this.take(COMMA)) commas++;
    }
    const isParted = commas >= values.length - 1 || (commas === 0 && opener === "[");
    if (!isParted || (keys.length > 0 && keys.length < values.length)) return undefined;
    const group = keyed(keys, values);
    if (this.line > firstLine) itemLines.set(group, keyed(keys, lines));
    return group;
  }
}

const keyed = <T>(keys: string[], items: T[]): T[] | Record<string, T> =>
  keys.length > 0 ? Object.fromEntries(keys.map((key, i) => [key, items[i]])) : items;

function wordValue(word: string): unknown {
  if (/^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/.test(word)) return Number(word);
  return /^(?:null|None|[tT]rue|[fF]alse)$/.test(word) ? CONSTANTS[word.toLowerCase()] : word;
}

function stringValue(string: string): string {
  const text = string.length > 2 && string[1] === string[0] ? string.slice(3, -3) : string.slice(1, -1);
  const unescaped = (written: string, asInJson: string, char: string) => (asInJson ? JSON.parse(`"${written}"`) : char);
  return text.includes("\\") ? text.replace(/\\(?:(u[\da-fA-F]{4}|[nrt])|(.))/g, unescaped) : text;
}
