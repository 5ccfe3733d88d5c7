// One tokenizer for the list literals of every language.

import { BoardError } from "../errors.ts";

export interface Token {
  kind: "newline" | "open" | "close" | "comma" | "assign" | "string" | "word" | "end";
  text: string;
  line: number;
}

const WORD = "[^\\s[\\]{}(),;|:=\"'`“”‘’]+";
/** Space, comments, and the backticks that Markdown puts around code. */
const SKIPPED = /(?:[^\S\n]+|`|\/\/.*|# .*|\/\*[\s\S]*?(?:\*\/|$))/y;
const PATTERNS: [Token["kind"], RegExp][] = [
  ["comma", /[,;|]|==|[=-]>/y],
  ["open", /[[{(]/y],
  ["close", /[\]})]/y],
  ["newline", /\n/y],
  ["assign", /:=|[:=]/y],
  ["word", new RegExp(`${WORD}(?:::${WORD}){0,4}`, "y")],
];
/**
 * By opening quote, the characters that end the string or need a second look. Editors mix curly and straight quotes.
 */
const STRING_STOPS: Record<string, RegExp> = { '"': /["\\\n]/g, "'": /['\\\n]/g };
for (const quote of "“”") STRING_STOPS[quote] = /[“”"\n]/g;
for (const quote of "‘’") STRING_STOPS[quote] = /[‘’'\n]/g;

export class Tokens {
  readonly text: string;
  at: number;
  line: number;

  constructor(text: string, at: number, line: number) {
    this.text = text;
    this.at = at;
    this.line = line;
  }

  next(): Token {
    for (let skipped = this.#take(SKIPPED); skipped; skipped = this.#take(SKIPPED)) {
      if (skipped.startsWith("/*")) this.line += skipped.split("\n").length - 1;
    }
    const { line } = this;
    if (this.at >= this.text.length) return { kind: "end", text: "", line };
    const stops = STRING_STOPS[this.text[this.at]];
    if (stops) return { kind: "string", text: this.#takeString(stops), line };
    for (const [kind, pattern] of PATTERNS) {
      const text = this.#take(pattern);
      if (text === "") continue;
      if (kind === "newline") this.line++;
      return { kind, text, line };
    }
    throw new Error("Every character starts some token.");
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return "";
    const taken = this.text.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return taken;
  }

  #takeString(stops: RegExp): string {
    const start = this.at + 1;
    stops.lastIndex = start;
    let stop = stops.exec(this.text);
    for (; stop?.[0] === "\\"; stop = stops.exec(this.text)) if (this.text[stops.lastIndex] !== "\n") stops.lastIndex++;
    if (!stop || stop[0] === "\n") {
      throw new BoardError(
        "unreadable",
        `A quote on line ${this.line} is never closed. Close it, or paste the whole text again.`,
      );
    }
    this.at = stop.index + 1;
    return unescaped(this.text.slice(start, stop.index));
  }
}

function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text.replace(/\\(['"\\])/g, "$1");
  }
}
