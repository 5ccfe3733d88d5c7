import { startMinio } from "./minio.ts";

export default async function ({ provide }) {
  const { endpoint, stop } = await startMinio();
  provide("s3", { endpoint, isMinio: true });
  return stop;
}
