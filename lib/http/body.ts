import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { type BoardError, unreadable } from "../errors.ts";
import { tooMuch } from "../jobs/request.ts";
import { LIMITS, MiB } from "../limits.ts";
import { inflated } from "../read/syntax/gzip.ts";

const bodyTooLarge = (): BoardError => tooMuch(`a body of ${LIMITS.requestBytes / MiB} MiB`);

/** Reading them as UTF-8 turns the signatures of gzip and zip into these, and leaves the NUL bytes of UTF-16. */
const isMangled = (body: string): boolean =>
  body.startsWith("\x1f\uFFFD") ||
  body.startsWith("PK\x03\x04") ||
  (body.startsWith("\uFFFD\uFFFD") && body.includes("\0"));

/** The gateway may leave `content-encoding: gzip` on a body that it has inflated, so the bytes decide. */
export function bodyOf({ body, isBase64Encoded }: APIGatewayProxyEventV2): Uint8Array {
  if (!isBase64Encoded && isMangled(body ?? "")) {
    const cause = "The body is gzip, a workbook or UTF-16, but its content type made the gateway read it as UTF-8.";
    throw unreadable(`${cause} Send it as application/octet-stream.`);
  }
  const bytes = Buffer.from(body ?? "", isBase64Encoded ? "base64" : "utf8");
  if (bytes.length > LIMITS.requestBytes) throw bodyTooLarge();
  const plain = bytes[0] === 0x1f && bytes[1] === 0x8b ? inflated(bytes, LIMITS.requestBytes) : bytes;
  if (!plain) throw bodyTooLarge();
  return plain;
}

export const isFormEncoded = ({ headers }: APIGatewayProxyEventV2): boolean =>
  /^application\/x-www-form-urlencoded/i.test(headers?.["content-type"] ?? "");
