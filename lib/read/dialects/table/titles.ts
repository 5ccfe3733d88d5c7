// What every dialect's titles have in common.

import { type Line, textOf } from "../../syntax/sheet.ts";

export const LONGEST_TITLE = 1000;
export const HASH = /^#+\s+/;
/** Quotes, signs, a call, a side under its key, or a square bracket that is not round capitalised words. */
const MAY_BE_CODE = /["“{}=〉\n]|\w\(|^\(|^[mn]\s*:|\[(?!\p{Lu}\p{Ll}[^[\],]*\])|^[^[]*\]/u;

/** It follows `//` or `# `. */
export const isMarked = (line: Line): boolean => line.filled.length === 0 || HASH.test(textOf(line));

export const mayBeTitleAmongCode = (text: string): boolean => text.length <= LONGEST_TITLE && !MAY_BE_CODE.test(text);
