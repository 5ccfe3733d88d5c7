import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

const LONGEST_MARK = 3;

/** Bytes to text, in pieces. The byte-order mark names the encoding, so the first three bytes are awaited. */
export class Decoder {
  #decoder?: TextDecoder;
  #start = new Uint8Array();

  decode(chunk: Uint8Array, hasMore: boolean): string {
    if (this.#decoder) return decodeWith(this.#decoder, chunk, hasMore);
    const start = this.#start.length > 0 ? concat(this.#start, chunk) : chunk;
    if (hasMore && start.length < LONGEST_MARK) {
      this.#start = start.slice();
      return "";
    }
    this.#decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8", { ignoreBOM: true });
    return decodeWith(this.#decoder, start, hasMore).replace(/^\uFEFF/, "");
  }
}

/**
 * UTF-8 that ends in ASCII ends in a whole character, and decodes several times as fast when it is said to be
 * complete.
 */
function decodeWith(decoder: TextDecoder, chunk: Uint8Array, hasMore: boolean): string {
  const isWhole = decoder.encoding === "utf-8" && chunk[chunk.length - 1] < 0x80;
  return decoder.decode(chunk, { stream: hasMore && !isWhole });
}

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
