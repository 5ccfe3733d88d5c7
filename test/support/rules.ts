// The rules as the statements give them, move by move, for replaying explanations. It shares nothing with lib/.

export const gridOf = (board) => board.map((row) => [...row]);

export const placesOf = (grid, wanted) =>
  grid.flatMap((row, r) => row.flatMap((cell, c) => (wanted(cell) ? [[r, c]] : [])));

export const labelsOf = (grid) =>
  [...new Set(grid.flat())].filter((cell) => cell !== "." && cell !== "*").sort((a, b) => (a < b ? -1 : 1));

/** The cells strictly between the ends of a path of straight legs. */
export function cellsOn(path) {
  const cells = [];
  let [r, c] = path[0];
  for (const [toR, toC] of path.slice(1)) {
    if (toR !== r && toC !== c) throw new Error("A leg of the path is not straight.");
    while (r !== toR || c !== toC) {
      [r, c] = [r + Math.sign(toR - r), c + Math.sign(toC - c)];
      cells.push([r, c]);
    }
  }
  return cells.slice(0, -1);
}

/** The first obstacle on each route of a pair, or undefined for a clear one. */
export function obstaclesOf(grid, label) {
  const [a, b] = placesOf(grid, (cell) => cell === label);
  const bends =
    a[0] === b[0] || a[1] === b[1]
      ? [a]
      : [
          [a[0], b[1]],
          [b[0], a[1]],
        ];
  return bends.map((bend) => cellsOn([a, bend, b]).find(([r, c]) => grid[r][c] !== "."));
}

export const removable = (grid) => labelsOf(grid).filter((label) => obstaclesOf(grid, label).includes(undefined));

export const without = (grid, label) => grid.map((row) => row.map((cell) => (cell === label ? "." : cell)));

export function allOrders(grid) {
  if (labelsOf(grid).length === 0) return [""];
  return removable(grid).flatMap((label) => allOrders(without(grid, label)).map((rest) => label + rest));
}

export function settled(grid) {
  const columns = grid[0].map((_, c) => grid.map((row) => row[c]).filter((cell) => cell !== "."));
  return grid.map((row, r) => row.map((_, c) => columns[c][r - grid.length + columns[c].length] ?? "."));
}

export function inSquares(grid) {
  const isSquare = (r, c) =>
    grid[r]?.[c] &&
    grid[r][c] !== "." &&
    [grid[r][c + 1], grid[r + 1]?.[c], grid[r + 1]?.[c + 1]].every((cell) => cell === grid[r][c]);
  return placesOf(grid, Boolean).filter(
    ([r, c]) => isSquare(r, c) || isSquare(r - 1, c) || isSquare(r, c - 1) || isSquare(r - 1, c - 1),
  );
}

const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** By the contest's wording: within Manhattan distance 2, unless partitions are in the way. */
export function tooClose(grid) {
  const [people, open] = [placesOf(grid, (cell) => cell === "P"), placesOf(grid, (cell) => cell === "O")];
  return people.flatMap((a, i) =>
    people.slice(i + 1).flatMap((b) => {
      const via = distance(a, b) === 2 ? open.filter((at) => distance(a, at) === 1 && distance(at, b) === 1) : [];
      return distance(a, b) === 1 || via.length > 0 ? [{ people: [a, b], via }] : [];
    }),
  );
}
