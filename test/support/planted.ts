// Solutions with mistakes that the catalogue does not hold, written in other ways than its plain solvers.

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Searches paths breadth first. */
function sichuan(board, fault) {
  const [m, n] = [board.length, board[0].length];
  const grid = board.map((row) => [...row]);
  const join = (label) => {
    const start = grid.flat().indexOf(label);
    const [top, left] = [Math.floor(start / n), start % n];
    const seen = new Set();
    const queue = STEPS.map((_, heading) => [top, left, heading, 0]);
    for (const [fromRow, fromCol, heading, bends] of queue) {
      const [r, c] = [fromRow + STEPS[heading][0], fromCol + STEPS[heading][1]];
      const isOutside = r < 0 || c < (fault === "column 0 is out of bounds" ? 1 : 0) || r >= m || c >= n;
      if (isOutside || (r === top && c === left) || seen.has(`${r} ${c} ${heading}`)) continue;
      if (fault === "never goes left after a bend" && bends > 0 && heading === 2) continue;
      if (fault === "takes the rows for the width" && c >= m) continue;
      seen.add(`${r} ${c} ${heading}`);
      if (grid[r][c] === label) {
        grid[top][left] = ".";
        grid[r][c] = fault === "leaves a wall behind" ? "*" : ".";
        return true;
      }
      if (grid[r][c] !== "." && !(fault === "passes later letters" && grid[r][c] > label)) continue;
      queue.push([r, c, heading, bends]);
      if (bends === 0) queue.push([r, c, (heading + 1) % 4, 1], [r, c, (heading + 3) % 4, 1]);
    }
    return false;
  };
  const labels = new Set(board.join("").match(/[A-Z]/g).sort());
  let answer = "";
  for (let next = [...labels].find(join); next; next = [...labels].find(join)) {
    answer += next;
    labels.delete(next);
  }
  return labels.size > (fault === "forgives the last pair" ? 1 : 0) ? "IMPOSSIBLE" : answer;
}

/** Keeps each column as a stack. */
function blocks(board, fault) {
  let stacks = [...board[0]].map((_, c) => board.map((row) => row[c]).reverse());
  let removed = 0;
  for (let round = 0; round < (fault === "plays a round for each row" ? board.length : 999); round++) {
    const marks = new Set();
    for (const [c, stack] of stacks.slice(0, -1).entries()) {
      for (let level = 0; level + 1 < stack.length; level++) {
        const square = [0, 1].flatMap((right) => [0, 1].map((up) => [c + right, level + up]));
        if (square.some(([i, j]) => stacks[i][j] !== stack[level])) continue;
        for (const [i, j] of square)
          marks.add(fault === "joins row and column with no comma" ? `${i}${j}` : `${i},${j}`);
        if (fault === "steps over the square it found") level++;
      }
    }
    if (marks.size === 0) break;
    removed += marks.size;
    const isMarked = (c, level) => marks.has(`${c},${level}`) || marks.has(`${c}${level}`);
    stacks = stacks.map((stack, c) => stack.filter((_, level) => !isMarked(c, level)));
    if (fault === "closes up empty columns") stacks = stacks.filter((stack) => stack.length > 0);
  }
  return fault === "counts in a byte" ? removed % 256 : removed;
}

/** Looks at every pair of people. */
function distancing(room, fault) {
  const people = room.flatMap((row, r) => [...row].flatMap((seat, c) => (seat === "P" ? [[r, c]] : [])));
  const isTooClose = ([r, c], [r2, c2]) => {
    const steps = r2 - r + (fault === "forgets the absolute value" ? c2 - c : Math.abs(c2 - c));
    if (steps !== 2) return steps < 2;
    if (r === r2 || c === c2) return room[(r + r2) >> 1][(c + c2) >> 1] !== "X";
    return room[r][c2] !== "X" || (fault !== "looks at one corner" && room[r2][c] !== "X");
  };
  const partners = (i) => people.slice(i + 1, fault === "compares only with the next person" ? i + 2 : undefined);
  if (fault === "calls an empty room unsafe" && people.length === 0) return 0;
  return people.some((person, i) => partners(i).some((other) => isTooClose(person, other))) ? 0 : 1;
}

export const SOLUTIONS = { sichuan, blocks, distancing };

export const PLANTED = [
  ["sichuan", "column 0 is out of bounds"],
  ["sichuan", "never goes left after a bend"],
  ["sichuan", "takes the rows for the width"],
  ["sichuan", "leaves a wall behind"],
  ["sichuan", "passes later letters"],
  ["sichuan", "forgives the last pair"],
  ["blocks", "plays a round for each row"],
  ["blocks", "joins row and column with no comma"],
  ["blocks", "steps over the square it found"],
  ["blocks", "closes up empty columns"],
  ["blocks", "counts in a byte"],
  ["distancing", "forgets the absolute value"],
  ["distancing", "looks at one corner"],
  ["distancing", "compares only with the next person"],
  ["distancing", "calls an empty room unsafe"],
];
