import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { temporaryFolder, write } from "./fixtures.ts";
import { until } from "./net.ts";

export const MAIN = path.resolve("dist/cli/main.js");

export async function run(program, args, { input = "", ...options } = {}) {
  const child = spawn(program, args, options);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}

export async function succeed(program, args, options) {
  const { status, stdout, stderr } = await run(program, args, options);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

export const gridsolve = (args, options) => run(process.execPath, [MAIN, ...args], options);

export async function serve(dir, main = MAIN) {
  const child = spawn(process.execPath, [main, "serve", "--port", "0", "--dir", dir]);
  const exited = once(child, "exit");
  const server = { child, url: "", output: "", stop: () => (child.kill("SIGKILL") ? exited : undefined) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (server.output += data));
  onTestFinished(server.stop);
  server.url = await until(() => /curl (http:\S+?)\/solve/.exec(server.output)?.[1]);
  return server;
}

/** Runs `stress` on a solution from the fixtures, with one of its faults switched on. */
export function stress(file, fault, args = [], options = {}) {
  const source = fs.readFileSync(`test/fixtures/solutions/${file}`, "utf8").replace("FAULT", fault);
  return gridsolve(
    ["stress", path.parse(file).name, write(temporaryFolder(), `내 풀이 ${file}`, source), ...args],
    options,
  );
}

export const serverless = (args, options?) =>
  run(process.execPath, [fs.realpathSync("node_modules/.bin/serverless"), ...args], options);
