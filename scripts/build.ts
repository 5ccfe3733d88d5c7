// Builds dist/: the library, the command line, the page, and one bundle per function.

import fs from "node:fs";
import { bundle, notices } from "./bundle.ts";
import { buildFunction } from "./functions.ts";

const FUNCTIONS = ["api", "upload", "batch"];

/** `commander` is CommonJS, and requires only Node's own modules. */
const REQUIRE = { js: "const require = process.getBuiltinModule;" };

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

for (const folder of ["lib", "cli", "page", ...FUNCTIONS]) {
  fs.rmSync(`dist/${folder}`, { recursive: true, force: true });
}
await Promise.all([buildPackage(), ...FUNCTIONS.map(buildFunction)]);
