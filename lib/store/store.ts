export interface Listed {
  key: string;
  /** Without quotes. It changes whenever the content does. */
  etag: string;
  size: number;
  /** Set for what a folder holds but cannot give, such as a file whose name can be no key. */
  fault?: string;
}

export interface Stat extends Listed {
  metadata: Record<string, string>;
}

export interface Opened extends Stat {
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** Must be called, whether or not the body was read: an unread body holds a connection. */
  close(): void;
}

/** Text in pieces. */
export type Text = AsyncIterable<string> | string[];

export type Body = string | Uint8Array | Text;

export interface PutOptions {
  contentType: string;
  /** ASCII only. */
  metadata?: Record<string, string>;
  /** Write only in place of the object with this ETag or, for `null`, only where there is none. */
  replaces?: string | null;
}

/** A bucket. A missing object is `undefined`; any other trouble throws. */
export interface Store {
  head(key: string): Promise<Stat | undefined>;
  get(key: string): Promise<Opened | undefined>;
  /** Stores all of the body or none of it. Gives `false` when `replaces` does not hold. */
  put(key: string, body: Body, options: PutOptions): Promise<boolean>;
  /** A missing object is no error. */
  remove(key: string): Promise<void>;
  /** In the order of `compareKeys`. */
  list(prefix: string, after?: string): AsyncIterable<Listed>;
  /** How often the store has been told to slow down. Its calls wait and go on, for as long as they have time. */
  readonly slowDowns?: number;
}

/** Gives a store whose calls stop at the signal. */
export type OpenStore = (signal: AbortSignal) => Store;

export const JSON_LINES = "application/x-ndjson";

export const AS_JSON = { contentType: "application/json" };

/** S3 sorts keys by their bytes. */
export const compareKeys = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

const LONGEST_KEY = 1024;

/** No object can have this key, so trying again will not help. */
export class UnusableKey extends Error {
  override name = "UnusableKey";
}

export function checkKeyLength(key: string): void {
  if (Buffer.byteLength(key) > LONGEST_KEY) {
    throw new UnusableKey(`The result's key would be longer than ${LONGEST_KEY} bytes. Give the file a shorter name.`);
  }
}

export async function textOf(object: Opened): Promise<string> {
  const chunks: Uint8Array[] = [];
  try {
    for await (const chunk of object.body) chunks.push(chunk);
  } finally {
    object.close();
  }
  return Buffer.concat(chunks).toString();
}

export async function getJson<T>(store: Store, key: string): Promise<T | undefined> {
  const object = await store.get(key);
  return object && JSON.parse(await textOf(object));
}

/** JSON of our own that is about to be replaced, and the condition that it is still the one that was seen. */
export async function lookAt<T>(store: Store, key: string): Promise<{ stored?: T; replaces: string | null }> {
  const object = await store.get(key);
  const stored = object && (await textOf(object).then(JSON.parse).catch(unlessDamaged));
  return { stored, replaces: object?.etag ?? null };
}

/** For JSON of our own, which is made again when it cannot be parsed. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof SyntaxError)) throw error;
}

/** Events give an ETag bare, and the API in quotes. */
export const bareEtag = (etag = ""): string => etag.replaceAll('"', "");

/** Events and listings give keys form-encoded. */
export const decodeKey = (key: string): string => decodeURIComponent(key.replaceAll("+", " "));
