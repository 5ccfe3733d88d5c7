import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { serve, succeed } from "../support/cli.ts";
import { TEXT, temporaryFolder, write } from "../support/fixtures.ts";

const USAGE = `
import { BoardError, type Board, solve } from "gridsolve";
const board: Board = ["AA", "AA"];
const removed: number = solve("blocks", board).answer;
const label: string | number = solve("sichuan", ["AA"], { explain: true }).explanation.moves[0].label;
// @ts-expect-error
const wrong: number = solve("sichuan", ["AA"]).answer;
console.log(removed, label, BoardError.name);
`;

const SOURCES = {
  "a tarball": async () => {
    const [clone, out] = [temporaryFolder(), temporaryFolder()];
    await succeed("git", ["clone", ".", clone]);
    fs.symlinkSync(path.resolve("node_modules"), path.join(clone, "node_modules"));
    await succeed("npm", ["pack", "--pack-destination", out], { cwd: clone });
    return path.join(out, fs.readdirSync(out)[0]);
  },
  "a git URL": async () => `git+file://${process.cwd()}`,
};

it.each(Object.keys(SOURCES))(
  "the last commit installs from %s, with its command, its server and its types",
  async (source) => {
    const cwd = temporaryFolder();
    write(cwd, "package.json", '{ "type": "module" }');
    await succeed("npm", ["install", await SOURCES[source]()], { cwd });
    const installed = path.join(cwd, "node_modules");
    expect(fs.readdirSync(path.join(installed, "gridsolve")).sort()).toEqual([
      "LICENSE",
      "README.md",
      "dist",
      "examples",
      "package.json",
    ]);

    expect(await succeed(path.join(installed, ".bin/gridsolve"), ["solve", "-p", "blocks"], { input: TEXT })).toBe(
      "14\n",
    );
    const server = await serve(path.join(cwd, "bucket"), path.join(installed, ".bin/gridsolve"));
    expect([server.output.includes("MUZI"), (await fetch(`${server.url}/page.js`)).status]).toEqual([true, 200]);

    write(cwd, "usage.ts", USAGE);
    await succeed(path.resolve("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "usage.ts"], { cwd });
    expect(await succeed(process.execPath, ["usage.js"], { cwd })).toBe("4 A BoardError\n");
  },
);
