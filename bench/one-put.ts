// The least that a function which stores something can do with the SDK.

import { PutObjectCommand, S3Client } from "@aws-sdk/client-s3";

const client = new S3Client({ forcePathStyle: true });

export async function handler({ body }: { body: string }): Promise<void> {
  await client.send(
    new PutObjectCommand({ Bucket: process.env.BUCKET, Key: `reference/${Math.random()}`, Body: body }),
  );
}
