import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { serverless } from "../support/cli.ts";
import { TEXT, temporaryFolder } from "../support/fixtures.ts";
import { listen } from "../support/net.ts";
import { deploy } from "../support/stack.ts";

it.each([
  ["api", "results/api/"],
  ["upload", "results/inbox/"],
  ["batch", "reports/2"],
])("`serverless invoke local` takes events/%s.json", async (name, prefix) => {
  const { bucket } = await deploy();
  await bucket.put("inbox/blocks/level 3.txt", TEXT);
  const event = ["-f", name, "-p", `events/${name}.json`];
  const result = await serverless([
    "invoke",
    "local",
    ...event,
    "--region",
    "us-east-1",
    "-e",
    `BUCKET=${bucket.name}`,
  ]);
  expect([result.status, (await bucket.keys(prefix)).length], result.stdout + result.stderr).toEqual([0, 1]);
});

it.each([
  [["--stage", "Prod"], "lower-case"],
  [["--stage", "a".repeat(26), "--region", "ap-northeast-2"], "at most 25"],
  [["--param", "expireDays=soon"], "expireDays must be"],
  [["--param", "alarmOnBoards=on"], "true or false"],
])("refuses to package with %j", async (args, cause) => {
  const { status, stdout, stderr } = await serverless(["package", "--package", temporaryFolder(), ...args]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(cause)]);
});

it("`serverless deploy function` replaces the code, and leaves the role and the variables", async () => {
  const account = "123456789012";
  const Configuration = {
    Handler: "dist/api/index.handler",
    MemorySize: 1769,
    Timeout: 28,
    Role: `arn:aws:iam::${account}:role/gridsolve-dev-us-east-1-api`,
    Environment: { Variables: { BUCKET: "the-bucket" } },
    State: "Active",
    LastUpdateStatus: "Successful",
  };
  const identity = `<Account>${account}</Account><Arn>arn:aws:iam::${account}:root</Arn>`;
  const changes = [];
  // Lambda's part, and that of STS, which is the one POST.
  const aws = await listen(async (request, response) => {
    await text(request);
    if (request.method === "PUT") changes.push(request.url.split("/").at(-1));
    if (request.method !== "POST") return response.end(JSON.stringify({ Configuration }));
    response.end(
      `<GetCallerIdentityResponse><GetCallerIdentityResult>${identity}</GetCallerIdentityResult></GetCallerIdentityResponse>`,
    );
  });
  onTestFinished(aws.close);
  const env = { ...process.env, AWS_ENDPOINT_URL: aws.url };
  const { status, stdout, stderr } = await serverless(["deploy", "function", "-f", "api"], { env });
  expect([status, changes], stdout + stderr).toEqual([0, ["code"]]);
});
