// Builds dist/: the library, the command line, the page, and one bundle per function.

import fs from "node:fs";
import type { Plugin } from "esbuild";
import { bundle, notices } from "./bundle.ts";

const FUNCTIONS = ["api", "upload", "batch"];

/**
 * Lambda puts credentials in the environment, and the SDK imports these other sources only when there are none.
 * Left out, they are still found in `node_modules` by `serverless invoke local`.
 */
const UNUSED_IN_LAMBDA = [
  ...["http", "ini", "process", "sso", "web-identity"].map((source) => `@aws-sdk/credential-provider-${source}`),
  "@smithy/credential-provider-imds",
];

/** `commander` is CommonJS, and requires only Node's own modules. */
const REQUIRE = { js: "const require = process.getBuiltinModule;" };

/** Importing one of Node's modules reads all of its exports. That of `node:http` starts the whole fetch stack. */
const lazyBuiltins: Plugin = {
  name: "lazy-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "builtin", sideEffects: false }));
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
  },
};

async function buildPackage(): Promise<void> {
  const packages = await Promise.all([
    bundle({ entryPoints: ["lib/index.ts"], platform: "browser", outdir: "dist/lib", minify: false }),
    bundle({
      entryPoints: { page: "page/main.tsx", worker: "page/worker.ts" },
      platform: "browser",
      outdir: "dist/page",
    }),
    bundle({ entryPoints: ["cli/runners/javascript/driver.ts"], platform: "node", outdir: "dist/cli/drivers" }),
    bundle({
      entryPoints: { main: "cli/main.ts", handlers: "cli/local/worker.ts", solver: "cli/solving/worker.ts" },
      platform: "node",
      outdir: "dist/cli",
      banner: REQUIRE,
    }),
  ]);
  for (const file of ["index.html", "page.css"]) fs.copyFileSync(`page/${file}`, `dist/page/${file}`);
  fs.cpSync("cli/runners/drivers", "dist/cli/drivers", { recursive: true });
  for (const folder of ["dist", "dist/page"]) fs.writeFileSync(`${folder}/THIRD-PARTY.txt`, notices(packages.flat()));
}

async function buildFunction(name: string): Promise<void> {
  await bundle({
    entryPoints: { index: `functions/${name}.ts` },
    platform: "node",
    outdir: `dist/${name}`,
    external: UNUSED_IN_LAMBDA,
    plugins: [lazyBuiltins],
  });
  // `serverless invoke local` cannot load an `.mjs` file.
  fs.writeFileSync(`dist/${name}/package.json`, '{ "type": "module" }\n');
}

for (const folder of ["lib", "cli", "page", ...FUNCTIONS]) {
  fs.rmSync(`dist/${folder}`, { recursive: true, force: true });
}
await Promise.all([buildPackage(), ...FUNCTIONS.map(buildFunction)]);
