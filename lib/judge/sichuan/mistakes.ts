import { mistakesOf, type Rows } from "../problem.ts";

const ADVICE = {
  "does-not-go-back": "A removal can free an earlier letter, so start again from A after each one.",
  "whole-rounds": "Remove one pair at a time: the pair that it frees may come before the others that were free.",
  "reading-order": "Try the pairs in the order of the alphabet, not in the order in which they stand.",
  "sorts-the-answer": "The answer is the order of removal, which is not always the alphabet's.",
  "across-first-only": "A pair has two routes with one bend. Try down and then across as well.",
  "down-first-only": "A pair has two routes with one bend. Try across and then down as well.",
  "ignores-the-corner": "The cell where a path bends must be empty too.",
  "passes-walls": "A path cannot cross a wall (*).",
  "two-bends": "A path may bend once at most.",
  "partial-order": "When some pair is left that cannot be removed, the answer is IMPOSSIBLE.",
  "skips-z": "The letters run from A to Z, and Z is one of them.",
};

type Name = keyof typeof ADVICE;
type Place = [number, number];

export const mistakes = mistakesOf(ADVICE, solve);

/** The plain method, with one mistake or none. */
export function solve(board: Rows, mistake?: Name): string {
  const grid = board.map((row) => [...row]);
  const pairs = new Map<string, Place[]>();
  for (const [r, row] of grid.entries()) {
    for (const [c, cell] of row.entries()) {
      if (/[A-Z]/.test(cell)) pairs.set(cell, [...(pairs.get(cell) ?? []), [r, c]]);
    }
  }
  const labels = [...pairs.keys()].filter((label) => label !== "Z" || mistake !== "skips-z");
  if (mistake !== "reading-order") labels.sort();
  const order: string[] = [];
  const isFree = (label: string): boolean => !order.includes(label) && isJoined(grid, pairs.get(label) ?? [], mistake);

  for (let free = labels.filter(isFree); free.length > 0; free = labels.filter(isFree)) {
    const round = mistake === "whole-rounds" ? free : [free[0]];
    for (const label of mistake === "does-not-go-back" ? labels : round) {
      if (!isFree(label)) continue;
      for (const [r, c] of pairs.get(label) ?? []) grid[r][c] = ".";
      order.push(label);
    }
  }
  if (order.length < labels.length && mistake !== "partial-order") return "IMPOSSIBLE";
  return (mistake === "sorts-the-answer" ? order.sort() : order).join("");
}

function isJoined(grid: string[][], [first, last]: Place[], mistake: Name | undefined): boolean {
  const passable = [".", grid[first[0]][first[1]], mistake === "passes-walls" ? "*" : "."];
  /** Whether the path from the first tile to the last, by way of these bends, is open. */
  const isOpen = (...bends: Place[]): boolean => {
    let [r, c] = first;
    for (const [row, col] of [...bends, last]) {
      while (r !== row || c !== col) {
        r += Math.sign(row - r);
        c += Math.sign(col - c);
        const isIgnored = mistake === "ignores-the-corner" && r === row && c === col;
        if (!isIgnored && !passable.includes(grid[r][c])) return false;
      }
    }
    return true;
  };
  if (mistake === "two-bends") {
    return (
      grid.some((_, r) => isOpen([r, first[1]], [r, last[1]])) ||
      grid[0].some((_, c) => isOpen([first[0], c], [last[0], c]))
    );
  }
  return (
    (mistake !== "down-first-only" && isOpen([first[0], last[1]])) ||
    (mistake !== "across-first-only" && isOpen([last[0], first[1]]))
  );
}
