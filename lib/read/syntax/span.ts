import { cellsIn } from "../../puzzles/board.ts";

/** The characters from `from` up to `to`, counted from the start of a line. Lines count from 1. */
export interface Span {
  line: number;
  from: number;
  to: number;
}

/** Word processors and web pages leave these in what is copied. They are dropped, and spans do not count them. */
export const INVISIBLE = /[\u200B\uFEFF]/g;

const ESCAPE = /\\(?:(u[\da-fA-F]{4}|[nrt])|(.))/g;
const CODE_UNIT = /\\u[\da-fA-F]{4}|\\.|""|[\s\S]/g;

export const unescaped = (text: string): string =>
  text.includes("\\")
    ? text.replace(ESCAPE, (written, asInJson, char) => (asInJson ? JSON.parse(`"${written}"`) : char))
    : text;

/** Each character as a person counts them, in text that may have escapes. */
export function spansOfCharacters(written: string, line: number, from: number): (Span & { char: string })[] {
  const units = [...written.matchAll(CODE_UNIT)];
  const text = units.map(([unit]) => unescaped(unit)[0]).join("");
  const startOf = (unit: number): number => from + (units[unit]?.index ?? written.length);
  let taken = 0;
  return Array.from(cellsIn(text) as Iterable<string>, (char) => {
    taken += char.length;
    return { char, line, from: startOf(taken - char.length), to: startOf(taken) };
  });
}
