// A depth-first search of moves, under any rules.
//
// Most moves of a position only change places with each other, so it tries just the best two at first. It restarts
// often, because an early mistake is seldom mended from below. When the narrow search runs dry it widens, and so it
// ends in a proof: a position is lost only if all of its moves were tried, and are lost.

import type { Budget } from "../effort.ts";
import { Random } from "../random.ts";
import type { Deal, Face } from "./deal.ts";
import { Game } from "./game.ts";
import { luby, type Search } from "./search.ts";

type Outcome = "cleared" | "lost" | "tried" | "interrupted";

interface Move {
  a: number;
  b: number;
  promise: number;
}

const POSITIONS_PER_RESTART = 300;
const WIDEST_NARROW_SEARCH = 3;
const STEPS_PER_MOVE = 10;
/** Counts are kept for this many pairs of each tile. In a larger face some pairs share one, which does no harm. */
const PAIRS_PER_TILE = 8;
/** Forgetting them only costs time. */
const MOST_REMEMBERED = 2 ** 20;

/** What makes a move promising, in levels of height. High tiles go first, as their fall upsets the fewest pairs. */
const PROMISE = {
  lastPair: 4,
  /** For each doubling of how often the pair has been open. One that seldom is leads to new ground. */
  common: -8,
  chance: 6,
};

export class MoveSearch implements Search {
  play: readonly number[] = [];
  readonly #game: Game;
  readonly #faces: Face[];
  readonly #budget: Budget;
  readonly #random = new Random(0, 0);
  readonly #lost = new Set<string>();
  /** The positions that came to nothing at this width. */
  readonly #tried = new Set<string>();
  readonly #timesOpen: Int32Array;
  readonly #held: Int32Array;
  #width = 2;
  #restarts = 0;
  #patience = 0;

  constructor(deal: Deal, budget: Budget) {
    this.#game = new Game(deal);
    this.#faces = deal.faces;
    this.#budget = budget;
    this.#timesOpen = new Int32Array(deal.cells.length * PAIRS_PER_TILE);
    this.#held = new Int32Array(deal.cells.length);
  }

  advance(steps: number): boolean | undefined {
    const isOn = this.#budget.turnOf(steps);
    while (isOn()) {
      for (const known of [this.#lost, this.#tried]) if (known.size > MOST_REMEMBERED) known.clear();
      this.#patience = POSITIONS_PER_RESTART * luby(++this.#restarts);
      this.#game.replay([], 0);
      const outcome = this.#search();
      if (outcome === "cleared" || outcome === "lost") return outcome === "cleared";
      if (outcome === "interrupted") continue;
      this.#width = this.#width < WIDEST_NARROW_SEARCH ? this.#width + 1 : Number.POSITIVE_INFINITY;
      this.#tried.clear();
    }
    return undefined;
  }

  #search(): Outcome {
    const game = this.#game;
    if (game.played.length > this.play.length) this.play = [...game.played];
    if (game.isCleared) return "cleared";
    if (this.#patience <= 0 || this.#budget.left <= 0) return "interrupted";
    const { key } = game;
    if (this.#lost.has(key)) return "lost";
    if (this.#tried.has(key)) return "tried";

    const moves = this.#moves().sort((one, other) => other.promise - one.promise);
    this.#budget.spend(STEPS_PER_MOVE * (moves.length + 2));
    let isLost = moves.length <= this.#width;
    for (const { a, b } of moves.slice(0, this.#width)) {
      game.move(a, b);
      const outcome = this.#search();
      if (outcome === "cleared" || outcome === "interrupted") return outcome;
      game.undo();
      isLost &&= outcome === "lost";
    }
    this.#patience--;
    (isLost ? this.#lost : this.#tried).add(key);
    return isLost ? "lost" : "tried";
  }

  #moves(): Move[] {
    const game = this.#game;
    const { table } = game;
    const held = this.#held;
    const moves: Move[] = [];
    for (const { first, end } of this.#faces) {
      const count = game.listHeld(first, end, held);
      this.#budget.spend((count * (count + 1)) >> 1);
      for (let i = 0; i < count; i++) {
        const b = held[i];
        table.survey(b);
        for (let j = 0; j < i; j++) {
          const a = held[j];
          if (!table.joins(a, b)) continue;
          // Nothing falls and nobody loses a partner, so no play is the worse for starting with this.
          if (count === 2 && game.isOnTop(a) && game.isOnTop(b)) return [{ a, b, promise: 0 }];
          moves.push({ a, b, promise: this.#promiseOf(a, b, count) });
        }
      }
    }
    return moves;
  }

  #promiseOf(a: number, b: number, tilesOfFace: number): number {
    const height = this.#game.levelOf(a) + this.#game.levelOf(b);
    const timesOpen = ++this.#timesOpen[(a * PAIRS_PER_TILE + b - a) % this.#timesOpen.length];
    const doublings = 31 - Math.clz32(timesOpen);
    const bonus = tilesOfFace === 2 ? PROMISE.lastPair : 0;
    return height + bonus + PROMISE.common * doublings + this.#random.below(PROMISE.chance);
  }
}
