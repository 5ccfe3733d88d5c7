import { mistakesOf, type Rows } from "../problem.ts";

const ADVICE = {
  "counts-twice": "Squares can overlap, so count the blocks that go, not four for each square.",
  "clears-at-once": "Mark every square first, and clear them afterwards: a cleared block may belong to another square.",
  "falls-too-soon": "All the squares of a round go together. Let the blocks fall only after that.",
  "one-round": "Blocks that fall can make new squares, so go on until a round finds none.",
  "falls-one-cell": "A block falls until it lands, which may be many cells down.",
  "top-row-stays": "The blocks of the top row fall too.",
  "skips-last-row": "A square may end in the last row: its top is in any row but the last.",
  "skips-last-column": "A square may end in the last column: its left side is in any column but the last.",
  "three-of-four": "Compare all four blocks of a square, the diagonal one too.",
  "clears-neighbours": "Only the blocks of a square go. An equal block beside it stays.",
  "x-for-empty": "X is a block like any other. Mark empty cells with something that is no letter.",
};

type Name = keyof typeof ADVICE;
type Grid = string[][];
type Place = [number, number];

export const mistakes = mistakesOf(ADVICE, solve);

/** The plain method, with one mistake or none. */
export function solve(board: Rows, mistake?: Name): number {
  const grid = board.map((row) => [...(mistake === "x-for-empty" ? row.replaceAll("X", ".") : row)]);
  for (let total = 0; ; ) {
    const marked = markSquares(grid, mistake);
    if (marked.length === 0) return total;
    total += mistake === "counts-twice" ? marked.length : new Set(marked.map(String)).size;
    clear(grid, marked);
    fall(grid, mistake);
    if (mistake === "one-round") return total;
  }
}

function markSquares(grid: Grid, mistake: Name | undefined): Place[] {
  const rows = grid.length - (mistake === "skips-last-row" ? 1 : 0);
  const cols = grid[0].length - (mistake === "skips-last-column" ? 1 : 0);
  const marked: Place[] = [];
  for (let r = 0; r + 1 < rows; r++) {
    for (let c = 0; c + 1 < cols; c++) {
      const square: Place[] = [
        [r, c],
        [r, c + 1],
        [r + 1, c],
        [r + 1, c + 1],
      ];
      const compared = mistake === "three-of-four" ? square.slice(0, 3) : square;
      if (grid[r][c] === "." || compared.some(([i, j]) => grid[i][j] !== grid[r][c])) continue;
      marked.push(...(mistake === "clears-neighbours" ? patchAround(grid, [r, c]) : square));
      if (mistake === "clears-at-once") clear(grid, square);
      if (mistake === "falls-too-soon") return marked;
    }
  }
  return marked;
}

/** Takes the block off the grid, with all the equal ones that are joined to it. */
function patchAround(grid: Grid, [r, c]: Place, kind = grid[r][c]): Place[] {
  if (grid[r]?.[c] !== kind) return [];
  grid[r][c] = ".";
  const neighbours: Place[] = [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
  return [[r, c], ...neighbours.flatMap((place) => patchAround(grid, place, kind))];
}

function clear(grid: Grid, places: Place[]): void {
  for (const [r, c] of places) grid[r][c] = ".";
}

/** Each pass moves every block that has a gap under it one cell down. */
function fall(grid: Grid, mistake: Name | undefined): void {
  const top = mistake === "top-row-stays" ? 1 : 0;
  for (let pass = 0; pass < (mistake === "falls-one-cell" ? 1 : grid.length); pass++) {
    for (let r = grid.length - 1; r > top; r--) {
      for (let c = 0; c < grid[r].length; c++) {
        if (grid[r][c] !== ".") continue;
        grid[r][c] = grid[r - 1][c];
        grid[r - 1][c] = ".";
      }
    }
  }
}
