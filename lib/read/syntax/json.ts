import { LIMITS } from "../../limits.ts";

/** Shorter text cannot nest deeply enough to be costly, so its depth is measured after parsing, and only if need be. */
const WORTH_SCANNING = 2 ** 16;
const MANY_BRACKETS = new RegExp(`^(?:[^[{]*[[{]){${LIMITS.nesting + 1}}`);
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*){0,9999}"?|[[\]{}]/g;

/** The list or object that the whole text spells, if it does and stays within the nesting limit. */
export function parseJson(text: string): object | undefined {
  const json = text.trim();
  const isLong = json.length > WORTH_SCANNING;
  if ((json[0] !== "{" && json[0] !== "[") || (isLong && nestsTooDeeply(json))) return undefined;
  try {
    const value = JSON.parse(json);
    // Nothing looks deeper into an object whose board is a list of packed rows.
    return isLong || typeof value.board?.[0] === "string" || !nestsTooDeeply(json) ? value : undefined;
  } catch {
    return undefined;
  }
}

function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  for (const [mark] of MANY_BRACKETS.test(json) ? json.matchAll(STRING_OR_BRACKET) : []) {
    if (mark === "]" || mark === "}") depth--;
    else if (!mark.startsWith('"') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}
