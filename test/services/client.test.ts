import path from "node:path";
import { expect, it } from "vitest";
import { serve, succeed } from "../support/cli.ts";
import { temporaryFolder, write } from "../support/fixtures.ts";

const PACKAGES = path.resolve(process.env.GRIDSOLVE_TOOLS ?? ".tools", "checks", "node_modules");

const CLIENT = `
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

export async function firstMove(baseUrl: string) {
  const client = createClient<paths>({ baseUrl });
  let { data } = await client.POST("/solve/{puzzle}", {
    params: { path: { puzzle: "shisen" }, query: { gravity: "down", explain: true }, header: { Prefer: "respond-async" } },
    body: [{ name: "Level 1", board: ["AB", "AB"] }],
  });
  while (data && "progress" in data) ({ data } = await client.GET("/results/{id}", { params: { path: { id: data.id } } }));
  const record = data?.results?.[0];
  const path: number[][] | undefined = record && "answer" in record ? record.explanation?.moves?.[0].path : undefined;
  // @ts-expect-error
  record && "answer" in record && record.explanation?.movez;
  return path;
}
`;

it("gives a generated client the moves of an explanation, with no cast", async () => {
  const cwd = temporaryFolder();
  const { url } = await serve(path.join(cwd, "bucket"));
  write(cwd, "openapi.json", await (await fetch(`${url}/openapi.json`)).text());
  write(cwd, "package.json", '{ "type": "module" }');
  write(cwd, "client.ts", CLIENT);
  await succeed("ln", ["-s", PACKAGES], { cwd });
  await succeed(`${PACKAGES}/.bin/openapi-typescript`, ["openapi.json", "-o", "api.ts"], { cwd });
  await succeed(`${PACKAGES}/.bin/tsc`, ["--strict", "--skipLibCheck", "--module", "nodenext", "client.ts"], { cwd });
  const call = `console.log(JSON.stringify(await (await import("./client.js")).firstMove("${url}")))`;
  expect(JSON.parse(await succeed(process.execPath, ["--input-type=module", "-e", call], { cwd }))).toHaveLength(2);
});
