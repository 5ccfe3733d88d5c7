import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type $Command,
  AbortMultipartUploadCommand,
  type CompletedPart,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  type GetObjectCommandOutput,
  HeadObjectCommand,
  type HeadObjectOutput,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
  type S3ClientResolvedConfig,
  type S3ServiceException,
  type ServiceInputTypes,
  type ServiceOutputTypes,
  UploadPartCommand,
} from "@aws-sdk/client-s3";
import { MiB } from "../limits.ts";
import { CLIENT_SETTINGS, isSlowDown, setting } from "./aws.ts";
import {
  type Body,
  bareEtag,
  checkKeyLength,
  decodeKey,
  type Listed,
  type Opened,
  type PutOptions,
  type Stat,
  type Store,
  type Text,
} from "./store.ts";

/** The least that S3 takes. Its 10,000 parts hold far more than the limit on records. */
const PART_BYTES = 5 * MiB;
const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 4000;
const ABORT_MS = 3000;

let shared: S3Client | undefined;

/** The bucket in `BUCKET`, through one client that stays warm between invocations. */
export function openS3(signal: AbortSignal): Store {
  shared ??= new S3Client({ ...CLIENT_SETTINGS, forcePathStyle: process.env.AWS_ENDPOINT_URL !== undefined });
  return new S3Store(shared, setting("BUCKET"), signal);
}

export class S3Store implements Store {
  slowDowns = 0;
  readonly #client: S3Client;
  readonly #bucket: string;
  readonly #signal: AbortSignal;

  constructor(client: S3Client, bucket: string, signal: AbortSignal) {
    this.#client = client;
    this.#bucket = bucket;
    this.#signal = signal;
  }

  async head(key: string): Promise<Stat | undefined> {
    const reply = await this.#send(new HeadObjectCommand(this.#object(key))).catch(unlessMissing);
    return reply && statOf(key, reply);
  }

  async get(key: string): Promise<Opened | undefined> {
    const reply = await this.#send(new GetObjectCommand(this.#object(key))).catch(unlessMissing);
    if (!reply) return undefined;
    const stat = statOf(key, reply);
    let stream = streamOf(reply);
    const reopen = async (from: number): Promise<Readable> => {
      const rest = { ...this.#object(key), Range: `bytes=${from}-`, IfMatch: reply.ETag };
      stream = streamOf(await this.#send(new GetObjectCommand(rest)));
      return stream;
    };
    return { ...stat, body: resuming(stream, stat.size, reopen), close: () => stream.destroy() };
  }

  async remove(key: string): Promise<void> {
    await this.#send(new DeleteObjectCommand(this.#object(key)));
  }

  async put(key: string, body: Body, options: PutOptions): Promise<boolean> {
    const { contentType, metadata, replaces } = options;
    const object = { ...this.#object(key), ContentType: contentType, Metadata: metadata };
    const condition = conditionFor(replaces);
    let upload: { Bucket: string; Key: string; UploadId: string | undefined } | undefined;
    const Parts: CompletedPart[] = [];
    const isWhole = typeof body === "string" || body instanceof Uint8Array;
    try {
      for await (const { Body, isLast } of isWhole ? [{ Body: body, isLast: true }] : partsOf(body)) {
        if (isLast && !upload) {
          await this.#send(new PutObjectCommand({ ...object, ...condition, Body }));
          return true;
        }
        if (!upload) {
          const create = new CreateMultipartUploadCommand({ ...object, ChecksumAlgorithm: "CRC32" });
          upload = { ...this.#object(key), UploadId: (await this.#send(create)).UploadId };
        }
        const PartNumber = Parts.length + 1;
        const part = new UploadPartCommand({ ...upload, PartNumber, Body, ChecksumAlgorithm: "CRC32" });
        const { ETag, ChecksumCRC32 } = await this.#send(part);
        Parts.push({ PartNumber, ETag, ChecksumCRC32 });
      }
      const complete = { ...this.#object(key), UploadId: upload?.UploadId, ...condition, MultipartUpload: { Parts } };
      await this.#send(new CompleteMultipartUploadCommand(complete));
      return true;
    } catch (error) {
      if (upload) await this.#abort(key, upload.UploadId);
      if (failedCondition(error)) return false;
      throw error;
    }
  }

  async *list(prefix: string, after?: string): AsyncGenerator<Listed> {
    let ContinuationToken: string | undefined;
    do {
      // XML cannot carry every character that a key may hold, so keys are asked for encoded.
      const query = { Bucket: this.#bucket, Prefix: prefix, ContinuationToken, EncodingType: "url" as const };
      const page = await this.#send(new ListObjectsV2Command({ ...query, StartAfter: after || undefined }));
      for (const { Key = "", ETag, Size = 0 } of page.Contents ?? []) {
        yield { key: page.EncodingType === "url" ? decodeKey(Key) : Key, etag: bareEtag(ETag), size: Size };
      }
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }

  /** While S3 scales, it may answer SlowDown for minutes. Each call then waits longer and longer, but never gives up. */
  async #send<Input extends ServiceInputTypes, Output extends ServiceOutputTypes>(
    command: $Command<Input, Output, S3ClientResolvedConfig, ServiceInputTypes, ServiceOutputTypes>,
  ): Promise<Output> {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      try {
        return await this.#client.send(command, { abortSignal: this.#signal });
      } catch (error) {
        if (!isSlowDown(error)) throw error;
        this.slowDowns++;
        await sleep(wait * (1 - Math.random() / 2), undefined, { signal: this.#signal });
      }
    }
  }

  #object(key: string): { Bucket: string; Key: string } {
    checkKeyLength(key);
    return { Bucket: this.#bucket, Key: key };
  }

  /**
   * It has its own time, as the invocation's may be what ran out. If it fails, the bucket's lifecycle rule cleans
   * up.
   */
  async #abort(key: string, UploadId: string | undefined): Promise<void> {
    const abort = new AbortMultipartUploadCommand({ ...this.#object(key), UploadId });
    await this.#client.send(abort, { abortSignal: AbortSignal.timeout(ABORT_MS) }).catch(() => {});
  }
}

/** An error that comes before reading starts is kept by the stream, and thrown to the reader. */
const streamOf = ({ Body }: GetObjectCommandOutput): Readable => (Body as Readable).on("error", () => {});

/**
 * A body that waits while its boards are solved loses its connection. It is taken up where it broke off. A second
 * break with nothing read in between is a fault.
 */
async function* resuming(
  first: Readable,
  size: number,
  reopen: (from: number) => Promise<Readable>,
): AsyncGenerator<Uint8Array> {
  let read = 0;
  for (let stream = first, reopenedAt = -1; ; stream = await reopen(read)) {
    try {
      for await (const chunk of stream) {
        read += chunk.length;
        yield chunk;
      }
      return;
    } catch (error) {
      if (read === size) return;
      if (read === reopenedAt) throw error;
      reopenedAt = read;
    }
  }
}

/**
 * Every part is a view of one buffer, good until the next is asked for: new buffers would pile up between collections.
 * A full part is given only once more text has come, so the last is empty only for an empty body.
 */
async function* partsOf(texts: Text): AsyncGenerator<{ Body: Buffer; isLast: boolean }> {
  let buffer = Buffer.alloc(0);
  let size = 0;
  for await (const text of texts) {
    if (size >= PART_BYTES && text !== "") {
      yield { Body: buffer.subarray(0, size), isLast: false };
      size = 0;
    }
    const needed = size + Buffer.byteLength(text);
    if (needed > buffer.length) buffer = Buffer.concat([buffer], Math.ceil(1.5 * needed));
    size += buffer.write(text, size);
  }
  yield { Body: buffer.subarray(0, size), isLast: true };
}

const statOf = (key: string, { ETag, ContentLength = 0, Metadata = {} }: HeadObjectOutput): Stat => ({
  key,
  etag: bareEtag(ETag),
  size: ContentLength,
  metadata: Metadata,
});

/** A 403 is never read as "absent": S3 also gives it for an object that exists. */
function unlessMissing(error: Error): undefined {
  if (error.name !== "NoSuchKey" && error.name !== "NotFound") throw error;
}

/**
 * The 404s mean that what was to be replaced or completed is gone. A 409 is not among these: its rival may
 * fail too, so it is thrown like any passing fault.
 */
function failedCondition(error: unknown): boolean {
  const { name, $metadata } = error as Partial<S3ServiceException>;
  return $metadata?.httpStatusCode === 412 || name === "NoSuchKey" || name === "NoSuchUpload";
}

function conditionFor(replaces: string | null | undefined): { IfNoneMatch?: string; IfMatch?: string } {
  if (replaces === null) return { IfNoneMatch: "*" };
  return replaces ? { IfMatch: `"${replaces}"` } : {};
}
