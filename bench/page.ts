// How long the page stands still after an action, in Chromium.

import { execFileSync, spawn } from "node:child_process";
import readline from "node:readline";
import type { Page } from "playwright-core";
import type { Random } from "../lib/puzzles/random.ts";
import { deal, hall, heap, numbered, times } from "./boards.ts";
import { MAIN } from "./command-line.ts";
import { cellsOf } from "./inputs.ts";
import { type Measurement, timeBeside } from "./measure.ts";

const FRAME_MS = 1000 / 60;
const WATCHED_MS = 2000;

const FILES: [puzzle: string, what: string, make: (random: Random) => string][] = [
  ["blocks", "6×6", (random) => cellsOf(",", heap(random, 6, 6, 3))],
  ["blocks", "100×100", (random) => cellsOf(",", heap(random, 100, 100, 3))],
  ["blocks", "10,000 boards", (random) => times(10_000, () => cellsOf(",", heap(random, 6, 6, 3))).join("\n\n")],
  ["sichuan", "100×100, 4,000 pairs", (random) => cellsOf(",", numbered(random, 100, 4000))],
  ["shisen", "16×30", (random) => cellsOf(",", deal(random, 16, 30, 8))],
  ["seating", "100×100", (random) => cellsOf(",", hall(random, 100, 100))],
];

/** The longest time between two frames, from the start of the action. */
async function pauseAfter(page: Page, action: () => Promise<void>): Promise<number> {
  const pause = page.evaluate(async (watchedMs) => {
    const frames = [performance.now()];
    while (performance.now() < frames[0] + watchedMs) {
      await new Promise(requestAnimationFrame);
      frames.push(performance.now());
    }
    return Math.max(...frames.slice(1).map((time, i) => time - frames[i]));
  }, WATCHED_MS);
  await action();
  return pause;
}

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of readline.createInterface(output)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("The server did not start.");
}

export const PAGE = FILES.map(
  ([puzzle, what, make]): Measurement => ({
    name: `page: ${puzzle}, ${what}`,
    needs: "chromium",
    async run(random, folder) {
      // Loaded with the rest, it slows the other measurements by a fifth.
      const { chromium } = await import("playwright-core");
      const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
      const browser = await chromium.launch({ executablePath });
      const server = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--dir", folder]);
      try {
        const page = await browser.newPage();
        await page.goto(`${await addressIn(server.stdout)}/#puzzle=${puzzle}`);
        await page.locator("#headline").waitFor();
        const file = { name: "boards.csv", mimeType: "text/csv", buffer: Buffer.from(make(random)) };
        const opening = await pauseAfter(page, () => page.setInputFiles("#file", file));
        await page.locator(".cm-content").press("Control+End");
        const typing = await pauseAfter(page, () => page.keyboard.press("Enter"));
        return [timeBeside(opening, FRAME_MS, "a frame, to open"), timeBeside(typing, FRAME_MS, "a frame, for a key")];
      } finally {
        server.kill();
        await browser.close();
      }
    },
  }),
);
