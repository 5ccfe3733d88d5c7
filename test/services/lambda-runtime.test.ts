import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, inject, it, onTestFinished } from "vitest";
import { run } from "../support/cli.ts";
import { sample } from "../support/events.ts";
import { TEXT, temporaryFolder } from "../support/fixtures.ts";
import { freePort, until } from "../support/net.ts";
import { awsEnvironment, Bucket } from "../support/s3.ts";

const TEMPLATE = ".serverless/cloudformation-template-update-stack.json";

it.each([
  ["api", "Api"],
  ["upload", "Upload"],
  ["batch", "Batch"],
])("the packaged %s zip answers under the official runtime client", async (name, logical) => {
  const bucket = await Bucket.create(inject("s3").endpoint);
  for (const folder of ["inbox", "batch"]) await bucket.put(`${folder}/blocks/level 3.txt`, TEXT);
  const task = temporaryFolder();
  expect((await run("unzip", [path.resolve(`.serverless/${name}.zip`), "-d", task])).status).toBe(0);
  const { Handler } = JSON.parse(fs.readFileSync(TEMPLATE, "utf8")).Resources[`${logical}LambdaFunction`].Properties;

  const [address, runtimeApi] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const args = [
    "--runtime-interface-emulator-address",
    address,
    "--runtime-api-address",
    runtimeApi,
    "aws-lambda-ric",
    Handler,
  ];
  const env = {
    PATH: process.env.PATH,
    ...awsEnvironment(bucket.endpoint),
    BUCKET: bucket.name,
    LAMBDA_TASK_ROOT: task,
  };
  const emulator = spawn("aws-lambda-rie", args, { cwd: task, env, stdio: "ignore" });
  onTestFinished(() => void emulator.kill());

  const invoke = () =>
    fetch(`http://${address}/2015-03-31/functions/function/invocations`, {
      method: "POST",
      body: JSON.stringify(sample(name)),
    });
  const reply = await (await until(() => invoke().catch(() => undefined))).text();
  expect(reply).not.toContain("errorType");
  const [key] = await bucket.keys("results/");
  expect(await bucket.json(key)).toMatchObject({ answer: 14 });
});
