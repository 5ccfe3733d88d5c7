// People are seated apart, and a partition replaces every table that two of them touch: a safe room full of
// near misses. A breach is seated first, and the seats around it stay free, so that it is the only one.

import { type BoardGenerator, buildBoard } from "../generator.ts";

/** Every way for two people to be too close, less the mirror images. */
const BREACHES = [["PP"], ["P", "P"], ["POP"], ["P", "O", "P"], ["PO", "XP"], ["PX", "OP"], ["PO", "OP"]];

export const generator: BoardGenerator = {
  sides: [5, 5],
  outcomes: ["safe", "breach"],
  amounts: {},

  objection: (rows, cols, { outcome }) =>
    outcome === "breach" && rows * cols < 2 ? "a breach takes 2 cells" : undefined,

  make(rows, cols, { outcome }, random, turn) {
    const peoplePercent = random.pick([5, 20, 50, 100]);
    const partitionPercent = random.pick([0, 10, 40, 80]);
    const furniture = (): string => (random.chance(partitionPercent) ? "X" : "O");
    if (!outcome && turn % 8 === 7) {
      return buildBoard(rows, cols, true, () => (random.chance(peoplePercent) ? "P" : furniture()));
    }

    const cells = new Array<string>(rows * cols).fill("");
    const touching = (at: number, seat: string): number =>
      Number(at >= cols && cells[at - cols] === seat) +
      Number(at + cols < cells.length && cells[at + cols] === seat) +
      Number(at % cols > 0 && cells[at - 1] === seat) +
      Number((at + 1) % cols > 0 && cells[at + 1] === seat);

    const shapes = BREACHES.filter((shape) => shape.length <= rows && shape[0].length <= cols);
    if (outcome ? outcome === "breach" : turn % 2 === 1 && shapes.length > 0) {
      const shape = random.pick(shapes);
      const top = random.below(rows - shape.length + 1);
      const left = random.below(cols - shape[0].length + 1);
      const mirrored = random.chance(50);
      for (const [r, row] of shape.entries()) {
        for (const [c, seat] of [...row].entries()) {
          cells[(top + r) * cols + left + (mirrored ? row.length - 1 - c : c)] = seat;
        }
      }
    }
    for (const at of random.order(rows * cols)) {
      if (!cells[at] && random.chance(peoplePercent) && touching(at, "P") + touching(at, "O") === 0) cells[at] = "P";
    }
    return buildBoard(
      rows,
      cols,
      true,
      (r, c) => cells[r * cols + c] || (touching(r * cols + c, "P") > 1 ? "X" : furniture()),
    );
  },
};
