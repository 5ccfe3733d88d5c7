// Up to 16 seats of a row in one word, two bits a seat.

import type { Cell, Row } from "../board.ts";

export enum Word {
  Seats = 16,
  LowBits = 0x55555555,
}

enum Seat {
  Partition = 0b00,
  Person = 0b01,
  Table = 0b10,
  /** Any other character reads as a person and a table at once. */
  None = 0b11,
}

export function peopleIn(seats: number): number {
  return seats & Word.LowBits;
}

export function tablesIn(seats: number): number {
  return (seats >> 1) & Word.LowBits;
}

export const seatsOfRow = createRowReader();

function createRowReader(): (row: Row, cols: number) => number {
  /** By UTF-16 code unit. A walk crosses floor as it does a table. */
  const SEATS = new Uint8Array(2 ** 16).fill(Seat.None);
  for (const [chars, seat] of Object.entries({ Pp: Seat.Person, "Oo.": Seat.Table, Xx: Seat.Partition })) {
    for (const char of chars) SEATS[char.charCodeAt(0)] = seat;
  }

  function seatsOfRow(row: Row, cols: number): number {
    if (typeof row !== "string" || row.length !== cols) return seatsOfList(row, cols);
    let seats = SEATS[row.charCodeAt(0)];
    for (let c = 1; c < row.length; c++) seats = (seats << 2) | SEATS[row.charCodeAt(c)];
    return seats;
  }

  function seatsOfList(row: Row, cols: number): number {
    if (!Array.isArray(row) || row.length !== cols) return Seat.None;
    let seats = 0;
    for (let c = 0; c < cols; c++) {
      const cell: Cell = row[c];
      if (typeof cell !== "string" || cell.length !== 1) return Seat.None;
      seats = (seats << 2) | SEATS[cell.charCodeAt(0)];
    }
    return seats;
  }

  return seatsOfRow;
}

/** The 16 seats whose characters start here. */
export function seatsOfBytes(bytes: DataView, at: number): number {
  const first = (fourSeats(bytes.getInt32(at)) << 8) | fourSeats(bytes.getInt32(at + 4));
  const second = (fourSeats(bytes.getInt32(at + 8)) << 8) | fourSeats(bytes.getInt32(at + 12));
  return (first << 16) | second;
}

enum Four {
  Ones = 0x01010101,
  LowerCase = 0x20 * Ones,
  Partitions = 0x78 * Ones,
  /** Multiplying by this moves the two low bits of each byte, in order, into the top byte. */
  Gather = 0x01041040,
}

/** In lower case x is 0x78, p is x - 8 and o is x - 9: bit 3 is clear only in p, and bit 0 is set only in o. */
function fourSeats(chars: number): number {
  const word = chars | Four.LowerCase;
  const people = (~word >> 3) & Four.Ones;
  const tables = word & Four.Ones;
  if (word !== ((Four.Partitions - (people << 3) - Math.imul(tables, 9)) | 0)) return Seat.None;
  return Math.imul(people | (tables << 1), Four.Gather) >>> 24;
}
