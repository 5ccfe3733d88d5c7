// The textbook method for each puzzle, with no input checks: the tests' oracle and the benchmark's baseline.
// It shares nothing with lib/.

export type PlainBoard = (string | (string | number)[])[];

interface Pair {
  label: string | number;
  r: number;
  c: number;
  r2: number;
  c2: number;
}

/** After every removal, rescan the remaining pairs from the smallest label. */
function sichuan(board: PlainBoard): string {
  const cols = board[0].length;
  const full = new Uint8Array(board.length * cols);
  const pairs = new Map<string | number, Pair>();
  for (let r = 0; r < board.length; r++) {
    const row = board[r];
    for (let c = 0; c < cols; c++) {
      const label = row[c];
      if (label === ".") continue;
      full[r * cols + c] = 1;
      if (label === "*") continue;
      const pair = pairs.get(label);
      if (pair) {
        pair.r2 = r;
        pair.c2 = c;
      } else pairs.set(label, { label, r, c, r2: 0, c2: 0 });
    }
  }
  const isOpen = (r: number, c: number, r2: number, c2: number): boolean => {
    const [corner, end] = [r * cols + c2, r2 * cols + c2];
    const [across, down] = [Math.sign(c2 - c), Math.sign(r2 - r) * cols];
    for (let at = r * cols + c; at !== corner; ) {
      at += across;
      if (at !== end && full[at]) return false;
    }
    for (let at = corner; at !== end; ) {
      at += down;
      if (at !== end && full[at]) return false;
    }
    return true;
  };
  const left = [...pairs.values()].sort((a, b) => (a.label < b.label ? -1 : 1));
  const order: (string | number)[] = [];
  while (left.length > 0) {
    const next = left.findIndex((p) => isOpen(p.r, p.c, p.r2, p.c2) || isOpen(p.r2, p.c2, p.r, p.c));
    if (next < 0) return "IMPOSSIBLE";
    const [pair] = left.splice(next, 1);
    full[pair.r * cols + pair.c] = full[pair.r2 * cols + pair.c2] = 0;
    order.push(pair.label);
  }
  return order.join(typeof order[0] === "number" ? " " : "");
}

/** Every round, scan the whole board, then let every column fall. The board must be settled. */
function blocks(board: PlainBoard): number {
  const [rows, cols] = [board.length, board[0].length];
  const cells = board.map((row) => (typeof row === "string" ? row.split("") : [...row]));
  for (let total = 0; ; ) {
    const popped: number[] = [];
    for (let r = 0; r + 1 < rows; r++) {
      const [top, low] = [cells[r], cells[r + 1]];
      for (let c = 0; c + 1 < cols; c++) {
        const kind = top[c];
        if (kind !== "." && kind === top[c + 1] && kind === low[c] && kind === low[c + 1]) popped.push(r, c);
      }
    }
    if (popped.length === 0) return total;
    for (let i = 0; i < popped.length; i += 2) {
      for (let k = 0; k < 4; k++) {
        const [row, c] = [cells[popped[i] + (k >> 1)], popped[i + 1] + (k & 1)];
        if (row[c] !== ".") total++;
        row[c] = ".";
      }
    }
    for (let c = 0; c < cols; c++) {
      let floor = rows - 1;
      for (let r = rows - 1; r >= 0; r--) if (cells[r][c] !== ".") cells[floor--][c] = cells[r][c];
      while (floor >= 0) cells[floor--][c] = ".";
    }
  }
}

/** A person may touch no person, and an empty table at most one. Stops at the first breach. */
function distancing(room: PlainBoard): number {
  const [rows, cols] = [room.length, room[0].length];
  for (let r = 0; r < rows; r++) {
    const row = room[r];
    for (let c = 0; c < cols; c++) {
      if (row[c] === "X") continue;
      let people = row[c] === "P" ? 1 : 0;
      if (r > 0 && room[r - 1][c] === "P") people++;
      if (r + 1 < rows && room[r + 1][c] === "P") people++;
      if (c > 0 && row[c - 1] === "P") people++;
      if (c + 1 < cols && row[c + 1] === "P") people++;
      if (people > 1) return 0;
    }
  }
  return 1;
}

export const textbook: Record<string, (board: PlainBoard) => string | number> = { sichuan, blocks, distancing };
