// A record as a line of JSON Lines. Most hold only numbers and labels, which need no escaping.

import type { BoardRecord, SolvedRecord } from "./records.ts";

/** The middle of a line, which neighbouring boards mostly share. Keeping it is three times as fast as `JSON.stringify`. */
let last = { puzzle: "", rows: 0, cols: 0, text: "" };

export const recordLine = (record: BoardRecord): string => `{"index":${record.index}${afterIndex(record)}`;

/** The rest of the line, from the comma after the index. */
export function afterIndex(record: BoardRecord): string {
  if (record.error || !isPlain(record)) {
    const whole = JSON.stringify(record);
    return `${whole.slice(whole.indexOf(","))}\n`;
  }
  const { puzzle, rows, cols, answer } = record;
  if (puzzle !== last.puzzle || rows !== last.rows || cols !== last.cols) {
    const text = [`,"puzzle":"${puzzle}"`, `"rows":${rows}`, `"cols":${cols}`, '"answer":'].join();
    last = { puzzle, rows, cols, text };
  }
  return `${last.text}${typeof answer === "string" ? `"${answer}"` : answer}}\n`;
}

function isPlain({ id, name, proven, matches, explanation }: SolvedRecord): boolean {
  return (
    id === undefined && name === undefined && proven === undefined && matches === undefined && explanation === undefined
  );
}
