import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { freePort, until } from "./net.ts";
import { CREDENTIALS } from "./s3.ts";

/** Starts the `minio` on the PATH, on loopback, with an empty disk. */
export async function startMinio(
  settings: Record<string, string> = {},
): Promise<{ endpoint: string; stop(): Promise<void> }> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-minio-"));
  const [address, consoleAddress] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    MINIO_ROOT_USER: CREDENTIALS.accessKeyId,
    MINIO_ROOT_PASSWORD: CREDENTIALS.secretAccessKey,
    MINIO_UPDATE: "off",
    MINIO_BROWSER: "off",
    ...settings,
  };
  const args = [
    "server",
    path.join(folder, "data"),
    "--address",
    address,
    "--console-address",
    consoleAddress,
    "--quiet",
  ];
  const server = spawn("minio", args, { env, stdio: "ignore" });
  await once(server, "spawn");
  const endpoint = `http://${address}`;
  await until(() =>
    fetch(`${endpoint}/minio/health/cluster`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return {
    endpoint,
    async stop() {
      server.kill("SIGKILL");
      await once(server, "exit");
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
