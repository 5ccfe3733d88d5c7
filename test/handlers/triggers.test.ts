import { expect, it } from "vitest";
import { apiEvent, scheduledEvent, uploadEvent } from "../support/events.ts";
import { FORMS, jsonLines, OFFICIAL, OWN_FILES, PUZZLE_IDS, recordsOf } from "../support/fixtures.ts";
import { deploy } from "../support/stack.ts";

it.each(PUZZLE_IDS)("%s gives its official answers through every trigger, into S3", async (puzzle) => {
  const { bucket, startBuilt: start } = await deploy();
  const cases = OFFICIAL.filter((official) => official.puzzle === puzzle);
  const body = JSON.stringify(cases.map(({ board }) => board));
  for (const folder of ["inbox", "batch"]) await bucket.put(`${folder}/${puzzle}/kakao.json`, body);

  const { id } = JSON.parse((await start("api").invoke(apiEvent(`POST /solve/${puzzle}`, body))).body);
  await start("upload").invoke(uploadEvent(`inbox/${puzzle}/kakao.json`));
  await start("batch").invoke(scheduledEvent(2));
  for (const source of [`api/${id}`, `inbox/${puzzle}/kakao.json`, `batch/${puzzle}/kakao.json`]) {
    expect(await bucket.answers(source)).toEqual(cases.map(({ expected }) => expected));
  }
});

it("gives every input form the same records through the library, the API and the bucket", async () => {
  const { bucket, startBuilt: start } = await deploy();
  const [api, upload] = [start("api"), start("upload")];
  for (const { file, bytes, puzzle } of [...FORMS, ...OWN_FILES]) {
    const records = await recordsOf(bytes, { puzzle: puzzle ?? undefined });
    const key = puzzle ? `inbox/${puzzle}/${file}` : `inbox/${file}`;
    await bucket.put(key, bytes);
    await upload.invoke(uploadEvent(key));
    expect(await bucket.records(key), file).toEqual(records);

    const reply = JSON.parse((await api.invoke(apiEvent(`POST /solve/${puzzle ?? "blocks"}`, bytes))).body);
    const wanted = await recordsOf(bytes, { puzzle: puzzle ?? "blocks" });
    expect([reply.results, jsonLines(await bucket.text(reply.key))], file).toEqual([wanted, wanted]);
  }
});
