// A document as a sequence of lines and pasted statements.

import { tooLong } from "../puzzles/board.ts";
import { csvFields, hasTooManyFields, type Line, lineOf, separatorOf, splitLine, splitPlainLine } from "./line.ts";
import { type Statement, startsStatement, statementAt } from "./statement.ts";
import { isRowOfCells } from "./values.ts";

/** A statement that is one flat list of cells is a line too: its neighbours decide which it is. */
export type Item = { line: Line; statement?: undefined } | { line?: Line; statement: Statement };

/** Code fences and the separator hint of a spreadsheet. */
export const PACKAGING = /^\s*(?:```\w*|~~~|"""|'''|sep=.)\s*$/;
const TABLE_BORDER = /^\s*(?=[|+:-]*[|+])(?=.*[-=]{2})[-=:|+\s]+$|^\s*\|[-:|\s]*$(?<=-[:|\s]{1,9})/;
/** `m = 4, n = 5` on one line or two, with or without types; and `m, n = 4, 5`. */
const NAMED_SIZE =
  / *(?:\w+ )?m *(?:[=:] *(\d+)[,;\s]{1,20}(?:\w+ )?n *[=:] *(\d+)|, *n *= *(\d+) *, *(\d+))[; ]*(?:\n|$)/y;
/** A spreadsheet wraps a list in quotes, and doubles the quotes inside it. */
const LIST_IN_FIELD = /^[\d,;\t]*"[[{]/;

/** A run of blank lines comes out as one. */
export function* scan(text: string, firstLine: number): Generator<Item> {
  let afterBlank = false;
  for (let at = 0, number = firstLine; at < text.length; ) {
    const newline = text.indexOf("\n", at);
    let end = newline < 0 ? text.length : newline + 1;
    const raw = text.slice(at, newline < 0 ? end : newline);
    let item: Item | undefined;
    const plain = splitPlainLine(raw, number);
    if (plain) item = { line: plain };
    else [item, end] = itemAt(text, at, raw, number, end);

    const isBlank = item?.line?.fields.length === 0;
    if (item && !(isBlank && afterBlank)) yield item;
    afterBlank = isBlank;
    for (number++, at = newline + 1; at > 0 && at < end; at = text.indexOf("\n", at) + 1) number++;
    at = end;
  }
}

function itemAt(text: string, at: number, raw: string, number: number, end: number): [Item | undefined, end: number] {
  if (TABLE_BORDER.test(raw)) return [undefined, end];
  NAMED_SIZE.lastIndex = at;
  const size = NAMED_SIZE.exec(text)?.slice(1).filter(Boolean);
  if (size) return [{ line: lineOf(number, raw.trim(), "=", size) }, NAMED_SIZE.lastIndex];
  const isCode = startsStatement(raw);
  if (!isCode && hasTooManyFields(raw)) {
    return [{ statement: { number, text: raw, values: [], facts: {}, error: tooLong("columns") } }, end];
  }
  if (!isCode) return [{ line: splitLine(PACKAGING.test(raw) ? "" : raw, number) }, end];

  const fields = LIST_IN_FIELD.test(raw) ? csvFields(raw, separatorOf(raw) ?? ",").join("\t") : undefined;
  const [statement, after] = fields ? statementAt(fields, 0, number) : statementAt(text, at, number);
  const { values, facts } = statement;
  const cells = values.length === 1 && facts.rows === undefined && facts.expected === undefined && values[0].value;
  const line = isRowOfCells(cells) ? lineOf(number, raw.trim(), "[", cells.map(textOfCell)) : undefined;
  return [{ statement, line }, fields ? end : after];
}

const textOfCell = (cell: unknown): string => String(cell ?? "").trim() || ".";
