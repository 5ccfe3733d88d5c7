// Builds dist/: the library, the command line, the page, and one bundle per function.

import fs from "node:fs";
import { bundle, notices, XLSX } from "./bundle.ts";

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
    bundle({ entryPoints: ["lib/index.ts"], outdir: "dist/lib", platform: "browser" }),
    bundle({
      entryPoints: { page: "page/main.tsx", worker: "page/worker.ts" },
      outdir: "dist/page",
      platform: "browser",
      minify: true,
    }),
    bundle({
      entryPoints: ["cli/runners/javascript/driver.ts"],
      outdir: "dist/cli/drivers",
      platform: "node",
      minify: true,
    }),
    bundle({ entryPoints: [XLSX], outdir: "dist/lib", platform: "browser", minify: true }),
    bundle({
      entryPoints: { main: "cli/main.ts", background: "cli/local/background.ts", worker: "cli/solving/worker.ts" },
      outdir: "dist/cli",
      platform: "node",
      splitting: true,
      minify: true,
      // commander is CommonJS, and requires Node's own modules.
      banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
    }),
  ]);
  for (const file of ["index.html", "page.css"]) fs.copyFileSync(`page/${file}`, `dist/page/${file}`);
  for (const folder of ["cli", "page"]) fs.copyFileSync("dist/lib/xlsx.js", `dist/${folder}/xlsx.js`);
  fs.cpSync("cli/runners/drivers", "dist/cli/drivers", { recursive: true });
  for (const folder of ["dist", "dist/page"]) fs.writeFileSync(`${folder}/THIRD-PARTY.txt`, notices(packages.flat()));
}

async function buildFunction(name: string): Promise<void> {
  const outfile = `dist/${name}/index.js`;
  await bundle({
    entryPoints: [`functions/${name}.ts`],
    outfile,
    platform: "node",
    format: "cjs",
    minify: true,
    external: UNUSED_IN_LAMBDA,
    // As `require`. The SDK's import() of node:http would start the ES module loader and Node's whole fetch stack.
    supported: { "dynamic-import": false },
  });
  await bundle({ entryPoints: [XLSX], outdir: `dist/${name}`, platform: "browser", format: "cjs", minify: true });
  fs.writeFileSync(`dist/${name}/package.json`, '{ "type": "commonjs" }\n');
}

for (const folder of ["lib", "cli", "page", ...FUNCTIONS])
  fs.rmSync(`dist/${folder}`, { recursive: true, force: true });
await Promise.all([buildPackage(), ...FUNCTIONS.map(buildFunction)]);
