import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const STORE_AND_HANDLERS = ["test/store.test.ts", "test/handlers/**/*.test.ts"];
const common = { setupFiles: ["test/support/setup.ts"], unstubEnvs: true, testTimeout: 60_000, hookTimeout: 60_000 };
/** Files share a process, so that each does not load the SDK again. */
const onEveryCore = { ...common, maxWorkers: availableParallelism(), isolate: false };
const withFauxqs = { globalSetup: ["test/support/with-fauxqs.ts"] };

export default defineConfig({
  test: {
    projects: [
      // These two need nothing but `npm ci`.
      {
        test: {
          ...onEveryCore,
          ...withFauxqs,
          name: "core",
          include: ["test/**/*.test.ts"],
          exclude: ["test/long/**", "test/services/**"],
        },
      },
      { test: { ...onEveryCore, ...withFauxqs, name: "long", include: ["test/long/**/*.test.ts"] } },
      // Needs the programs that .ci/run installs.
      {
        test: {
          ...common,
          name: "services",
          include: ["test/services/**/*.test.ts", ...STORE_AND_HANDLERS],
          globalSetup: ["test/support/with-minio.ts"],
          testTimeout: 600_000,
        },
      },
    ],
  },
});
