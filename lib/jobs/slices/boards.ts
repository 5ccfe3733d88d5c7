// A place in the boards of a source, which only moves on.

import { isSearch } from "../../puzzles/index.ts";
import type { Entry } from "../../read/entry.ts";
import type { RecordOptions } from "../../records.ts";

type Batches = AsyncIterable<Entry[]> | Iterable<Entry[]>;

/** A search weighs 1, and so do this many cells of the other puzzles: each is seconds of work at most. */
const CELLS_A_SEARCH = 1e8;
const EXPLAINED_CELLS_A_SEARCH = 1e6;

export class Boards {
  readonly options: RecordOptions;
  /** How many boards have been passed, and what they weigh. */
  passed = 0;
  weight = 0;
  readonly #batches: AsyncIterator<Entry[]> | Iterator<Entry[]>;
  #batch: Entry[] = [];
  #at = 0;
  /** Neighbouring boards mostly share their puzzle. */
  #last: { puzzle: unknown; isSearch: boolean } = { puzzle: undefined, isSearch: false };

  constructor(batches: Batches, options: RecordOptions) {
    this.#batches = Symbol.asyncIterator in batches ? batches[Symbol.asyncIterator]() : batches[Symbol.iterator]();
    this.options = options;
  }

  /** Nothing, until `hasMore` has read on. */
  get next(): Entry | undefined {
    return this.#batch[this.#at];
  }

  async hasMore(): Promise<boolean> {
    while (!this.next) {
      const { done, value } = await this.#batches.next();
      if (done) return false;
      this.#batch = value;
      this.#at = 0;
    }
    return true;
  }

  isSearch(entry: Entry): boolean {
    const puzzle = entry.error ? undefined : (entry.puzzle ?? this.options.puzzle);
    if (puzzle !== this.#last.puzzle) this.#last = { puzzle, isSearch: isSearch(puzzle) };
    return this.#last.isSearch;
  }

  pass(): void {
    this.weight += this.#weightOf(this.#batch[this.#at++]);
    this.passed++;
  }

  /** Tells whether there is a board that is wanted. */
  async passUpTo(isWanted: () => boolean): Promise<boolean> {
    while (this.next || (await this.hasMore())) {
      if (isWanted()) return true;
      this.pass();
    }
    return false;
  }

  async count(): Promise<{ boards: number; weight: number }> {
    await this.passUpTo(() => false);
    return { boards: this.passed, weight: this.weight };
  }

  #weightOf(entry: Entry): number {
    if (entry.error) return 0;
    if (this.isSearch(entry)) return 1;
    const cells = entry.board.length * (entry.board[0]?.length ?? 0);
    return cells / (entry.explain || this.options.explain ? EXPLAINED_CELLS_A_SEARCH : CELLS_A_SEARCH);
  }
}
