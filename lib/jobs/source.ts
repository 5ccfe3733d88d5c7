// A source is a file under inbox/ or batch/, or the body of a long request, whose key is `api/<id>`.

import { checkDeadline } from "../errors.ts";
import { isAnswerFile, notBoards } from "../judge/tests.ts";
import { LIMITS } from "../limits.ts";
import { refusal } from "../read/entry.ts";
import { readStream } from "../read/reader.ts";
import type { RecordOptions } from "../records.ts";
import type { Opened } from "../store/store.ts";
import { Boards } from "./slices/boards.ts";

export interface SourceFile {
  key: string;
  size: number;
  /** Given only when it is fresh from a listing. An event's may be long out of date. */
  etag?: string;
}

/** One content of a source. */
export interface Version {
  key: string;
  etag: string;
}

/** A source that is too much for one turn, with all its boards counted and weighed. */
export interface Long extends Version {
  boards: number;
  weight: number;
  /** The rounds that have ended with some of its slices missing. */
  tries?: number;
}

export type Request = Pick<RecordOptions, "puzzle" | "explain" | "formEncoded">;

export const requestKey = (id: string): string => `api/${id}`;

export const isRequest = (key: string): boolean => key.startsWith("api/");

/** The key of the object that holds the source's bytes. */
export const bodyKey = (key: string): string => (isRequest(key) ? `state/${key}` : key);

export const resultKey = (key: string): string => `results/${key}.jsonl`;

export const requestMetadata = (request: Request): Record<string, string> => ({
  request: encodeURIComponent(JSON.stringify(request)),
});

/** The folder that holds a file names its puzzle. */
export function boardsOf(key: string, { size, body, metadata }: Opened, deadline: number): Boards {
  if (isAnswerFile(key)) return new Boards([[refusal(notBoards())]], {});
  const [, folder, ...below] = key.split("/");
  const options: RecordOptions = isRequest(key)
    ? { ...JSON.parse(decodeURIComponent(metadata.request)), mostBytes: LIMITS.requestBytes }
    : { puzzle: below.length > 0 ? folder : undefined };
  return new Boards(readStream(inTime(body, deadline), { ...options, size }), options);
}

/** A long stretch of input may hold no board, so time is checked between chunks too. */
async function* inTime(chunks: Opened["body"], deadline: number): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    checkDeadline(deadline);
    yield chunk;
  }
}
