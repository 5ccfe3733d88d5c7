// The commands of docs/deploying.md, as they stand there.

import fs from "node:fs";
import { json, text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { run } from "../support/cli.ts";
import { scheduledEvent, uploadEvent } from "../support/events.ts";
import { TEXT, temporaryFolder, write } from "../support/fixtures.ts";
import { listen, until } from "../support/net.ts";
import { deploy } from "../support/stack.ts";

const BLOCKS = [...fs.readFileSync("docs/deploying.md", "utf8").matchAll(/^```\w+\n(.*?)^```/gms)].map(
  ([, block]) => block,
);
const blockWith = (words) => BLOCKS.find((block) => block.includes(words));

function shell(settings) {
  const cwd = temporaryFolder();
  const env = { ...process.env, HOME: cwd, AWS_PAGER: "", PYTHONWARNINGS: "ignore", ...settings };
  return Object.assign((script) => run("bash", ["-c", script], { cwd, env }), { cwd });
}

/** Credentials that MinIO holds to the guide's policy, less the statement about the API, which it does not know. */
async function userOf(bucket) {
  const policy = JSON.parse(blockWith("execute-api:Invoke").replaceAll("BUCKET", bucket.name));
  policy.Statement = policy.Statement.filter(({ Action }) => Action.startsWith("s3:"));
  const role = "--role-arn arn:aws:iam::123456789012:role/user --role-session-name user";
  const { stdout, stderr } = await shell({ POLICY: JSON.stringify(policy) })(
    `aws sts assume-role ${role} --policy "$POLICY"`,
  );
  expect(stderr).toBe("");
  const { AccessKeyId, SecretAccessKey, SessionToken } = JSON.parse(stdout).Credentials;
  return { AWS_ACCESS_KEY_ID: AccessKeyId, AWS_SECRET_ACCESS_KEY: SecretAccessKey, AWS_SESSION_TOKEN: SessionToken };
}

it("uploads a file, waits for that upload's result and finds the last report, under the guide's policy", async () => {
  const { bucket, start } = await deploy();
  const user = shell({ ...(await userOf(bucket)), BUCKET: bucket.name });
  const [upload, key] = [start("upload"), "inbox/blocks/board.txt"];
  for (const [board, answer] of [
    [TEXT, 14],
    ["AA\nAA\n", 4],
  ]) {
    write(user.cwd, "board.txt", board);
    const waiting = user(blockWith("put-object"));
    await until(async () => (await bucket.text(key)) === board);
    // Long enough for the loop to have seen no result, or the last one.
    await user("aws s3 ls; aws s3 ls; aws s3 ls");
    await upload.invoke(uploadEvent(key));
    expect(JSON.parse((await waiting).stdout)).toMatchObject({ answer });
  }

  await start("batch").invoke(scheduledEvent(2));
  const { stdout, status } = await user(`set -e\n${blockWith("latest.json")}`);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/"run": "20270102T030000Z".* 20270102T030000Z\.json/s)]);
  expect((await user('aws s3 cp board.txt "s3://$BUCKET/results/forged"')).stderr).toContain("AccessDenied");
});

it("replays each failed event, and stops at an empty queue", async () => {
  const requestPayload = uploadEvent("inbox/blocks/level 3.txt");
  const Body = JSON.stringify({ requestContext: { functionArn: "upload" }, requestPayload });
  const queue = ["first", "second"].map((ReceiptHandle) => ({ ReceiptHandle, Body }));
  const replayed = [];
  // The parts of SQS, whose calls have a target, and of Lambda.
  const aws = await listen(async (request, response) => {
    const action = request.headers["x-amz-target"];
    if (!action) replayed.push(await json(request));
    else if (action.endsWith("DeleteMessage") && (await text(request)).includes(queue[0].ReceiptHandle)) queue.shift();
    response.end(JSON.stringify(queue.length > 0 ? { Messages: queue.slice(0, 1) } : {}));
  });
  onTestFinished(aws.close);
  const { stderr } = await shell({ AWS_ENDPOINT_URL: aws.url, QUEUE: `${aws.url}/queue` })(
    blockWith("receive-message"),
  );
  expect([stderr, replayed, queue]).toEqual(["", [requestPayload, requestPayload], []]);
});
