import { printable } from "../words.ts";

export const INK = "#1f2937";
export const MUTED = "#5b6472";
export const FONT = "system-ui, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

/** A piece of a picture, with its upper left corner at the origin. */
export interface Drawing {
  markup: string;
  width: number;
  height: number;
}

/** Users' text as XML text. Control characters, which XML cannot hold at all, are shown as escapes. */
export const escaped = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

export const moved = (x: number, y: number, markup: string): string =>
  `<g transform="translate(${x} ${y})">${markup}</g>`;

/** A generous guess, as fonts differ between viewers. */
export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const char of printable(text)) width += emsOf(char);
  return Math.ceil(width * size);
}

function emsOf(char: string): number {
  if (char > "\u1100") return 1.05;
  return /[A-Zmw@%]/.test(char) ? 0.8 : 0.6;
}
