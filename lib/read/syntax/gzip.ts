import { Inflate, type ZStream } from "pako";
import { fault } from "../faults.ts";

/** Deflate expands at most 1,032 times, so no more than 4 MiB is inflated before the limits are looked at again. */
export const INFLATED_AT_ONCE = 2 ** 12;

/** Inflates gzip, or zlib, piece by piece. Files that were joined are members of one, and zeros may pad each member. */
export class Gunzip {
  #member?: Inflate;
  #stream?: ZStream;

  push(piece: Uint8Array): Uint8Array[] {
    const inflated: Uint8Array[] = [];
    let rest = piece;
    while (rest.length > 0) {
      const start = this.#member ? 0 : rest.findIndex(Boolean);
      if (start < 0) break;
      const member = this.#member ?? new Inflate();
      member.onStart = (stream) => (this.#stream = stream);
      member.onData = (bytes) => inflated.push(bytes);
      if (!member.push(rest.subarray(start))) throw fault("badGzip");
      rest = rest.subarray(rest.length - (this.#stream?.avail_in ?? 0));
      this.#member = member.ended ? undefined : member;
    }
    return inflated;
  }

  end(): void {
    if (this.#member) throw fault("badGzip");
  }
}

/** Gives nothing if the bytes inflate to more than `most`. */
export function inflated(bytes: Uint8Array, most: number): Uint8Array | undefined {
  const gunzip = new Gunzip();
  const pieces: Uint8Array[] = [];
  let length = 0;
  for (let at = 0; at < bytes.length && length <= most; at += INFLATED_AT_ONCE) {
    for (const piece of gunzip.push(bytes.subarray(at, at + INFLATED_AT_ONCE))) {
      pieces.push(piece);
      length += piece.length;
    }
  }
  if (length > most) return undefined;
  gunzip.end();
  return joined(pieces);
}

export function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
