import assert from "node:assert";
import { type PlainBoard, textbook } from "../test/support/textbook.ts";
import { heap, times } from "./boards.ts";
import { best, built, faster, type Measurement, tenfold, timeBeside } from "./measure.ts";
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
        return [tenfold(tenth, whole)];
      },
    }),
  ),
);

const cellsOf =
  (separator: string) =>
  (board: string[]): string =>
    board.map((row) => [...row].join(separator)).join("\n");
const FORMS: Record<string, (boards: string[][]) => string> = {
  "JSON Lines": (boards) => boards.map((board) => JSON.stringify({ board })).join("\n"),
  "JSON, indented": (boards) => JSON.stringify(boards, null, 2),
  "rows of text": (boards) => boards.map((board) => board.join("\n")).join("\n\n"),
  "titled and sized": (boards) => boards.map((board, i) => `Level ${i}\n6 6\n${board.join("\n")}`).join("\n\n"),
  "a board a line": (boards) => boards.map((board) => board.join(" ")).join("\n"),
  spaced: (boards) => boards.map(cellsOf(" ")).join("\n\n"),
  CSV: (boards) => boards.map(cellsOf(",")).join("\n,,,,,\n"),
  "pasted code": (boards) => boards.map((board) => `solution(6, 6, ['${board.join("', '")}'])`).join("\n"),
};

const forms = Object.entries(FORMS).map(
  ([form, write]): Measurement => ({
    name: `form: ${form}, 100,000 boards`,
    async run(random) {
      const { solveAll } = await built();
      const boards = times(100_000, () => heap(random, 6, 6, 3));
      const inputs = [write(boards.slice(0, 10_000)), write(boards), FORMS["JSON Lines"](boards)].map((text) =>
        Buffer.from(text),
      );
      const [tenth, whole, lines] = await best(
        5,
        ...inputs.map((input) => () => assert(solveAll(input, { puzzle: "blocks" }).every(({ error }) => !error))),
      );
      return [timeBeside(whole, lines, "JSON Lines"), tenfold(tenth, whole)];
    },
  }),
);

export const LIBRARY = [...solving, mixed, ...features, ...forms];
