// Where the boards of a document begin and end. Each is a heading, followed by pasted code or by rows.

import type { Alphabet } from "../puzzles/alphabet.ts";
import { takeOneLine, takeRows } from "./body.ts";
import { Cursor } from "./cursor.ts";
import { type Draft, entryOf } from "./draft.ts";
import { type Entry, refusal } from "./entry.ts";
import { readHeading } from "./heading.ts";
import { widthOf } from "./line.ts";
import { Neighbours, type Piece } from "./neighbours.ts";
import type { Statement } from "./statement.ts";
import { entriesOf } from "./values.ts";

export function* layOut(text: string, firstLine: number, alphabet: Alphabet): Generator<Entry> {
  const cursor = new Cursor(text, firstLine, alphabet);
  const neighbours = new Neighbours();
  while (cursor.peek()) {
    const draft = readHeading(cursor);
    const statement = takeStatement(cursor, draft);
    cursor.previous = statement ? undefined : draft;
    if (statement) {
      yield* neighbours.flush();
      yield* entriesOfStatement(statement, draft);
    } else if (takeOneLine(cursor, draft)) {
      yield* neighbours.flush();
      yield entryOf(draft, alphabet);
    } else if (cursor.peek() || draft.size) {
      takeRows(cursor, draft);
      yield* neighbours.add(pieceOf(draft, entryOf(draft, alphabet)));
    }
  }
  yield* neighbours.flush();
}

/** A flat list of cells is a row when others like it are near, or when the stated size says so. */
function takeStatement(cursor: Cursor, { size }: Draft): Statement | undefined {
  const item = cursor.peek();
  if (!item?.statement) return undefined;
  if (item.line) {
    const hasCompany = cursor.peekNext()?.line?.separator === "[" || cursor.previous?.lines[0]?.separator === "[";
    if (hasCompany || (size?.rows === 1 && size.cols === item.line.fields.length)) return undefined;
  }
  cursor.skip();
  return item.statement;
}

function* entriesOfStatement({ values, facts, error, number }: Statement, { name, size }: Draft): Generator<Entry> {
  if (error) yield refusal(error, number, name);
  for (const { value, line } of values) yield* entriesOf(value, line, { name, ...size, ...facts });
}

function pieceOf({ start, titles, size, lines, hasGaps }: Draft, entry: Entry): Piece {
  const [height, width] = entry.error
    ? [lines.length, lines[0] ? widthOf(lines[0]) : 0]
    : [entry.board.length, entry.board[0].length];
  return {
    entry,
    start,
    height,
    width,
    isHeaded: titles > 0 || size !== undefined,
    isSealed: size !== undefined && !hasGaps,
  };
}
