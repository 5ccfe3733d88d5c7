import type { Position } from "../board.ts";

type Rounds = readonly { cells: Position[] }[];

/** The board from round to round, from the blocks that each takes away. It goes on from the last round asked for. */
export class Replay {
  readonly #start: string[][];
  readonly #rounds: Rounds;
  /** By column, its blocks from the bottom up. */
  #stacks: string[][] = [];
  #played = Number.POSITIVE_INFINITY;

  constructor(start: string[][], rounds: Rounds) {
    this.#start = start;
    this.#rounds = rounds;
  }

  cellsAfter(rounds: number): string[][] {
    const height = this.#start.length;
    if (rounds < this.#played) this.#rewind();
    for (; this.#played < rounds; this.#played++) {
      // In reading order the higher blocks go first, which leaves the lower ones at their levels.
      for (const [r, c] of this.#rounds[this.#played].cells) this.#stacks[c].splice(height - 1 - r, 1);
    }
    return this.#start.map((_, r) => this.#stacks.map((stack) => stack[height - 1 - r] ?? "."));
  }

  #rewind(): void {
    const upwards = this.#start.toReversed();
    this.#stacks = upwards[0].map((_, c) => upwards.map((row) => row[c]).filter((cell) => cell !== "."));
    this.#played = 0;
  }
}
