import fc from "fast-check";
import { inject } from "vitest";
import { awsEnvironment } from "./s3.ts";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) });

delete process.env.AWS_PROFILE;
Object.assign(process.env, awsEnvironment(inject("s3").endpoint));
