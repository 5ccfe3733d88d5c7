// Results and errors, to HTTP replies.

import { BoardError, type ErrorCode, type Fault } from "../errors.ts";
import { isUnderway } from "../jobs/progress.ts";
import { type Accepted, StorageDown, type Stored } from "../jobs/request.ts";

export interface Reply {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
}

export const HTTP_CODES = ["forbidden", "not-found", "unavailable", "internal"] as const;

/** Lambda stops at 6 MB of reply, counted after the body has been escaped as a JSON string. */
export const MOST_REPLY_BYTES = 5_990_000;

const TITLES: Record<number, string> = {
  403: "Forbidden",
  404: "Not Found",
  413: "Content Too Large",
  422: "Unprocessable Content",
  500: "Internal Server Error",
  503: "Service Unavailable",
};
const STATUSES: Partial<Record<ErrorCode, number>> = { "unknown-puzzle": 404, "too-large": 413, "timed-out": 503 };
const RETRY_AFTER = "2";
const PROBLEM = "application/problem+json";

export const reply = (statusCode: number, contentType: string, body: string): Reply => ({
  statusCode,
  headers: { "content-type": contentType, "x-content-type-options": "nosniff" },
  body,
});

export const json = (value: unknown): Reply => reply(200, "application/json", JSON.stringify(value));

export const fits = (body: string): boolean =>
  6 * body.length <= MOST_REPLY_BYTES || Buffer.byteLength(JSON.stringify(body)) <= MOST_REPLY_BYTES;

type Cause = Omit<Fault, "code"> & { code: ErrorCode | (typeof HTTP_CODES)[number] };

const problemOf = (status: number, { code, message, line, at }: Cause): object => ({
  type: "about:blank",
  title: TITLES[status],
  status,
  code,
  detail: message,
  line,
  at,
});

export const problem = (status: number, cause: Cause): Reply =>
  reply(status, PROBLEM, JSON.stringify(problemOf(status, cause)));

export const notFound = (message: string): Reply => problem(404, { code: "not-found", message });

/** Only our own messages are shown. */
export function failure(error: unknown): Reply {
  if (error instanceof BoardError) return problem(STATUSES[error.code] ?? 422, error);
  if (error instanceof StorageDown) {
    return problem(503, { code: "unavailable", message: "Storage cannot be reached. Send the same request again." });
  }
  return problem(500, { code: "internal", message: "Something went wrong on our side." });
}

export const replyWith = (found: Stored | Accepted): Reply =>
  "summary" in found ? storedReply(found) : acceptedReply(found);

function acceptedReply({ id, progress }: Accepted): Reply {
  if (!isUnderway(progress)) {
    const message = "The work stopped before it was done. Send the same request again: finished boards are kept.";
    return problem(503, { code: "unavailable", message });
  }
  const { done, boards } = progress;
  const { headers, body } = json({ id, progress: { done, boards } });
  return { statusCode: 202, headers: { ...headers, location: `/results/${id}`, "retry-after": RETRY_AFTER }, body };
}

/** The records are already JSON, so they are spliced in, not parsed and written again. */
function storedReply({ id, key, summary, records }: Stored): Reply {
  const [status, type] = summary.solved > 0 ? [200, "application/json"] : [422, PROBLEM];
  const cause = status === 422 && (records ? JSON.parse(records.slice(0, records.indexOf("\n"))).error : NONE_SOLVED);
  const head = { ...(cause && problemOf(status, cause)), id, key, summary };
  const whole =
    records && `${JSON.stringify(head).slice(0, -1)},"results":[${records.trimEnd().replaceAll("\n", ",")}]}`;
  if (whole && fits(whole)) return reply(status, type, whole);
  const omitted = `The results are too large for a reply. Read them from the bucket, at ${key}.`;
  return reply(status, type, JSON.stringify({ ...head, ...(cause && problemOf(status, NONE_SOLVED)), omitted }));
}

const NONE_SOLVED: Cause = { code: "no-board", message: "No board in the body could be solved." };
