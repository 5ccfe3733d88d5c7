import fs from "node:fs";
import path from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** The workbook's libraries stay out of each bundle, in an `xlsx.js` beside it, so that only a workbook loads them. */
export const XLSX = "lib/read/xlsx.ts";

const xlsxApart: Plugin = {
  name: "xlsx-apart",
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/xlsx\.ts$/ }, () => ({ path: "./xlsx.js", external: true })),
};

/** Bundles and writes the files. Returns the folders of the packages that went into them. */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    bundle: true,
    target: "es2023",
    format: "esm",
    // Its build for browsers is the byte-order mark's reader alone, without tables of legacy encodings.
    alias: { "@exodus/bytes/encoding-browser.js": "./node_modules/@exodus/bytes/encoding-browser.browser.js" },
    mainFields: ["module", "main"],
    plugins: [xlsxApart],
    ...options,
    metafile: true,
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  );
  return used.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
}

/** The licences of bundled packages, which must travel with their code. */
export function notices(packages: string[]): string {
  const notice = (folder: string): string => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(path.join(folder, file), "utf8") : ""}`;
  };
  return [...new Set(packages)]
    .sort()
    .map(notice)
    .join(`\n${"-".repeat(80)}\n`);
}
