import type { GenerateOptions } from "../../lib/generate.ts";
import type { Position } from "../../lib/puzzles/board.ts";
import type { Puzzle, Result } from "../../lib/puzzles/puzzle.ts";
import { type Shown, shownOn } from "./shown.ts";
import { type Action, deskOf, type State } from "./state.ts";

export const canPlay = ({ puzzle, cells, error }: Shown): boolean =>
  puzzle.move !== undefined && cells !== undefined && !error;

/** The board as the player has left it. */
export const positionOf = (state: State): string[][] =>
  state.game.moves.at(-1)?.cells ?? shownOn(deskOf(state)).cells ?? [];

export function tilesLeft(state: State): number {
  const { looks } = shownOn(deskOf(state)).puzzle.alphabet;
  return positionOf(state)
    .flat()
    .filter((cell) => !Object.hasOwn(looks, cell)).length;
}

/** The first tile of a pair, or the second. Another face takes the first one's place. */
export const pick =
  (at: Position): Action =>
  (given) => {
    const state = { ...given, cursor: at, notice: undefined };
    const { moves, picked, isHinting } = state.game;
    const { puzzle } = shownOn(deskOf(state));
    const cells = positionOf(state);
    const face = cells[at[0]][at[1]];
    if (Object.hasOwn(puzzle.alphabet.looks, face) || String(at) === String(picked)) {
      return { ...state, game: { moves, isHinting } };
    }
    if (!picked || cells[picked[0]][picked[1]] !== face) return { ...state, game: { moves, isHinting, picked: at } };
    const moved = puzzle.move?.(puzzle.check(cells), picked, at);
    if (moved) return { ...state, game: { moves: [...moves, moved] } };
    return { ...state, game: { moves, isHinting, picked: at }, notice: "No path joins those two." };
  };

export const keepMoves =
  (count: number): Action =>
  (state) => ({ ...state, game: { moves: state.game.moves.slice(0, Math.max(0, count)) }, notice: undefined });

export const askForHint: Action = (state) => ({ ...state, game: { moves: state.game.moves, isHinting: true } });

/** A deal that can be cleared, of the same shape or size. */
export function dealLike({ puzzle, cells = [] }: Shown, seed: number): GenerateOptions {
  const layout = puzzle.generator.takesShape ? { shape: cells } : { rows: cells.length, cols: cells[0].length };
  const labels = new Set(cells.flat().filter((cell) => !Object.hasOwn(puzzle.alphabet.looks, cell)));
  const [amount] = Object.keys(puzzle.generator.amounts);
  return { ...layout, [amount]: Math.max(1, labels.size), outcome: "solvable", count: 1, seed };
}

export function outlookOf(puzzle: Puzzle, { answer, proven }: Result, moves: number): string {
  if (proven === false) return "The search could not tell whether the board can still be cleared.";
  if (puzzle.matches(answer, "SOLVABLE")) return `The board can ${moves > 0 ? "still " : ""}be cleared.`;
  return moves > 0 ? "The board cannot be cleared from here." : "This board cannot be cleared. Try a new deal.";
}
