import validateMachine from "asl-validator";
import { beforeAll, expect, it } from "vitest";
import { execute } from "../cli/local/machine.ts";
import { ROUTES } from "../lib/handlers/api.ts";
import { openApi } from "../lib/http/openapi.ts";
import { apiEvent, sample, uploadEvent } from "./support/events.ts";
import { bytesLoadedAtStart } from "./support/functions.ts";
import { definitionOf, packaged } from "./support/packaged.ts";
import { deploy, movableClock } from "./support/stack.ts";

const BUCKET_ARN = "arn:AWS::Partition:s3:::gridsolve-dev-AWS::AccountId-AWS::Region";

let resources;
beforeAll(async () => {
  resources = await packaged("mapWidth=7");
});

const ofType = (type) =>
  Object.values(resources)
    .filter(({ Type }) => Type === type)
    .map(({ Properties }) => Properties);
const functionOf = (name) => resources[`${name[0].toUpperCase()}${name.slice(1)}LambdaFunction`].Properties;

function allows(role, action, key) {
  const fits = (patterns, text) =>
    [patterns]
      .flat()
      .some((pattern) => typeof pattern === "string" && new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(text));
  const statements = role.Policies.flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
  return statements.some(
    ({ Effect, Action, Resource }) =>
      Effect === "Allow" && fits(Action, action) && fits(Resource, key ? `${BUCKET_ARN}/${key}` : BUCKET_ARN),
  );
}

it("has the routes of the handler and of the OpenAPI description, each behind IAM", () => {
  const routes = ofType("AWS::ApiGatewayV2::Route");
  const described = Object.entries(openApi().paths).flatMap(([route, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${route}`),
  );
  for (const keys of [Object.keys(ROUTES), described]) expect(routes.map(({ RouteKey }) => RouteKey)).toEqual(keys);
  for (const { AuthorizationType } of routes) expect(AuthorizationType).toBe("AWS_IAM");
  expect(resources.HttpApiStage.Properties.DefaultRouteSettings.ThrottlingRateLimit).toBe(50);
});

it("keeps the bucket private, encrypted, TLS only and retained, and announces only inbox/", () => {
  const bucket = resources.S3BucketBoards.Properties;
  for (const resource of [resources.S3BucketBoards, resources.BucketPolicy]) {
    expect(resource).toMatchObject({ DeletionPolicy: "RetainExceptOnCreate", UpdateReplacePolicy: "Retain" });
  }
  expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
  expect(bucket.BucketEncryption.ServerSideEncryptionConfiguration).toHaveLength(1);
  expect(bucket.NotificationConfiguration.LambdaConfigurations).toMatchObject([
    { Filter: { S3Key: { Rules: [{ Value: "inbox/" }] } } },
  ]);
  expect(resources.BucketPolicy.Properties.PolicyDocument.Statement).toMatchObject([
    { Effect: "Deny", Condition: { Bool: { "aws:SecureTransport": "false" } } },
  ]);
  expect(resources.UploadLambdaPermissionBoardsS3.Properties.SourceArn).toBe(BUCKET_ARN);
  for (const name of ["api", "upload", "batch"])
    expect(functionOf(name).Environment.Variables.BUCKET).toBe(bucket.BucketName);
});

it("sends failed events to a queue with an alarm", () => {
  const failures = ofType("AWS::Lambda::EventInvokeConfig").map(
    ({ DestinationConfig }) => DestinationConfig.OnFailure.Destination,
  );
  expect(failures).toEqual(Array(2).fill({ "Fn::GetAtt": ["FailureQueue", "Arn"] }));
  expect(resources.FailureQueueAlarm.Properties).toMatchObject({
    Threshold: 0,
    Dimensions: [{ Value: { "Fn::GetAtt": ["FailureQueue", "QueueName"] } }],
  });
});

it("has an alarm on the map's children, and lets the machine redrive them", () => {
  const { Label } = resources.StateMachine.Properties.Definition.States.SolveFiles;
  const machine = functionOf("batch").Environment.Variables.STATE_MACHINE_ARN;
  expect(resources.MapBatchAlarm.Properties.Dimensions).toEqual([
    { Name: "StateMachineArn", Value: `${machine}/${Label}` },
  ]);
  const role = resources.StateMachineRole.Properties;
  expect(role.Policies[0].PolicyDocument.Statement).toContainEqual({
    Effect: "Allow",
    Action: expect.arrayContaining(["states:RedriveExecution"]),
    Resource: expect.arrayContaining([`${machine.replace("stateMachine", "execution")}/*`]),
  });
});

it("expires API results and dated reports, and has an alarm on boards, only when asked", async () => {
  const expiry = ({ S3BucketBoards }, key) =>
    S3BucketBoards.Properties.LifecycleConfiguration.Rules.find(({ Prefix }) => key.startsWith(Prefix))
      ?.ExpirationInDays;
  const keys = ["results/api/a.jsonl", "reports/20270102T030000Z.json", "reports/latest.json", "results/inbox/a.jsonl"];
  const asked = await packaged("expireDays=30", "alarmOnBoards=true");
  expect(keys.map((key) => expiry(asked, key))).toEqual([30, 30, undefined, undefined]);
  expect(keys.filter((key) => expiry(resources, key))).toEqual([]);
  const watched = asked.BoardsAlarm.Properties.Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric.MetricName ?? []);
  expect([new Set(watched), resources.BoardsAlarm]).toEqual([new Set(["BoardsFailed", "BoardsMismatched"]), undefined]);
});

it("lets no role change a user's file", () => {
  const roles = ofType("AWS::IAM::Role");
  expect(roles).toHaveLength(4);
  for (const role of roles) {
    expect(role.ManagedPolicyArns).toBeUndefined();
    for (const action of ["s3:PutObject", "s3:DeleteObject"])
      for (const key of ["inbox/a", "batch/a"]) expect(allows(role, action, key)).toBe(false);
  }
});

it("lets each role make every call that its function is seen to make", async () => {
  let failures = 0;
  const pass = movableClock();
  // Files named "slow" are read late, and so are handed over after their first slice.
  const { bucket, startHere, calls, started } = await deploy(({ method, key, query }) => {
    if (method === "GET" && key.endsWith("/slow")) pass(lateness);
    return query.get("partNumber") === "2" && failures-- > 0 ? 403 : undefined;
  });
  let lateness = 0;
  const many = '["AA"]\n'.repeat(100_000);
  await bucket.putAll(["inbox/blocks/level 3.txt", "inbox/blocks/slow", "batch/blocks/slow"].map((key) => [key, many]));
  const later = apiEvent("POST /solve/blocks", "AB", { prefer: "respond-async" });
  const uses = {
    api: [[sample("api"), apiEvent(`GET /results/${"0".repeat(32)}`), later, later], 3],
    upload: [[sample("upload"), uploadEvent("inbox/blocks/slow"), uploadEvent("inbox/blocks/slow")], 5],
    batch: [[sample("batch")], 5],
  };
  const actionOf = ({ method, key, query }) => {
    if (method === "DELETE") return query.has("uploadId") ? "s3:AbortMultipartUpload" : "s3:DeleteObject";
    return !key ? "s3:ListBucket" : method === "GET" || method === "HEAD" ? "s3:GetObject" : "s3:PutObject";
  };
  for (const [name, [events, kinds]] of Object.entries(uses)) {
    [failures, calls.length, lateness] = [1, 0, 41_000];
    const running = startHere(name);
    for (const event of events) await running.invoke(event, 100_000);
    lateness = 0;
    for (const execution of name === "batch" ? started : []) await execute(execution.name, 2, running.invoke);
    const role = resources[functionOf(name).Role["Fn::GetAtt"][0]].Properties;
    const needed = calls.map((call) => [actionOf(call), call.key]);
    expect(new Set(needed.map(([action]) => action)).size).toBe(kinds);
    expect(needed.filter((call) => !allows(role, ...call))).toEqual([]);
    expect(role.Policies[0].PolicyDocument.Statement).toContainEqual({
      Effect: "Allow",
      Action: "states:StartExecution",
      Resource: functionOf(name).Environment.Variables.STATE_MACHINE_ARN,
    });
  }
  expect([started.length, (await bucket.keys("results/")).length]).toEqual([3, 5]);
});

it("declares a valid Distributed Map, with its width as a parameter", () => {
  const { StateMachineName } = resources.StateMachine.Properties;
  const resolved = definitionOf(resources);
  const { isValid, errorsText } = validateMachine(resolved);
  expect(isValid, errorsText()).toBe(true);
  expect(resolved.States.Plan.Parameters.width).toBe(7);
  expect(resolved.States.SolveFiles).toMatchObject({
    MaxConcurrency: 7,
    ItemProcessor: { ProcessorConfig: { Mode: "DISTRIBUTED" } },
  });
  expect(
    functionOf("batch").Environment.Variables.STATE_MACHINE_ARN.endsWith(`:stateMachine:${StateMachineName}`),
  ).toBe(true);
});

it.each(["api", "upload", "batch"])("keeps what %s loads at its start within 600 KB", (name) => {
  expect(bytesLoadedAtStart(`dist/${name}`)).toSatisfy((bytes) => bytes > 100_000 && bytes <= 600_000);
});
