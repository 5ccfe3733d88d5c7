import fs from "node:fs";
import path from "node:path";
import { type BuildOptions, build } from "esbuild";

/** Its build for browsers is the byte-order mark's reader alone, without tables of legacy encodings. */
const BOM_READER = {
  "@exodus/bytes/encoding-browser.js": path.resolve("node_modules/@exodus/bytes/encoding-browser.browser.js"),
};

/**
 * Bundles and writes the files. What the code imports on demand becomes a file of its own. Returns the folders of the
 * packages that went into them.
 */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    entryNames: "[name]",
    mainFields: ["module", "main"],
    alias: BOM_READER,
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  const used = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return used.flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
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
