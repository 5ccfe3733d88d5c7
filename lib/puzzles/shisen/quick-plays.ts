// Plays that take any pair they can. They prove nothing, but most deals fall to a few of them.

import type { Budget } from "../effort.ts";
import { Random } from "../random.ts";
import type { Deal, Face } from "./deal.ts";
import { Game } from "./game.ts";
import type { Search } from "./search.ts";

export class QuickPlays implements Search {
  play: readonly number[] = [];
  readonly #game: Game;
  readonly #faces: Face[];
  readonly #budget: Budget;
  readonly #random = new Random(0, 0);

  constructor(deal: Deal, budget: Budget) {
    this.#game = new Game(deal);
    this.#faces = deal.faces;
    this.#budget = budget;
  }

  /** Each play starts from some point of the longest so far. */
  advance(steps: number): true | undefined {
    const game = this.#game;
    const isOn = this.#budget.turnOf(steps);
    while (isOn()) {
      game.replay(this.play, this.#random.below(this.play.length / 2));
      this.#budget.spend(this.play.length + this.#faces.length);
      this.#playOut();
      if (game.played.length >= this.play.length) this.play = [...game.played];
      if (game.isCleared) return true;
    }
    return undefined;
  }

  /** Goes round the faces in a random order, until a whole round brings nothing. */
  #playOut(): void {
    const faces = this.#faces;
    const order = this.#random.order(faces.length);
    for (let turn = 0, idle = 0; idle < faces.length && !this.#game.isCleared; turn++, idle++) {
      while (this.#takePair(faces[order[turn % faces.length]])) idle = 0;
    }
  }

  #takePair({ first, end }: Face): boolean {
    const game = this.#game;
    const { table } = game;
    for (let b = first; b < end; b++) {
      if (!game.holds(b)) continue;
      table.survey(b);
      this.#budget.spend(1 + b - first);
      for (let a = b - 1; a >= first; a--) {
        if (!game.holds(a) || !table.joins(a, b)) continue;
        game.move(a, b);
        return true;
      }
    }
    return false;
  }
}
