import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "vitest";
import { serverless } from "./cli.ts";

export const BATCH_ARN = "arn:aws:lambda:us-east-1:123456789012:function:batch";

/** It clears `.serverless/`, even though it writes elsewhere. */
export async function packaged(...params) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsolve-stack-"));
  const args = ["package", "--package", folder, ...params.flatMap((param) => ["--param", param])];
  expect(await serverless(args)).toMatchObject({ status: 0 });
  const resources = resourcesIn(folder);
  fs.rmSync(folder, { recursive: true });
  return resources;
}

/** Reads each !Sub as its text. */
export function resourcesIn(folder) {
  const template = fs.readFileSync(path.join(folder, "cloudformation-template-update-stack.json"), "utf8");
  return JSON.parse(template, (_, value) => value?.["Fn::Sub"]?.replace(/[${}]/g, "") ?? value).Resources;
}

/** The state machine, as CloudFormation would fill it in. */
export const definitionOf = ({ StateMachine }) =>
  JSON.parse(JSON.stringify(StateMachine.Properties.Definition), (_, value) =>
    value["Fn::GetAtt"] ? BATCH_ARN : value,
  );
