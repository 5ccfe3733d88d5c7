// Where the items of a literal stand. `JSON.parse` keeps no places, and most are never asked for, so the literal is
// scanned again when one is.

import { type Span, spansOfCharacters } from "../span.ts";
import { extentAt, Scanner, type Starts } from "./literals.ts";

/** The text of a literal, and the line and the column at which it starts. */
export interface Source {
  text: string;
  line: number;
  column: number;
}

export type Path = (string | number)[];

/** A value, by the keys that lead to it. Several sources are literals side by side, which count as one list. */
export interface Written {
  source: Source | Source[];
  path: Path;
}

export const itemOf = ({ source, path }: Written, key: string | number): Written =>
  Array.isArray(source) ? { source: source[Number(key)], path } : { source, path: [...path, key] };

interface Item {
  value: unknown;
  start: number;
}

/** One source, scanned at most once. */
class Scan {
  readonly #source: Source;
  readonly #starts: Starts = new Map();
  /** Where each line after the first starts. */
  readonly #lines: number[];
  #root?: Item;

  constructor(source: Source) {
    this.#source = source;
    this.#lines = Array.from(source.text.trimEnd().matchAll(/\n/g), ({ index }) => index + 1);
  }

  /** The line of the item, or of the innermost one on the way to it that can be found. */
  lineAt(path: Path): number {
    return this.#lines.length === 0
      ? this.#source.line
      : this.#spanAt(this.#itemsOnWayTo(path).at(-1)?.start ?? 0).line;
  }

  itemAt(path: Path): Item | undefined {
    return this.#itemsOnWayTo(path)[path.length];
  }

  spanOf({ start }: Item): Span {
    return this.#spanAt(...extentAt(this.#source.text, start));
  }

  textOf({ start }: Item): string {
    return this.#source.text.slice(...extentAt(this.#source.text, start));
  }

  #itemsOnWayTo(path: Path): Item[] {
    this.#root ??= this.#scan();
    const items = [this.#root];
    for (const key of path) {
      const parent = items[items.length - 1].value as Record<string, unknown>;
      const start = Reflect.get(this.#starts.get(parent) ?? {}, key);
      if (typeof start !== "number") break;
      items.push({ value: parent[key], start });
    }
    return items;
  }

  #scan(): Item {
    const scanner = new Scanner(this.#source.text, this.#source.line, this.#starts);
    scanner.gap();
    const start = scanner.at;
    try {
      return { value: scanner.literal(), start };
    } catch {
      // JSON may nest more deeply than code, under a key that nobody reads.
      return { value: undefined, start };
    }
  }

  #spanAt(from: number, to = from): Span {
    let below = 0;
    for (let above = this.#lines.length; below < above; ) {
      const middle = (below + above) >> 1;
      if (this.#lines[middle] <= from) below = middle + 1;
      else above = middle;
    }
    const start = below === 0 ? -this.#source.column : this.#lines[below - 1];
    return { line: this.#source.line + below, from: from - start, to: to - start };
  }
}

const scans = new WeakMap<Source, Scan>();

/** The scan that holds the value, and the way to the value in it. */
function scanOf({ source, path }: Written): [Scan, Path] {
  const own = Array.isArray(source) ? source[0] : source;
  const scan = scans.get(own) ?? new Scan(own);
  scans.set(own, scan);
  return [scan, path];
}

export function lineOfValue(written: Written): number {
  const [scan, path] = scanOf(written);
  return scan.lineAt(path);
}

/** A string or a number as it is written. */
export function textOfValue(written: Written): string | undefined {
  const [scan, path] = scanOf(written);
  const item = scan.itemAt(path);
  return item && scan.textOf(item);
}

export function spanOfValue(written: Written): Span | undefined {
  const [scan, path] = scanOf(written);
  const item = scan.itemAt(path);
  return item && scan.spanOf(item);
}

/** Gives nothing for a value that is no string. */
export function charactersOfValue(written: Written): (Span & { char: string })[] | undefined {
  const [scan, path] = scanOf(written);
  const item = scan.itemAt(path);
  if (typeof item?.value !== "string") return undefined;
  const { line, from } = scan.spanOf(item);
  return spansOfCharacters(scan.textOf(item), line, from);
}
