import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium, firefox } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { CELL } from "../../lib/draw/cells.ts";
import { marginsOf } from "../../lib/draw/scene.ts";

const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/**
 * Firefox is an ordinary build, driven over WebDriver BiDi. From 1.65, Playwright sends a command that it lacks.
 * Its own calls home go to a closed port on loopback.
 */
export const LAUNCHERS = {
  Chromium: () =>
    chromium.launch({ executablePath: process.env.CHROMIUM ?? which("chromium"), args: ["--disable-quic"] }),
  Firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? which("firefox-esr"),
      proxy: { server: "http://127.0.0.1:9", bypass: "127.0.0.1" },
    }),
};

const FOLDER = "/some/deep/path/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Serves the built page as any static host would, and not at its root. */
export async function staticHost() {
  const server = createServer(({ url }, response) => {
    const file = `dist/page/${url.slice(FOLDER.length) || "index.html"}`;
    if (!url.startsWith(FOLDER) || !fs.existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[path.extname(file)] }).end(fs.readFileSync(file));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop: () => server.close() };
}

/** Fails the test on any error in the page, and on any request for anything but the page's own files. */
export async function visit(browser, url, options = { viewport: { width: 1200, height: 900 } }) {
  const page = await browser.newPage(options);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(url) || request.url().startsWith("data:") || troubles.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url);
  const drop = (files) =>
    page.evaluate(
      (contents) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of contents) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document
          .querySelector(".cm-content")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
  return {
    page,
    drop,
    sees: (selector, text) =>
      expect.poll(() => page.locator(selector).first().innerText(), { timeout: 10_000 }).toMatch(text),
    source: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    choose: (name) => page.locator("label", { has: page.getByRole("radio", { name, exact: true }) }).click(),
    async write(text) {
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+a");
      await page.evaluate((data) => document.execCommand("insertText", false, data), text);
      await expect.poll(() => page.locator(".cm-line").first().textContent()).toBe(text.split("\n")[0]);
    },
    async pointAt(r, c) {
      const frame = page.locator("#board > svg").first();
      const { x, y, width } = await frame.boundingBox();
      const zoom = width / Number(await frame.getAttribute("width"));
      const { left, top } = marginsOf([1, 1]);
      return [x + (left + CELL * (c + 0.5)) * zoom, y + (top + CELL * (r + 0.5)) * zoom];
    },
    async clickCell(r, c) {
      await page.locator("#headline").scrollIntoViewIfNeeded();
      await page.mouse.click(...(await this.pointAt(r, c)));
    },
  };
}
