import { clip } from "../lib/words.ts";

/** What a solution gave, with its type in view where that is what is wrong: `14`, `ABCD`, `"14"`, `[14]`. */
export function shownAnswer(value: unknown): string {
  if (Array.isArray(value)) return clip(`[${value.map(shownAnswer).join(", ")}]`, 200);
  if (value instanceof Unparsed) return clip(value.text, 200);
  return clip(typeof value === "string" && /^[a-z]+$/i.test(value) ? value : JSON.stringify(value), 200);
}

/** What JSON cannot say, such as NaN, as its language writes it. It is never the right answer. */
export class Unparsed {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}
