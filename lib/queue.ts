/** A sequence that can be looked into before it is taken from. */
export class Queue<T> {
  readonly #rest: Iterator<T>;
  readonly #ahead: (T | undefined)[] = [];

  constructor(items: Iterable<T>) {
    this.#rest = items[Symbol.iterator]();
  }

  peek(distance = 0): T | undefined {
    while (this.#ahead.length <= distance) this.#ahead.push(this.#rest.next().value);
    return this.#ahead[distance];
  }

  take(): T | undefined {
    this.peek();
    return this.#ahead.shift();
  }
}
