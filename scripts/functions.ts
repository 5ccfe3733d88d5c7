// One bundle per function. Nearly all of a cold start is loading code, so the SDK is trimmed.

import fs from "node:fs";
import type { Plugin } from "esbuild";
import { bundle } from "./bundle.ts";

/**
 * Lambda puts credentials in the environment, and the SDK imports these other sources only when there are none.
 * Left out, they are still found in `node_modules` by `serverless invoke local`.
 */
const UNUSED_IN_LAMBDA = [
  ...["http", "ini", "process", "sso", "web-identity"].map((source) => `@aws-sdk/credential-provider-${source}`),
  "@smithy/credential-provider-imds",
];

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

/** esbuild keeps any object with a computed key, and so the schemas of all of S3's operations. */
const literalKeys: Plugin = {
  name: "literal-keys",
  setup(build) {
    build.onLoad({ filter: /[\\/]schemas_0\.js$/ }, ({ path }) => {
      const source = fs.readFileSync(path, "utf8");
      const texts = new Map([...source.matchAll(/^const (_\w+) = ("\w+");$/gm)].map(([, name, text]) => [name, text]));
      return { contents: source.replace(/\[(_\w+)\](?=:)/g, (key, name) => texts.get(name) ?? key) };
    });
  },
};

/** The client for Step Functions is bundled apart. What it shared with S3's would be loaded at every start. */
const startApart: Plugin = {
  name: "start-apart",
  setup(build) {
    build.onResolve({ filter: /^\.\/machine\/start\.ts$/ }, () => ({ path: "./start.js", external: true }));
  },
};

export async function buildFunction(name: string): Promise<void> {
  const common = { platform: "node", outdir: `dist/${name}`, external: UNUSED_IN_LAMBDA } as const;
  const plugins = [lazyBuiltins, literalKeys, startApart];
  await Promise.all([
    bundle({ ...common, plugins, entryPoints: { index: `functions/${name}.ts` } }),
    bundle({ ...common, plugins, entryPoints: ["lib/jobs/machine/start.ts"], splitting: false }),
  ]);
  // `serverless invoke local` cannot load an `.mjs` file.
  fs.writeFileSync(`dist/${name}/package.json`, '{ "type": "module" }\n');
}
