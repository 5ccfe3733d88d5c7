import assert from "node:assert";
import { type PlainBoard, textbook } from "../test/support/textbook.ts";
import { heap, nested, times } from "./boards.ts";
import { answersTo, cellsOf, FORMS, writeIn } from "./inputs.ts";
import { best, built, faster, type Measurement, medians, tenfold, tenfoldCells, timeBeside } from "./measure.ts";
import { CONTEST, LARGE, OF_CELLS, puzzleOf, SHAPES, sideOf } from "./workloads.ts";

/** Through JSON, so that strings are laid out as they are when they come from a file. */
const fresh = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const solving = [...CONTEST, ...LARGE, ...SHAPES].map(
  ([name, make, target]): Measurement => ({
    name: `${target ? "library" : "shape"}: ${name}`,
    async run(random) {
      const { solve } = await built();
      const puzzle = puzzleOf(name);
      const boards = fresh(make(random));
      const plain = textbook[puzzle];
      const answers: unknown[][] = [];
      const [ours, theirs] = await best(
        20,
        () => (answers[0] = boards.map((board) => solve(puzzle, board).answer)),
        () => (answers[1] = boards.map((board) => plain(board))),
      );
      assert.equal(answers[0].join(), answers[1].join().toUpperCase());
      return [faster(ours / boards.length, theirs / boards.length, "the textbook", target)];
    },
  }),
);

const mixed: Measurement = {
  name: "shape: three puzzles in one process",
  async run(random) {
    const { solve } = await built();
    const all = CONTEST.flatMap(([name, make]) =>
      fresh(make(random)).map((board): [string, PlainBoard] => [puzzleOf(name), board]),
    );
    const cases = Array.from(random.order(all.length), (i) => all[i]);
    const [ours, theirs] = await best(
      20,
      () => cases.map(([puzzle, board]) => solve(puzzle, board).answer),
      () => cases.map(([puzzle, board]) => textbook[puzzle](board)),
    );
    return [faster(ours, theirs, "the textbook")];
  },
};

const FEATURE_CELLS: [string, number][] = [
  ["solve", 100_000],
  ["solve", 400_000],
  ["explain", 24_000],
  ["draw", 1000],
  ["generate", 100_000],
];

const features = FEATURE_CELLS.flatMap(([feature, cells]) =>
  Object.keys(OF_CELLS).map(
    (puzzle): Measurement => ({
      name: `${feature}: ${puzzle}, ${sideOf(10 * cells)}×${sideOf(10 * cells)}`,
      async run(random) {
        const { solve, draw, generate } = await built();
        const [small, large] = [cells, 10 * cells].map((size) => fresh(OF_CELLS[puzzle](random, size)));
        const seed = random.below(1e9);
        const use = {
          solve: (board: PlainBoard) => solve(puzzle, board),
          explain: (board: PlainBoard) => solve(puzzle, board, { explain: true }),
          draw: (board: PlainBoard) => draw(puzzle, board),
          generate: ({ length }: PlainBoard) => generate(puzzle, { rows: length, cols: length, count: 4, seed }),
        }[feature] as (board: PlainBoard) => unknown;
        const [tenth, whole] = await best(
          10,
          () => use(small),
          () => use(large),
        );
        return [tenfoldCells(tenth, whole)];
      },
    }),
  ),
);

const nests: Measurement = {
  name: "solve: sichuan, 2048×2048, nested",
  async run() {
    const { solve } = await built();
    const [tenth, whole] = await best(3, ...[nested(648), nested(2048)].map((board) => () => solve("sichuan", board)));
    return [tenfold(tenth, whole)];
  },
};

const tables = Object.entries({ "rows of text": "", CSV: "," }).map(
  ([name, separator]): Measurement => ({
    name: `library: ${name}, 50,000 boards`,
    async run(random) {
      const { solveAll } = await built();
      const bytes = Buffer.from(times(50_000, () => cellsOf(separator, heap(random, 6, 6, 3))).join("\n\n"));
      const rowsOf = (text: string): string[] =>
        text.split("\n").map((row) => (separator ? row.split(separator).join("") : row));
      const answers: unknown[][] = [];
      const [ours, theirs] = await best(
        8,
        () => (answers[0] = solveAll(bytes, { puzzle: "blocks" }).map((record) => record.error ?? record.answer)),
        () => (answers[1] = String(bytes).split("\n\n").map(rowsOf).map(textbook.blocks)),
      );
      assert.deepEqual(answers[0], answers[1]);
      return [faster(ours, theirs, "splitting and the textbook", 1.2)];
    },
  }),
);

const forms = Object.entries(FORMS).map(
  ([name, form]): Measurement => ({
    name: `form: ${name}, 10,000 boards`,
    async run(random) {
      const boards = times(10_000, () => heap(random, 6, 6, 3));
      const inputs = [
        writeIn(form, boards.slice(0, 1000)),
        writeIn(form, boards),
        writeIn(FORMS["JSON Lines"], boards),
      ];
      const files = await Promise.all(inputs);
      assert.deepEqual(await answersTo(files[1], "blocks"), boards.map(textbook.blocks));
      const [tenth, whole, lines] = await medians(9, ...files.map((bytes) => () => answersTo(bytes, "blocks")));
      return [timeBeside(whole, lines, "JSON Lines"), tenfold(tenth, whole)];
    },
  }),
);

export const LIBRARY = [...solving, ...tables, mixed, ...features, nests, ...forms];
