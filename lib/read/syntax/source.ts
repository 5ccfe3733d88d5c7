// Bytes to text. The first of them decide whether they are gzip, and then whether they are a workbook.

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { LIMITS } from "../../limits.ts";
import { fault } from "../faults.ts";
import { Gunzip, INFLATED_AT_ONCE } from "./gzip.ts";

/** Larger strings leave the young generation of the heap. */
const DECODED_AT_ONCE = 2 ** 16;
const SIGNATURE_BYTES = 4;
const SIGNATURES = { gzip: [0x1f, 0x8b], zip: [0x50, 0x4b, 3, 4], xls: [0xd0, 0xcf, 0x11, 0xe0] };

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
  #gzip?: Gunzip;
  #decoder?: TextDecoder;

  constructor({ size = 0, mostBytes = LIMITS.fileBytes }: { size?: number; mostBytes?: number }) {
    if (size > mostBytes) throw fault("largeFile", { bytes: mostBytes });
    this.limit = mostBytes;
  }

  *push(chunk: Uint8Array, isLast = false): Generator<string> {
    const bytes = this.#start?.length ? new Uint8Array([...this.#start, ...chunk]) : chunk;
    if (this.#start && startsAs("gzip", bytes)) this.#gzip = new Gunzip();
    this.#start &&= bytes.length < SIGNATURE_BYTES && !isLast ? [...bytes] : undefined;
    const step = this.#gzip ? INFLATED_AT_ONCE : DECODED_AT_ONCE;
    for (let at = 0; at < bytes.length && !this.#start; at += step) {
      const piece = bytes.subarray(at, at + step);
      for (const inflated of this.#gzip?.push(piece) ?? [piece]) yield this.#decoded(inflated);
    }
  }

  end(): string {
    const rest = [...this.push(new Uint8Array(), true)].join("");
    this.#gzip?.end();
    return rest + (this.#decoder?.decode() ?? "");
  }

  #decoded(piece: Uint8Array): string {
    if (this.bytes === 0 && startsAs("xls", piece)) throw fault("oldWorkbook");
    if (this.bytes === 0 && startsAs("zip", piece)) {
      this.zip = [];
      this.limit = Math.min(this.limit, LIMITS.documentBytes);
    }
    this.bytes += piece.length;
    if (this.bytes > this.limit) throw fault(this.#gzip ? "largeInflatedFile" : "largeFile", { bytes: this.limit });
    this.zip?.push(new Uint8Array(piece));
    if (this.zip) return "";
    this.#decoder ??= decoderFor(piece);
    // UTF-8 that ends in ASCII ends in a whole character, and decodes several times as fast when it is said to.
    const isWhole = this.#decoder.encoding === "utf-8" && piece[piece.length - 1] < 0x80;
    return this.#decoder.decode(piece, { stream: !isWhole });
  }
}
