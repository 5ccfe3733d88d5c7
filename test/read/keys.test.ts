import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { generate, read, solveAll } from "../../lib/index.ts";

const LEVEL = [
  [1, 2, 3],
  [3, 2, 1],
];
const CELLS = LEVEL.flat();
const recordsOf = (value, puzzle = "shisen") => solveAll(JSON.stringify(value), { puzzle });

it.each([
  [{ Gravity: "DOWN" }, "shisen", "shisen,gravity=down"],
  [{ outside: false, bends: "1" }, "shisen,gravity=up", "shisen,gravity=up,outside=no,bends=1"],
  [{ gravity: "none" }, "shisen,gravity=up", "shisen"],
  [{ settings: { gravity: "left" } }, "shisen", "shisen,gravity=left"],
  [{ puzzle: "shisen,bends=1", wall: 9 }, "blocks", "shisen,bends=1,wall=9"],
  [{ gravity: "down", distance: 9 }, "blocks", "blocks"],
  [{ gravity: null }, "shisen", "shisen"],
  [{ gravity: true }, "shisen", "bad-option"],
  [{ gravity: "down,outside=no" }, "shisen", "bad-option"],
  [{ wall: [9] }, "shisen", "bad-option"],
  [{ puzzle: "shisen,gravity=up", gravity: "down" }, "shisen", "bad-option"],
])("takes the keys %j under %s as %s", (keys, puzzle, expected) => {
  const [record] = recordsOf({ ...keys, board: LEVEL }, puzzle);
  expect(record.error?.code ?? record.puzzle).toBe(expected);
});

it("gives a pack's rules to its levels, but not its id", () => {
  const pack = {
    id: "pack",
    gravity: "up",
    levels: [{ id: 7, map: LEVEL }, { map: LEVEL, gravity: "left" }, { id: { a: 1 } }],
  };
  expect(recordsOf(pack).map(({ id, puzzle, error }) => [id, puzzle ?? error.code])).toEqual([
    [7, "shisen,gravity=up"],
    [undefined, "shisen,gravity=left"],
    [{ a: 1 }, "no-board"],
  ]);
});

it("keeps an id as it was given, with all its digits", () => {
  const ids = ['"007"', "7", "12345678901234567891"].map(
    (id) => solveAll(`{"id": ${id}, "board": ["AA"]}`, { puzzle: "shisen" })[0].id,
  );
  expect(ids).toEqual(["007", 7, "12345678901234567891"]);
});

it.each([
  { grid: LEVEL, stars: [10, 20, 30] },
  { tiles: ["123", "321"], tags: ["easy", "small"] },
  { width: 3, data: CELLS, stars: [10, 20] },
  { row: 2, col: 3, width: 100, height: 100, cells: CELLS },
  { m: 2, n: 3, board: CELLS },
  { level: { layout: LEVEL } },
  { stages: [["123", "321"]] },
])("finds the board in %j", (object) => {
  expect(recordsOf(object)).toMatchObject([{ rows: 2, cols: 3, answer: "SOLVABLE" }]);
});

it("names the levels of a pack after their keys", () => {
  expect(recordsOf({ one: { map: LEVEL }, two: { map: LEVEL }, author: { name: "x" } })).toMatchObject([
    { name: "one" },
    { name: "two" },
  ]);
});

it.each([
  [{ map: LEVEL, solution: LEVEL }, "ambiguous", /"map" and "solution"/],
  [{ width: 3, data: CELLS, meta: CELLS }, "ambiguous", /"data" and "meta"/],
  [{ width: 4, height: 2, data: CELLS }, "size-mismatch", /6 cells/],
  [{ data: CELLS }, "no-board", /"board"/],
])("refuses %j as %s", (object, code, message) => {
  expect(recordsOf(object)).toMatchObject([{ error: { code, message: expect.stringMatching(message) } }]);
});

it("solves no layout, but reads it to be dealt on", () => {
  const map = [
    [0, 1, 1],
    [1, 1, 0],
  ];
  expect(recordsOf({ map })[0].error.message).toMatch(/layout/);
  expect(recordsOf({ board: map })).toMatchObject([{ answer: "SOLVABLE" }]);
  const [{ board: shape }] = read(JSON.stringify({ map }), { puzzle: "shisen" });
  expect(generate("shisen", { shape, count: 1 })[0].board).toEqual([".AA", "AA."]);
});

describe("a Tiled map", () => {
  const FLIPPED = 0x8000_0000;
  const tiles = [1, 0, 2 + FLIPPED, 2, 0, 1];
  const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
  const board = [
    [1, null, 2],
    [2, null, 1],
  ];
  const layer = (more) => ({ type: "tilelayer", name: "tiles", width: 3, height: 2, data: tiles, ...more });
  const json = (layers, more) => JSON.stringify({ type: "map", tilewidth: 8, layers, ...more });
  const xmlLayer = (data, more = "") => `<layer name="tiles" width="3" height="2" ${more}>${data}</layer>`;
  const xml = (inside) => `<?xml version="1.0"?>\n<map tilewidth="8">${inside}</map>`;
  const CSV = `<data encoding="csv">\n${tiles}\n</data>`;

  it.each([
    json([layer(), layer({ visible: false }), { type: "objectgroup" }]),
    json([{ type: "group", layers: [layer({ data: bytes.toString("base64") })] }]),
    json([layer({ data: gzipSync(bytes).toString("base64"), compression: "gzip" })]),
    xml(`${xmlLayer(CSV)}<group visible="0">${xmlLayer(CSV)}</group>`),
    xml(xmlLayer(`<data encoding="base64" compression="zlib">\n ${deflateSync(bytes).toString("base64")}\n</data>`)),
    xml(xmlLayer(`<data>${tiles.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`)),
  ])("is its one visible layer: %s", (text) => {
    expect(read(text, { puzzle: "shisen" })).toMatchObject([{ board }]);
  });

  it("has rules in its properties", () => {
    const inXml = xml(`<properties><property name="gravity" value="down"/></properties>${xmlLayer(CSV)}`);
    for (const text of [inXml, json([layer()], { properties: [{ name: "gravity", value: "down" }] })]) {
      expect(solveAll(text, { puzzle: "shisen" })).toMatchObject([{ puzzle: "shisen,gravity=down" }]);
    }
  });

  it.each(
    [
      [json([layer(), layer()]), "twoTileLayers"],
      [json([layer({ visible: false })]), "noTileLayer"],
      [json([layer()], { infinite: true }), "tiledSetting"],
      [json([layer()], { orientation: "hexagonal" }), "tiledSetting"],
      [json([layer({ data: "AAAA", compression: "zstd" })]), "tiledSetting"],
      [json([layer({ data: tiles.slice(1) })]), "badTileLayer"],
      [json([layer({ data: deflateSync(Buffer.alloc(1e6)).toString("base64"), compression: "zlib" })]), "badTileLayer"],
      [xml(xmlLayer(CSV)).slice(0, -3), "badXml"],
      ["<levels>\n<level>AA</level>\n</levels>", "otherXml"],
    ].map(([text, reason]) => ({ text, reason })),
  )("is refused for $reason", ({ text, reason }) => {
    expect(read(text, { puzzle: "shisen" })).toMatchObject([{ error: { reason } }]);
  });
});
