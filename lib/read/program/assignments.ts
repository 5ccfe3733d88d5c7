// How a name is given a value.

import { itemOf } from "../syntax/code/outline.ts";
import type { Statement, Token } from "../syntax/code/statements.ts";
import { edgeOr, endsWith, itemsIn, LITERAL, passes, startsWith, WORD } from "./tokens.ts";

export const ASSIGNS = /^:?=$/;
const DECLARES = /^(?:const|let|var|val|auto|local|mut)$/;
/** What a type is made of, as in `board: Array<String> = …`. */
const IN_TYPE = /^(?:[\w$.:]+|[<>[\]&?|]|)$/;
const sign = (text: string): Token => ({ kind: "sign", text });

/** The value that the name between these tokens is given, with a type or a size before it or in the braces of C++. */
export function valueGiven(before: Token[], after: Token[]): Token[] | undefined {
  if (startsWith(after, LITERAL, ";")) return after.slice(0, 1);
  const mayHaveType = startsWith(after, ":") && endsWith(before, edgeOr(/^[(,;{]$/)) !== endsWith(before, DECLARES);
  const equals = mayHaveType || startsWith(after, "[") ? after.findIndex((token) => !passes(token, IN_TYPE)) : 0;
  return passes(after[equals], ASSIGNS) ? (itemsIn(after.slice(equals + 1)).items[0] ?? []) : undefined;
}

/** The name that is given the value which follows these tokens. */
export function nameGiven(before: Token[]): string | undefined {
  if (!endsWith(before, ASSIGNS)) return undefined;
  const declared = before.slice(0, -1);
  const start = declared.findLastIndex((token) => !passes(token, IN_TYPE)) + 1;
  const colon = declared.findIndex(({ text }, i) => i > start && text === ":");
  const name = declared[colon < 0 ? declared.length - 1 : colon - 1];
  return name?.kind === "word" ? name.text : undefined;
}

/** The same statement, with `m, n = 4, 5` or `const [m, n] = [4, 5]` as `m = 4, n = 5`. */
export function withSingleAssignments(statement: Statement): Statement {
  const { tokens } = statement;
  const equals = tokens.findIndex((token) => passes(token, ASSIGNS));
  const names = namesIn(tokens.slice(0, Math.max(0, equals)));
  if (names.length < 2) return statement;
  const { items, end } = itemsIn(tokens.slice(equals + 1));
  const values = items.length === 1 ? unpacked(items[0]) : items;
  const isOneEach = values.length === names.length;
  const assignments = names.flatMap((name, i) => [
    sign(","),
    name,
    sign("="),
    ...(isOneEach ? values[i] : [sign("?")]),
  ]);
  const rest = isOneEach ? [] : [sign(","), ...items.flat()];
  return { ...statement, tokens: [...assignments.slice(1), ...rest, ...tokens.slice(equals + 1 + end)] };
}

function namesIn(tokens: Token[]): Token[] {
  const list = tokens.filter((token) => !passes(token, DECLARES) && !passes(token, /^[()[\]]$/));
  const isList = list.every((token, i) => passes(token, i % 2 === 0 ? WORD : ","));
  const isCall = startsWith(tokens, WORD, /^[([]$/) && !startsWith(tokens, DECLARES);
  return isList && !isCall ? list.filter(({ kind }) => kind === "word") : [];
}

function unpacked([{ literal }, ...more]: Token[]): Token[][] {
  if (!Array.isArray(literal?.value) || more.length > 0) return [];
  return literal.value.map((value, i) => [{ kind: "literal", text: "", literal: { ...itemOf(literal, i), value } }]);
}
