// The closed grammar of literals: lists, objects, strings, numbers, and the statement's bare rows. Nothing is run.

import { LIMITS } from "../../../limits.ts";
import { fault } from "../../faults.ts";
import { unescaped } from "../span.ts";

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "y");

/** White space, comments, what C leaves out under `#if 0`, and Markdown's backticks. */
const GAP = anyOf(
  /\s+/,
  /#if 0\b[\s\S]*?#e(?:ndif|lse)/,
  /(?:\/\/|#)[^\n]*/,
  /\/\*[\s\S]*?\*\//,
  /```\w*|`(?![\w.*# ]+`)/,
);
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
const LONGEST_SLIP = 80;
const BARE_WORD = /[^\s,[\]]+/g;
const BARE_WORD_HERE = new RegExp(BARE_WORD.source, "y");

/** For each list and object, where each of its items starts, inside any function that only changes its type. */
export type Starts = Map<object, Record<string, number> | number[]>;

/** Where a list that had begun well could not be read on. */
export interface Slip {
  line: number;
  /** The rest of that line. It is empty where the code ends. */
  text: string;
}

/** A place in the code, which moves on as things are taken. `undefined` is never a value, and means "none here". */
export class Scanner {
  at = 0;
  line: number;
  /** Why the last literal could not be taken. */
  slip?: Slip;
  /** Where the last value starts. */
  start = 0;
  readonly #code: string;
  readonly #starts?: Starts;
  /** Matches the bare words that could be variables of this code, and so are no rows. */
  readonly #variable: RegExp | undefined;

  /** `starts` is filled in if it is given. The code is then a literal that has been read before. */
  constructor(code: string, line: number, starts?: Starts) {
    this.#code = code;
    this.line = line;
    this.#starts = starts;
    if (!starts && /=|solution/.test(code)) this.#variable = /\b[A-Z][A-Z\d]* *=/.test(code) ? /[a-z_]/i : /[a-z_]/;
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
    if (depth === 0) this.slip = undefined;
    const value = this.#value(depth);
    if (value === undefined) Object.assign(this, { at, line });
    else while (this.take(TRAILER));
    return value;
  }

  #value(depth: number): unknown {
    const start = this.at;
    const conversion = this.take(CONVERSION);
    const value = conversion ? this.#group("(", depth) : this.#unconverted(depth);
    if (!conversion) this.start = start;
    return conversion ? onlyItemOf(value) : value;
  }

  #unconverted(depth: number): unknown {
    const string = this.take(STRING);
    if (string) return unescaped(string.slice(quotesOf(string), -quotesOf(string)));
    const word = this.take(SCALAR);
    if (word) return wordValue(word);
    const bare = this.take(BARE_ROWS, this.#code[this.at] === "[" ? this.#variable : undefined);
    if (bare) return this.#bareRows(bare.slice(bare.indexOf("[")));
    const opener = this.take(OPENER)?.at(-1);
    return opener && this.#group(opener, depth);
  }

  #bareRows(list: string): unknown[] {
    const words = [...list.matchAll(BARE_WORD)];
    const rows = words.map(([word]) => wordValue(word.replaceAll("\\", "")));
    this.#starts?.set(
      rows,
      words.map(({ index }) => this.at - list.length + index),
    );
    return rows;
  }

  /** There are commas between all the items or, as NumPy prints them, between none. */
  #group(opener: string, depth: number): object | undefined {
    if (depth === LIMITS.nesting) throw fault("deepLists");
    const keys: string[] = [];
    const values: unknown[] = [];
    const starts: number[] = [];
    let commas = 0;
    let withoutComma: Slip | undefined;
    for (this.gap(); !this.take(CLOSERS[opener]); this.gap()) {
      if (commas < values.length) withoutComma ??= this.#slipHere();
      const key = opener === "{" && this.take(KEY);
      if (key) keys.push(key.replace(/[\s:="'“”]/g, ""));
      const value = values.length < MOST_ITEMS ? this.literal(depth + 1) : undefined;
      if (value === undefined) return this.#giveUp(values.length > 0 || /["']/.test(this.#slipHere().text));
      values.push(value);
      if (this.#starts) starts.push(this.start);
      this.gap();
      if (this.take(COMMA)) commas++;
    }
    if (withoutComma && (commas > 0 || opener !== "[")) return this.#giveUp(true, withoutComma);
    if (keys.length > 0 && keys.length < values.length) return undefined;
    const group = keyed(keys, values);
    this.#starts?.set(group, keyed(keys, starts));
    return group;
  }

  /** The innermost list is the first to give up. */
  #giveUp(hadBegunWell: boolean, slip = this.#slipHere()): undefined {
    if (hadBegunWell) this.slip ??= slip;
    return undefined;
  }

  #slipHere(): Slip {
    const [text] = this.#code.slice(this.at, this.at + LONGEST_SLIP).split("\n", 1);
    const isAfterLastLine = this.at === this.#code.length && this.#code.endsWith("\n");
    return { line: this.line - Number(isAfterLastLine), text };
  }
}

/** Where the characters of the string, the number or the bare word that starts here begin and end. */
export function extentAt(code: string, start: number): [from: number, to: number] {
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = start;
    return pattern.exec(code)?.[0];
  };
  const string = match(STRING);
  if (string) return [start + quotesOf(string), start + string.length - quotesOf(string)];
  return [start, start + (match(SCALAR) ?? match(BARE_WORD_HERE) ?? "").length];
}

const quotesOf = (string: string): number => (string.length > 2 && string[1] === string[0] ? 3 : 1);

const onlyItemOf = (group: unknown): unknown => (Array.isArray(group) && group.length === 1 ? group[0] : undefined);

const keyed = <T>(keys: string[], items: T[]): T[] | Record<string, T> =>
  keys.length > 0 ? Object.fromEntries(keys.map((key, i) => [key, items[i]])) : items;

function wordValue(word: string): unknown {
  if (/^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/.test(word)) return Number(word);
  return /^(?:null|None|[tT]rue|[fF]alse)$/.test(word) ? CONSTANTS[word.toLowerCase()] : word;
}
