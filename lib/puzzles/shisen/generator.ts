// A deal is a fair shuffle where shuffles give what is asked for. Where they hardly ever clear, as on a large board
// with many faces, blank tiles are played off in pairs, and each pair then gets a face. The solver has the last word.

import { badOption } from "../../errors.ts";
import { count, figure } from "../../words.ts";
import { type Label, LETTERS } from "../alphabet.ts";
import type { Board, Cell } from "../board.ts";
import { Budget } from "../effort.ts";
import { EMPTY, Faces, WALL } from "../faces.ts";
import { type BoardGenerator, buildBoard, type GenerateRequest } from "../generator.ts";
import type { Random } from "../random.ts";
import { check, type Layout, LONGEST_SIDE, readPlaces } from "./deal.ts";
import { Game } from "./game.ts";
import type { Settings } from "./rules.ts";
import { decide } from "./solver.ts";

/** For one try, and for all the shuffles of one board. */
const TRY_STEPS = 3_000_000;
const SHUFFLE_STEPS = { solvable: 3_000_000, impossible: 100_000_000, any: 100_000_000 };
const STEPS_TO_DEAL_A_TILE = 100;
/** How often, in a hundred, a pair may be neighbours. More of them make a deal easier to prove. */
const NEIGHBOUR_CHANCES = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100];
const TILES_TRIED_FOR_A_FAR_PARTNER = 12;

export const generator: BoardGenerator<Settings> = {
  sides: [1, LONGEST_SIDE],
  usualSize: [8, 18],
  takesShape: true,
  outcomes: ["solvable", "impossible", "any"],
  amounts: {
    faces: {
      least: 1,
      most: LONGEST_SIDE ** 2 / 2,
      meaning: "the number of faces; one for every four tiles unless given",
    },
  },

  objection(rows, cols, request) {
    const tiles = layoutOf(rows, cols, request).cells.length;
    const { faces = 1 } = request.amounts;
    if (tiles % 2 === 1) return `the shape has ${count(tiles, "place")} for tiles, which is an odd number`;
    return 2 * faces > tiles ? `${count(faces, "face")} take up at least ${figure(2 * faces)} tiles` : undefined;
  },

  make(rows, cols, request, random) {
    const layout = layoutOf(rows, cols, request);
    const outcome = (request.outcome ?? "solvable") as keyof typeof SHUFFLE_STEPS;
    const faces = facesFor(request.amounts.faces ?? Math.max(1, layout.cells.length >> 2), layout.settings);
    const spent = new Budget(SHUFFLE_STEPS[outcome]);
    const fits = (board: Board): boolean => {
      const budget = new Budget(TRY_STEPS);
      const { answer } = decide(check(board, layout.settings), budget).result;
      spent.spend(budget.spent + STEPS_TO_DEAL_A_TILE * rows * cols);
      return outcome === "any" ? answer !== "UNDECIDED" : answer === outcome.toUpperCase();
    };
    while (spent.left > 0) {
      const board = boardOf(layout, random.order(layout.cells.length), faces, random);
      if (fits(board)) return board;
    }
    for (const chance of outcome === "impossible" ? [] : NEIGHBOUR_CHANCES) {
      const play = playBlankTiles(layout, chance, random);
      const board = play && boardOf(layout, play, faces, random);
      if (board && fits(board)) return board;
    }
    const advice =
      outcome === "impossible" ? "Ask for more faces." : "Walls may shut some tiles in; or ask for fewer faces.";
    throw badOption(
      `No ${outcome === "impossible" ? "impossible" : "solvable"} deal was found on ${rows}×${cols}. ${advice}`,
    );
  },
};

/** Without a shape every cell has a tile, but for the last of an odd number. */
function layoutOf(rows: number, cols: number, { shape, settings }: GenerateRequest<Settings>): Layout {
  if (!shape) return { rows, cols, settings, walls: [], cells: [...new Array((rows * cols) & ~1).keys()] };
  const { places } = readPlaces(shape, new Faces(settings));
  const cells = [...places].flatMap(([label, spots]) => (label === WALL ? [] : spots));
  return { rows, cols, settings, walls: places.get(WALL) ?? [], cells: cells.sort((a, b) => a - b) };
}

/** Letters while there are enough, and otherwise numbers. The game's own marks are left out. */
function facesFor(wanted: number, settings: Settings): Label[] {
  const alphabet = new Faces(settings);
  const isFace = (label: Label): boolean => alphabet.labelOf(label) === label;
  const letters = [...LETTERS].filter(isFace);
  const numbers = Array.from({ length: wanted + Object.keys(alphabet.marks).length }, (_, i) => i + 1).filter(isFace);
  return (wanted <= letters.length ? letters : numbers).slice(0, wanted);
}

/** `tiles` come two to a pair. The faces share the pairs as evenly as they can. */
function boardOf(
  { rows, cols, walls, cells }: Layout,
  tiles: ArrayLike<number>,
  faces: Label[],
  random: Random,
): Board {
  const board = new Array<Cell>(rows * cols).fill(EMPTY);
  for (const wall of walls) board[wall] = WALL;
  for (const [pair, turn] of random.order(cells.length / 2).entries()) {
    const face = faces[turn % faces.length];
    board[cells[tiles[2 * pair]]] = face;
    board[cells[tiles[2 * pair + 1]]] = face;
  }
  return buildBoard(rows, cols, typeof faces[0] === "string", (r, c) => board[r * cols + c]);
}

/** Gives nothing if the play sticks, which walls can make it do. */
function playBlankTiles(layout: Layout, neighbourChance: number, random: Random): number[] | undefined {
  const game = new Game(layout);
  let tiles = [...random.order(layout.cells.length)];
  while (tiles.length > 0) {
    const move = pickMove(game, tiles, random.chance(neighbourChance) ? 1 : TILES_TRIED_FOR_A_FAR_PARTNER, random);
    if (!move) return undefined;
    game.move(...move);
    tiles = tiles.filter((tile) => game.holds(tile));
  }
  return game.played;
}

/** Looks at `tries` tiles for a partner that is no neighbour, and then takes any. */
function pickMove({ table }: Game, tiles: number[], tries: number, random: Random): [number, number] | undefined {
  for (const tile of tiles) table.survey(tile);
  const start = random.below(tiles.length);
  for (let turn = 0; turn < tiles.length + tries; turn++) {
    const tile = tiles[(start + turn) % tiles.length];
    const isWanted = (other: number): boolean => turn + 1 >= tries || table.distance(tile, other) > 1;
    const partners = tiles.filter((other) => other !== tile && table.joins(tile, other) && isWanted(other));
    if (partners.length > 0) return [tile, random.pick(partners)];
  }
  return undefined;
}
