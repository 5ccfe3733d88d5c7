// Pieces of the sentences that people read.

const QUOTED_LENGTH = 24;

/** 1234567 as "1,234,567", without the start-up cost of `Intl`. */
export const figure = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

/** Shows control and invisible characters as escapes, so that a user's text cannot steer a terminal. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A short piece of the input, safe to print. */
export const quote = (text: string): string => `"${printable(clip(text, QUOTED_LENGTH))}"`;

export const place = ([row, col]: readonly [number, number]): string => `row ${row + 1}, column ${col + 1}`;

export const listed = (items: readonly string[], last = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
