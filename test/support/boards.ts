// Random legal boards for property tests, as rows of cells.

import fc from "fast-check";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const sizes = (most, least = 1) =>
  fc.tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }));
const rowsOf = (cells, cols) =>
  Array.from({ length: cells.length / cols }, (_, r) => cells.slice(r * cols, (r + 1) * cols));
const filled = (rows, cols, symbols) =>
  fc.array(fc.constantFrom(...symbols), { minLength: rows * cols, maxLength: rows * cols });

export const letters = (most) => fc.shuffledSubarray(LETTERS, { minLength: 1, maxLength: most });
export const numbers = (most) =>
  fc.uniqueArray(fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 999_999_999 })), {
    minLength: 1,
    maxLength: most,
    size: "max",
  });

export const sichuanGrids = (side, labels, least = 1) =>
  fc.tuple(sizes(side, least), labels, fc.constantFrom(".", ".....*", "..*")).chain(([[rows, cols], names, ground]) => {
    const tiles = names.slice(0, (rows * cols) >> 1).flatMap((name) => [name, name]);
    return filled(1, rows * cols - tiles.length, ground)
      .chain((rest) => fc.shuffledSubarray([...tiles, ...rest], { minLength: rows * cols }))
      .map((cells) => rowsOf(cells, cols));
  });

const gridsOf = (side, symbols, least) =>
  fc
    .tuple(sizes(side, least), symbols)
    .chain(([[rows, cols], chosen]) => filled(rows, cols, chosen).map((cells) => rowsOf(cells, cols)));

export const blocksGrids = (side, labels, least = 1) => gridsOf(side, labels, least);
export const withHoles = (labels) => labels.map((names) => [...names, ...names, "."]);

export const rooms = (side, least = 1) =>
  gridsOf(side, fc.constantFrom("POX", "POOOOXXX", `P${"OX".repeat(30)}`, `P${"OX".repeat(120)}`), least);

export const GRIDS = {
  sichuan: (side, least) => sichuanGrids(side, letters(26), least),
  blocks: (side, least) => blocksGrids(side, letters(4), least),
  distancing: rooms,
};

export const packed = (grid) => grid.map((row) => row.join(""));
