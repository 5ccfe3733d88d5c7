import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

const LONGEST_MARK = 3;

/** Bytes to text, in pieces. The byte-order mark names the encoding, so the first three bytes are awaited. */
export class Decoder {
  #decoder?: TextDecoder;
  #start: Uint8Array = new Uint8Array();

  decode(chunk: Uint8Array, stream: boolean): string {
    if (this.#decoder) return this.#decoder.decode(chunk, { stream });
    this.#start = this.#start.length > 0 ? concat(this.#start, chunk) : chunk;
    if (stream && this.#start.length < LONGEST_MARK) return "";
    this.#decoder = new TextDecoder(getBOMEncoding(this.#start) ?? "utf-8");
    return this.#decoder.decode(this.#start, { stream });
  }
}

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
