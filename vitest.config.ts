import { defineConfig } from "vitest/config";

const STORE_AND_HANDLERS = ["test/store.test.ts", "test/handlers/**/*.test.ts"];
const common = { setupFiles: ["test/support/setup.ts"], testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      // Needs nothing but `npm ci`.
      {
        test: {
          ...common,
          name: "core",
          include: ["test/**/*.test.ts"],
          exclude: ["test/services/**"],
          globalSetup: ["test/support/with-fauxqs.ts"],
        },
      },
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
