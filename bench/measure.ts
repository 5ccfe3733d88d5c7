import { pathToFileURL } from "node:url";
import type { Random } from "../lib/puzzles/random.ts";

export interface Figure {
  value: number;
  /** What the value is a multiple of, or its unit. */
  unit: string;
  atLeast?: number;
  atMost?: number;
  /** Where a miss fails the run. Unless given, that is past the usual noise. */
  failsAt?: number;
  /** The times or sizes behind a ratio. */
  detail: string;
}

/** Each runs in a process of its own, so that what one taught the compiler does not help or hurt the next. */
export interface Measurement {
  name: string;
  /** A program that must be on the PATH. */
  needs?: string;
  run(random: Random, folder: string): Promise<Figure[]>;
}

/** The package as users get it. */
export const built = (): Promise<typeof import("../lib/index.ts")> => import(pathToFileURL("dist/lib/index.js").href);

/** Runs the contestants in turn and gives each one's times, shortest first. One that takes long gets fewer turns. */
async function timesOf(turns: number, ...contestants: (() => unknown)[]): Promise<number[][]> {
  const times = contestants.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [i, run] of contestants.entries()) {
      if (turn >= 3 && times[i][0] > 500) continue;
      const start = performance.now();
      await run();
      times[i].push(performance.now() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b));
}

export const best = async (turns: number, ...contestants: (() => unknown)[]): Promise<number[]> =>
  (await timesOf(turns, ...contestants)).map((list) => list[0]);

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const medians = async (turns: number, ...contestants: (() => unknown)[]): Promise<number[]> =>
  (await timesOf(turns, ...contestants)).map(median);

export function duration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

export const faster = (ours: number, theirs: number, than: string, atLeast?: number): Figure => ({
  value: theirs / ours,
  unit: `× as fast as ${than}`,
  atLeast,
  detail: `${duration(ours)} against ${duration(theirs)}`,
});

export const timeBeside = (ours: number, theirs: number, of: string, atMost?: number): Figure => ({
  ...faster(ours, theirs, of),
  value: ours / theirs,
  unit: `× the time of ${of}`,
  atMost,
});

export const tenfold = (small: number, large: number): Figure => timeBeside(large, small, "a tenth the size", 15);

/** The growth of one board swings with the speed of the machine's memory. A cubic method would take 32 times as long. */
export const tenfoldCells = (small: number, large: number): Figure => ({ ...tenfold(small, large), failsAt: 31 });

export const memoryBeside = (small: number, large: number, atMost: number): Figure => ({
  value: large / small,
  unit: "× the memory of a tenth the size",
  atMost,
  detail: `${megabytes(large)} against ${megabytes(small)}`,
});
