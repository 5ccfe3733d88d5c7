// A small conflict-driven SAT solver: two watched literals and first-UIP learning. Its theory makes the decisions.

import type { Budget } from "../effort.ts";

/** Literal `2v` says that variable `v` is true, and `2v + 1` that it is false. */
export type Clause = number[];

export const isTrue = (variable: number): number => 2 * variable;
export const isFalse = (variable: number): number => 2 * variable + 1;

/** What the clauses do not say. It is asked before every decision. */
export interface Theory {
  /** A clause that must hold and is false now, if it knows one. */
  objection(): Clause | undefined;
  /** An open literal to try, or nothing when all is settled. */
  guess(): number | undefined;
}

export class Clauses {
  /** By literal, 1 while it holds. */
  readonly #holds: Uint8Array;
  /** By literal, the clauses that watch it: those that have it in one of their first two places. */
  readonly #watchers: Clause[][];
  readonly #levels: Int32Array;
  readonly #reasons: (Clause | undefined)[];
  readonly #trail: number[] = [];
  /** Where each decision stands in the trail. */
  readonly #decisions: number[] = [];
  readonly #budget: Budget;
  #propagated = 0;

  constructor(variables: number, budget: Budget) {
    this.#holds = new Uint8Array(2 * variables);
    this.#watchers = Array.from(this.#holds, () => []);
    this.#levels = new Int32Array(variables);
    this.#reasons = Array.from(this.#levels, () => undefined);
    this.#budget = budget;
  }

  holds(literal: number): boolean {
    return this.#holds[literal] === 1;
  }

  /** A clause of one literal is taken to hold. */
  add(clause: Clause): void {
    if (clause.length === 1) this.#assign(clause[0], undefined);
    else for (const literal of clause.slice(0, 2)) this.#watchers[literal].push(clause);
  }

  /** Whether all the clauses can hold, or nothing when the steps run out. It can then go on. */
  solve(theory: Theory, steps: number): boolean | undefined {
    const isOn = this.#budget.turnOf(steps);
    while (isOn()) {
      const conflict = this.#propagate() ?? theory.objection();
      if (conflict) {
        if (this.#decisions.length === 0) return false;
        this.#learn(conflict);
      } else {
        const guess = theory.guess();
        if (guess === undefined) return true;
        this.#decisions.push(this.#trail.length);
        this.#assign(guess, undefined);
      }
    }
    return undefined;
  }

  #assign(literal: number, reason: Clause | undefined): void {
    this.#holds[literal] = 1;
    this.#levels[literal >> 1] = this.#decisions.length;
    this.#reasons[literal >> 1] = reason;
    this.#trail.push(literal);
  }

  #backtrack(level: number): void {
    for (const literal of this.#trail.splice(this.#decisions[level])) this.#holds[literal] = 0;
    this.#decisions.length = level;
    this.#propagated = this.#trail.length;
  }

  /** Assigns what the clauses force, and gives a clause that has become false. */
  #propagate(): Clause | undefined {
    while (this.#propagated < this.#trail.length) {
      const failed = this.#trail[this.#propagated++] ^ 1;
      const watchers = this.#watchers[failed];
      this.#budget.spend(watchers.length);
      for (let i = watchers.length - 1; i >= 0; i--) {
        const clause = watchers[i];
        const other = clause[0] === failed ? clause[1] : clause[0];
        if (this.holds(other)) continue;
        if (this.#watchAnother(clause, other, failed)) {
          watchers[i] = watchers[watchers.length - 1];
          watchers.pop();
        } else if (this.holds(other ^ 1)) return clause;
        else this.#assign(other, clause);
      }
    }
    return undefined;
  }

  #watchAnother(clause: Clause, other: number, failed: number): boolean {
    for (let i = 2; i < clause.length; i++) {
      if (this.holds(clause[i] ^ 1)) continue;
      clause[0] = other;
      clause[1] = clause[i];
      clause[i] = failed;
      this.#watchers[clause[1]].push(clause);
      return true;
    }
    return false;
  }

  /** Resolves the conflict until one literal of the last level is left, and goes back to where that one is forced. */
  #learn(conflict: Clause): void {
    const levelOf = (literal: number): number => this.#levels[literal >> 1];
    const seen = new Set<number>();
    const earlier: Clause = [];
    let open = 0;
    let at = this.#trail.length;
    let clause: Clause | undefined = conflict;
    do {
      for (const literal of clause ?? []) {
        if (seen.has(literal >> 1) || levelOf(literal) === 0) continue;
        seen.add(literal >> 1);
        if (levelOf(literal) === this.#decisions.length) open++;
        else earlier.push(literal);
      }
      do at--;
      while (!seen.has(this.#trail[at] >> 1));
      clause = this.#reasons[this.#trail[at] >> 1];
    } while (--open > 0);

    const learnt = [this.#trail[at] ^ 1, ...earlier.sort((a, b) => levelOf(b) - levelOf(a))];
    this.#backtrack(earlier.length > 0 ? levelOf(earlier[0]) : 0);
    this.add(learnt);
    if (learnt.length > 1) this.#assign(learnt[0], learnt);
    this.#budget.spend(10 * seen.size);
  }
}
