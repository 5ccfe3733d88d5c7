// Pieces of the sentences that people read.

const QUOTED_LENGTH = 24;

/** 1234567 as "1,234,567", without the start-up cost of `Intl`. */
export const figure = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

const escapeOf = (code: number): string =>
  code > 0xffff ? `\\u{${code.toString(16)}}` : `\\u${code.toString(16).padStart(4, "0")}`;

let segmenter: Intl.Segmenter | undefined;

/** The characters as a person counts them: an emoji is one, however many code points it takes. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * Shows control and invisible characters as escapes, so that a user's text cannot steer a terminal. The joiner inside
 * an emoji stays.
 */
export const printable = (text: string): string =>
  text.replace(
    /(?!(?<=\p{Emoji_Presentation}|\uFE0F)\u200D\p{Emoji})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu,
    (char) => escapeOf(char.codePointAt(0) ?? 0),
  );

/** A short piece of the input, safe to print. */
export const quote = (text: string): string => `"${printable(clip(text, QUOTED_LENGTH))}"`;

export const place = ([row, col]: readonly [number, number]): string => `row ${row + 1}, column ${col + 1}`;

export const listed = (items: readonly string[], last = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
