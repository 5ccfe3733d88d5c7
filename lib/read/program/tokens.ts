// Shapes of code: runs of tokens, each of which must pass a test.

import type { Token } from "../syntax/code/statements.ts";

/** A token's exact text, a pattern for it, or any test. The edge of a statement is tested as `undefined`. */
export type Test = string | RegExp | ((token: Token | undefined) => boolean);

export const LITERAL: Test = (token) => token?.kind === "literal";
export const WORD: Test = (token) => token?.kind === "word";

export const edgeOr =
  (test: Test): Test =>
  (token) =>
    !token || passes(token, test);

export function passes(token: Token | undefined, test: Test): boolean {
  if (typeof test === "function") return test(token);
  return token !== undefined && (typeof test === "string" ? token.text === test : test.test(token.text));
}

export const fitsAt = (tokens: Token[], start: number, shape: Test[]): boolean =>
  shape.every((test, i) => passes(tokens[start + i], test));

export const startsWith = (tokens: Token[], ...shape: Test[]): boolean => fitsAt(tokens, 0, shape);

export const endsWith = (tokens: Token[], ...shape: Test[]): boolean =>
  fitsAt(tokens, tokens.length - shape.length, shape);

export const isJust = (tokens: Token[], ...shape: Test[]): boolean =>
  tokens.length === shape.length && startsWith(tokens, ...shape);

/** 1 for a bracket that opens, and -1 for one that closes. */
export const nestingOf = ({ text }: Token): number => Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text));

/** The items between commas, up to a `;` or a bracket that closes what was opened before them, which is `end`. */
export function itemsIn(tokens: Token[]): { items: Token[][]; end: number } {
  const items: Token[][] = [[]];
  let end = 0;
  for (let depth = 0; end < tokens.length; end++) {
    const token = tokens[end];
    depth += nestingOf(token);
    if (depth < 0 || (depth === 0 && token.text === ";")) break;
    if (depth === 0 && token.text === ",") items.push([]);
    else items[items.length - 1].push(token);
  }
  return { items: items.filter(({ length }) => length > 0), end };
}
