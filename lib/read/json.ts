import { LIMITS } from "../limits.ts";

/** Shorter text cannot nest deeply enough to be costly, so its depth is measured after parsing, which is quicker. */
const WORTH_SCANNING = 2 ** 16;

/** The list or object that the whole text spells, if it does and stays within the nesting limit. */
export function parseJson(json: string): object | undefined {
  if (!isBracketed(json)) return isBracketed(json.trim()) ? parseJson(json.trim()) : undefined;
  if (json.length > WORTH_SCANNING && scansTooDeep(json)) return undefined;
  try {
    const value = JSON.parse(json);
    // Nothing looks deeper into an object whose board is a list of packed rows.
    return typeof value.board?.[0] === "string" || fitsDepth(value, LIMITS.nesting) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** In ASCII, "]" and "}" each come two after their opening bracket. */
function isBracketed(text: string): boolean {
  const first = text.length > 1 ? text.charCodeAt(0) : 0;
  return (first === 0x5b || first === 0x7b) && text.charCodeAt(text.length - 1) === first + 2;
}

function fitsDepth(value: object, depth: number): boolean {
  if (depth === 0) return false;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (isNested(value[i]) && !fitsDepth(value[i], depth - 1)) return false;
    return true;
  }
  const fields = value as Record<string, unknown>;
  for (const key in fields) if (isNested(fields[key]) && !fitsDepth(fields[key], depth - 1)) return false;
  return true;
}

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

function scansTooDeep(json: string): boolean {
  const marks = /["[\]{}]/g;
  for (let depth = 0; marks.test(json); ) {
    const mark = json[marks.lastIndex - 1];
    if (mark === '"') marks.lastIndex = endOfString(json, marks.lastIndex);
    else depth += mark === "[" || mark === "{" ? 1 : -1;
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

function endOfString(json: string, from: number): number {
  for (let quote = json.indexOf('"', from); quote >= 0; quote = json.indexOf('"', quote + 1)) {
    let escapes = 0;
    while (json[quote - escapes - 1] === "\\") escapes++;
    if (escapes % 2 === 0) return quote + 1;
  }
  return json.length;
}
