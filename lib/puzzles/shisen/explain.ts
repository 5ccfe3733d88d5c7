import { type Position, positionOf } from "../board.ts";
import type { Move } from "../moves.ts";
import type { Explained } from "../puzzle.ts";
import { type Deal, labelsOf } from "./deal.ts";
import { Game } from "./game.ts";
import { isDecidedByPairings, PairingSearch } from "./pairing-search.ts";
import { budgetFor, decide, type Verdict } from "./solver.ts";

export interface Explanation {
  /** They clear the board, or else are the longest play that was found. The ring is -1, `rows` and `cols`. */
  moves: Move[];
  /** The tiles that they leave. */
  left: number;
  /** Tiles that no play can remove. It is empty where none can be singled out, as with gravity. */
  neverFree: Position[];
}

export function explain(deal: Deal, deadline?: number): Explained<Verdict, Explanation> {
  const { result, play } = decide(deal, budgetFor(deal, deadline));
  const canSingleOut = result.answer === "IMPOSSIBLE" && isDecidedByPairings(deal);
  const stuck = canSingleOut ? new PairingSearch(deal, budgetFor(deal, deadline)).neverFree() : [];
  const cells = stuck.map((tile) => deal.cells[tile]).sort((a, b) => a - b);
  const neverFree = cells.map((cell) => positionOf(cell, deal.cols));
  return { ...result, explanation: { moves: movesOf(deal, play), left: deal.cells.length - play.length, neverFree } };
}

/** Without gravity the order is free, and is easiest to follow in rounds: first all the pairs that are open at once. */
function movesOf(deal: Deal, play: readonly number[]): Move[] {
  const game = new Game(deal);
  const labels = labelsOf(deal);
  const isOpen = ([a, b]: number[]): boolean => {
    game.table.survey(a);
    game.table.survey(b);
    return game.table.joins(a, b);
  };
  const moves: Move[] = [];
  let pairs = Array.from({ length: play.length / 2 }, (_, move) => play.slice(2 * move, 2 * move + 2));
  while (pairs.length > 0) {
    const round = deal.settings.gravity === "none" ? pairs.filter(isOpen) : [pairs[0]];
    for (const [a, b] of round) moves.push({ label: labels[a], path: game.table.pathOf(a, b) });
    for (const [a, b] of round) game.move(a, b);
    pairs = pairs.filter(([a]) => game.holds(a));
  }
  return moves;
}
