// Bytes to text. The first of them decide whether they are gzip, and then whether they are a workbook.

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { Inflate } from "pako";
import { tooLarge, unreadable } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { ReadOptions } from "./reader.ts";

/** Deflate expands at most 1,032 times, so no more than 4 MiB is inflated before the limits are looked at again. */
export const INFLATED_AT_ONCE = 2 ** 12;
/** Larger strings leave the young generation of the heap. */
const DECODED_AT_ONCE = 2 ** 16;
const SIGNATURE_BYTES = 4;
const SIGNATURES = { gzip: [0x1f, 0x8b], zip: [0x50, 0x4b, 3, 4], xls: [0xd0, 0xcf, 0x11, 0xe0] };
const OLD_WORKBOOK = "This is an .xls workbook, or one with a password. Save it as .xlsx with none, or as CSV.";
const BAD_GZIP = "The gzip data is damaged or cut off. Compress the file again, or give it uncompressed.";

const startsAs = (format: keyof typeof SIGNATURES, bytes: Uint8Array): boolean =>
  SIGNATURES[format].every((byte, i) => bytes[i] === byte);

/** The byte-order mark names the encoding. */
export const decoderFor = (start: Uint8Array): TextDecoder => new TextDecoder(getBOMEncoding(start) ?? "utf-8");

/** Push chunks of any size, then end; both give pieces of text. Throws when the input as a whole cannot be read. */
export class Source {
  /** The pieces of a zip archive, which gives no text. */
  zip?: Uint8Array<ArrayBuffer>[];
  /** How many bytes have come, once inflated, and how many may. */
  bytes = 0;
  limit: number;
  /** The first bytes, until there are enough for a signature. */
  #start: number[] | undefined = [];
  #gzip?: Inflate;
  #decoder?: TextDecoder;

  constructor({ size = 0, mostBytes = LIMITS.fileBytes }: ReadOptions) {
    if (size > mostBytes) throw tooLarge("The file is", mostBytes);
    this.limit = mostBytes;
  }

  *push(chunk: Uint8Array, isLast = false): Generator<string> {
    const bytes = this.#start?.length ? new Uint8Array([...this.#start, ...chunk]) : chunk;
    if (this.#start && startsAs("gzip", bytes)) this.#gzip = new Inflate();
    this.#start &&= bytes.length < SIGNATURE_BYTES && !isLast ? [...bytes] : undefined;
    const step = this.#gzip ? INFLATED_AT_ONCE : DECODED_AT_ONCE;
    for (let at = 0; at < bytes.length && !this.#start; at += step) {
      for (const piece of this.#inflated(bytes.subarray(at, at + step))) yield this.#decoded(piece);
    }
  }

  end(): string {
    const rest = [...this.push(new Uint8Array(), true)].join("");
    if (this.#gzip?.ended === false) throw unreadable(BAD_GZIP);
    return rest + (this.#decoder?.decode() ?? "");
  }

  /** Files that were joined with `cat` are members of one, and zeros may pad the last. */
  #inflated(piece: Uint8Array): Uint8Array[] {
    if (!this.#gzip) return [piece];
    if (this.#gzip.ended && piece.some(Boolean)) this.#gzip = new Inflate();
    const pieces: Uint8Array[] = [];
    this.#gzip.onData = (bytes) => pieces.push(bytes);
    if (!this.#gzip.push(piece)) throw unreadable(BAD_GZIP);
    return pieces;
  }

  #decoded(piece: Uint8Array): string {
    if (this.bytes === 0 && startsAs("xls", piece)) throw unreadable(OLD_WORKBOOK);
    if (this.bytes === 0 && startsAs("zip", piece)) {
      this.zip = [];
      this.limit = Math.min(this.limit, LIMITS.documentBytes);
    }
    this.bytes += piece.length;
    if (this.bytes > this.limit) throw tooLarge(this.#gzip ? "Inflated, the file is" : "The file is", this.limit);
    this.zip?.push(new Uint8Array(piece));
    if (this.zip) return "";
    this.#decoder ??= decoderFor(piece);
    // UTF-8 that ends in ASCII ends in a whole character, and decodes several times as fast when it is said to.
    const isWhole = this.#decoder.encoding === "utf-8" && piece[piece.length - 1] < 0x80;
    return this.#decoder.decode(piece, { stream: !isWhole });
  }
}
