import { gunzipSync } from "node:zlib";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { BoardError } from "../errors.ts";
import { tooMuch } from "../jobs/request.ts";
import { LIMITS, MiB } from "../limits.ts";

export const bodyTooLarge = (): BoardError => tooMuch(`a body of ${LIMITS.requestBytes / MiB} MiB`);

/** The gateway may leave `content-encoding: gzip` on a body that it has inflated, so the bytes decide. */
export function bodyOf({ body, isBase64Encoded }: APIGatewayProxyEventV2): Uint8Array {
  const bytes = Buffer.from(body ?? "", isBase64Encoded ? "base64" : "utf8");
  if (bytes.length > LIMITS.requestBytes) throw bodyTooLarge();
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.requestBytes });
  } catch (error) {
    if (error instanceof RangeError) throw bodyTooLarge();
    throw new BoardError("unreadable", "The gzip body is damaged or cut off. Send it again, or send it uncompressed.");
  }
}

export const isFormEncoded = ({ headers }: APIGatewayProxyEventV2): boolean =>
  /^application\/x-www-form-urlencoded/i.test(headers?.["content-type"] ?? "");
