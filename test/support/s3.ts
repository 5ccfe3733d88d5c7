import { randomUUID } from "node:crypto";

import {
  CreateBucketCommand,
  DeleteObjectCommand,
  ListMultipartUploadsCommand,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { S3Store } from "../../lib/store/s3.ts";
import { getJson, type Store, textOf } from "../../lib/store/store.ts";

export const CREDENTIALS = { accessKeyId: "dummy-key", secretAccessKey: "dummy-secret" };

export const awsEnvironment = (endpoint: string): Record<string, string> => ({
  AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
  AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
  AWS_REGION: "us-east-1",
  AWS_ENDPOINT_URL: endpoint,
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  SLS_TELEMETRY_DISABLED: "1",
  SLS_NOTIFICATIONS_MODE: "off",
});

export const clientFor = (endpoint: string): S3Client =>
  new S3Client({ endpoint, region: "us-east-1", credentials: CREDENTIALS, forcePathStyle: true });

/** A new bucket, as its owner uses it. */
export class Bucket {
  readonly name = `test-${randomUUID()}`;
  readonly endpoint: string;
  readonly client: S3Client;
  readonly store: Store;

  private constructor(endpoint: string) {
    this.endpoint = endpoint;
    this.client = clientFor(endpoint);
    this.store = new S3Store(this.client, this.name, undefined as never);
  }

  static async create(endpoint: string): Promise<Bucket> {
    const bucket = new Bucket(endpoint);
    await bucket.client.send(new CreateBucketCommand({ Bucket: bucket.name }));
    return bucket;
  }

  async put(Key: string, Body: string | Uint8Array): Promise<void> {
    await this.client.send(
      new PutObjectCommand({ Bucket: this.name, Key, Body, ContentLength: Buffer.byteLength(Body) }),
    );
  }

  async putAll(files: [key: string, body: string][]): Promise<void> {
    for (let i = 0; i < files.length; i += 50)
      await Promise.all(files.slice(i, i + 50).map((file) => this.put(...file)));
  }

  async remove(Key: string): Promise<void> {
    await this.client.send(new DeleteObjectCommand({ Bucket: this.name, Key }));
  }

  async text(key: string): Promise<string | undefined> {
    const object = await this.store.get(key);
    return object && textOf(object);
  }

  json(key: string): Promise<unknown> {
    return getJson(this.store, key);
  }

  async records(source: string): Promise<{ answer?: unknown; error?: { code: string } }[] | undefined> {
    return (await this.text(`results/${source}.jsonl`))
      ?.trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  /** Each board's answer, or its error's code. */
  async answers(source: string): Promise<unknown[] | undefined> {
    return (await this.records(source))?.map(({ answer, error }) => error?.code ?? answer);
  }

  async keys(prefix: string): Promise<string[]> {
    const keys: string[] = [];
    for await (const { key } of this.store.list(prefix)) keys.push(key);
    return keys;
  }

  async openUploads(): Promise<number> {
    return (await this.client.send(new ListMultipartUploadsCommand({ Bucket: this.name }))).Uploads?.length ?? 0;
  }
}
