// Builds dist/: the library, the command line, the page, and one bundle per function.

import fs from "node:fs";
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

async function buildPackage(): Promise<void> {
  const packages = await Promise.all([
    bundle({ input: "lib/index.ts", platform: "browser" }, { dir: "dist/lib", minify: false }),
    bundle({ input: { page: "page/main.tsx", worker: "page/worker.ts" }, platform: "browser" }, { dir: "dist/page" }),
    bundle({ input: "cli/runners/javascript/driver.ts", platform: "node" }, { dir: "dist/cli/drivers" }),
    bundle(
      { input: ["cli/main.ts", "cli/local/background.ts", "cli/solving/worker.ts"], platform: "node" },
      { dir: "dist/cli" },
    ),
  ]);
  for (const file of ["index.html", "page.css"]) fs.copyFileSync(`page/${file}`, `dist/page/${file}`);
  fs.cpSync("cli/runners/drivers", "dist/cli/drivers", { recursive: true });
  for (const folder of ["dist", "dist/page"]) fs.writeFileSync(`${folder}/THIRD-PARTY.txt`, notices(packages.flat()));
}

async function buildFunction(name: string): Promise<void> {
  await bundle(
    { input: { handler: `functions/${name}.ts` }, platform: "node", external: UNUSED_IN_LAMBDA },
    // With `require`: the SDK's import() of node:http would start Node's whole fetch stack.
    { dir: `dist/${name}`, format: "cjs", dynamicImportInCjs: false },
  );
  // Lambda loads this file with import(), which first scans all of it for exports.
  fs.writeFileSync(`dist/${name}/index.js`, 'exports.handler = require("./handler.js").handler;\n');
  fs.writeFileSync(`dist/${name}/package.json`, '{ "type": "commonjs" }\n');
}

for (const folder of ["lib", "cli", "page", ...FUNCTIONS]) {
  fs.rmSync(`dist/${folder}`, { recursive: true, force: true });
}
await Promise.all([buildPackage(), ...FUNCTIONS.map(buildFunction)]);
