// Code that is no program: literals that stand alone, under a name, or in the columns of a table.

import { unreadable } from "../../errors.ts";
import type { Alphabet } from "../../puzzles/alphabet.ts";
import { type Entry, refusal } from "../entry.ts";
import { type Key, keyOf } from "../keys.ts";
import { titleAlone } from "../table/titles.ts";
import { caseIn, entriesOf } from "../values.ts";
import { type Literal, notPlain, type Statement } from "./statements.ts";

type Part = [Key, Pick<Literal, "value" | "line">];

/** A table's frame, imports, and what the judge says about the user's own run. */
const UNREAD = /^(?:[-:|+\s]+$|(?:from \S+ )?import |(?:실행 결과|출력)\s*[〉>])/;
const HEADINGS = /^[\p{L}\s,;|"_]{1,200}$/u;
const NOTE = /^[^\S\n]*(?:\/\/|#+ )(.*)/m;
/** A literal, after its name and type if it has any; or a table's last column, which needs no quotes. */
const NAMED = /(?:(?<name>[\p{L}\w <>:&[\]§]{1,99}?)(?::?=|[:〉>](?!.{1,30}=§)|(?<=>\w+) ))?§(?<index>\d+)/u;
const PART = new RegExp(`[,;| ]*(?:${NAMED.source}|(?<=§\\d+[,;| ]+)(?<word>[A-Z]+)\\|?$)[,;| ]*`, "guy");

/** What is said about a board is gathered until a key comes again, or a title comes. */
export function* readData(statements: Iterable<Statement>, alphabet: Alphabet): Generator<Entry> {
  const said = new Map<Key, Part[1]>();
  for (const statement of statements) {
    const { text, line, gap, outline } = statement;
    if (UNREAD.test(text) || (HEADINGS.test(text) && keysIn(text).length > 1)) continue;
    const title = titleAlone(text, alphabet);
    const parts = title ? [] : partsOf(statement);
    const name = title ?? NOTE.exec(said.size > 0 ? gap.replace(/.*/, "") : gap)?.[1].trim();
    if (name && parts?.[0]?.[0] !== "expected") parts?.unshift(["name", { value: name, line }]);
    for (const [key, literal] of parts ?? []) {
      const isHeading = key === "name" || (key === "m" && outline.startsWith("§"));
      if (said.has(isHeading ? "board" : key)) yield* takeBoard(said, alphabet);
      said.set(key, literal);
    }
    if (parts) continue;
    yield* said.has("board") ? [...takeBoard(said, alphabet), notPlain(statement)] : [notPlain(statement)];
    // What follows a bracket that no literal closed may be pieces of a board.
    if (/[[{(]/.test(outline)) return;
  }
  yield* takeBoard(said, alphabet);
}

/** The statement's literals by their keys, if it holds nothing else. Those with no name are a case, or a size. */
function partsOf({ outline, literals, line }: Statement): Part[] | undefined {
  const matches = [...outline.matchAll(PART)];
  if (matches.map(([match]) => match).join("") !== outline) return undefined;
  const parts: Part[] = [];
  const loose: unknown[] = [];
  for (const { name = "", index, word } of matches.map(({ groups = {} }) => groups)) {
    const literal = word ? { value: word, line } : literals[Number(index)];
    const key = keysIn(name).at(-1);
    if (name === "" || name === "입력값") loose.push(literal.value);
    else if (key || typeof literal.value === "object") parts.push([key ?? "board", literal]);
    else return undefined;
  }
  const [m, n] = loose.map((value) => ({ value, line }));
  if (loose.length === 2 && loose.every(Number.isInteger)) return [...parts, ["m", m], ["n", n]];
  if (loose.some((value) => typeof value !== "object") && !caseIn(loose)) return undefined;
  return loose.length > 0 ? [...parts, ["board", loose.length > 1 ? { value: loose, line } : m]] : parts;
}

const keysIn = (text: string): Key[] => text.split(/[^\p{L}_]+/u).flatMap((word) => keyOf(word) ?? []);

function takeBoard(said: Map<Key, Part[1]>, alphabet: Alphabet): Iterable<Entry> {
  const { board, m, n, expected, name, puzzle } = Object.fromEntries(said);
  said.clear();
  const stray = expected ?? m ?? n;
  if (!board) return stray ? [refusal(unreadable("No board goes with this size or answer."), stray.line)] : [];
  const [rows, cols] = [m, n].map((side) => side && Number(side.value));
  const facts = { rows, cols, expected: expected?.value, name: name && String(name.value), puzzle: puzzle?.value };
  return entriesOf(board.value, board.line, { ...facts, alphabet });
}
