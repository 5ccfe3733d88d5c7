// Up to 16 seats of a row in one word, two bits a seat.

import { Alphabet } from "../alphabet.ts";
import { bytes } from "../packed.ts";

export const alphabet = new Alphabet({
  letters: "POX",
  labelled: false,
  usualSide: 5,
  looks: { P: "person", O: "table", X: "wall" },
  description: "P (a person), O (an empty table) or X (a partition)",
});

export const SEATS_PER_WORD = 16;

const PARTITION = 0b00;
const PERSON = 0b01;
const TABLE = 0b10;
/** Any other character reads as a person and a table at once. */
const NO_SEAT = 0b11;
const LOW_BITS = 0x55555555;

export const peopleIn = (seats: number): number => seats & LOW_BITS;
export const tablesIn = (seats: number): number => (seats >> 1) & LOW_BITS;

/** By UTF-16 code unit. */
const SEATS = new Uint8Array(2 ** 16).fill(NO_SEAT);
for (const [chars, seat] of Object.entries({ Pp: PERSON, Oo: TABLE, Xx: PARTITION })) {
  for (const char of chars) SEATS[char.charCodeAt(0)] = seat;
}

export function seatsOfRow(row: string): number {
  let seats = SEATS[row.charCodeAt(0)];
  for (let c = 1; c < row.length; c++) seats = (seats << 2) | SEATS[row.charCodeAt(c)];
  return seats;
}

/** The 16 seats that start here in `bytes`. */
export function seatsOfBytes(at: number): number {
  return (fourSeats(at) << 24) | (fourSeats(at + 4) << 16) | (fourSeats(at + 8) << 8) | fourSeats(at + 12);
}

const view = new DataView(bytes.buffer);
const ONES = 0x01010101;
const LOWER_CASE = 0x20 * ONES;
const PARTITIONS = 0x78 * ONES;
/** Multiplying by this moves the two low bits of each byte, in order, into the top byte. */
const GATHER = 0x01041040;

/** In lower case x is 0x78, p is x - 8 and o is x - 9: bit 3 is clear only in p, and bit 0 is set only in o. */
function fourSeats(at: number): number {
  const word = view.getInt32(at) | LOWER_CASE;
  const people = (~word >> 3) & ONES;
  const tables = word & ONES;
  if (word !== ((PARTITIONS - (people << 3) - Math.imul(tables, 9)) | 0)) return NO_SEAT;
  return Math.imul(people | (tables << 1), GATHER) >>> 24;
}
