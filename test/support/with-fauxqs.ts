import { buildApp } from "fauxqs";

export default async function ({ provide }) {
  const app = buildApp({ logger: false });
  provide("s3", { endpoint: await app.listen({ host: "127.0.0.1", port: 0 }), isMinio: false });
  return () => app.close();
}
