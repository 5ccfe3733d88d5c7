import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { serve } from "../support/cli.ts";
import { TEXT, temporaryFolder } from "../support/fixtures.ts";

const MARKUP = '<img src=x onerror="document.title=1"></text><script>alert(1)</script>';

let browser;
beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});
afterAll(() => browser.close());

/** Fails the test on any error in the page, and on any request to another origin. */
async function open(options?) {
  const { url } = await serve(temporaryFolder());
  const page = await browser.newPage(options);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url);
  const text = (id) => page.locator(`#${id}`).innerText();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const choose = (name) => page.locator("label", { has: page.getByRole("radio", { name, exact: true }) }).click();
  const clickCell = async (r, c) => {
    const svg = page.locator("#board svg");
    const scale = (await svg.boundingBox()).width / Number((await svg.getAttribute("viewBox")).split(" ")[2]);
    await svg.click({ position: { x: (48 + 40 * c) * scale, y: (42 + 40 * r) * scale } });
  };
  return { page, url, text, press, choose, clickCell };
}

it("steps through sichuan, back and forth, and hints without stepping", async () => {
  const { page, text, press } = await open();
  await page.selectOption("#examples", { label: "Example 3" });
  expect(await text("answer")).toBe("MUZI");
  await press("Hint");
  expect([await text("caption"), await page.inputValue("#step")]).toEqual([
    "Hint: Remove M: row 2, column 1 to row 3, column 1.",
    "0",
  ]);
  for (const name of ["Next", "Next", "Next", "Back"]) await press(name);
  expect(await text("caption")).toMatch(/^Step 2 of 4\. Remove U/);
  expect(await page.locator("#board").textContent()).not.toContain("M");
});

it("plays blocks to the end, from pasted code", async () => {
  const { page, text, press, choose } = await open();
  await choose("blocks");
  await page.fill("#text", 'new String[]{"TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"}');
  expect([await text("answer"), await text("verdict")]).toEqual(["15", "15 blocks removed in 2 rounds."]);
  await press("Play");
  expect(await text("caption")).toBe("Step 1 of 2. Round 1: 11 blocks");
  await page.locator("#caption", { hasText: "End" }).waitFor();
});

it("edits a room by click and by keyboard, and its address brings it back", async () => {
  const { page, text, choose, clickCell } = await open();
  await choose("distancing");
  await page.fill("#text", "POP\nOOO");
  expect(await text("answer")).toBe("0");
  await clickCell(0, 1);
  expect([await text("answer"), await page.inputValue("#text")]).toEqual(["1", "PXP\nOOO"]);
  for (const key of ["ArrowDown", "p"]) await page.keyboard.press(key);
  await choose("X");
  await clickCell(1, 0);
  await page.reload();
  expect([await text("verdict"), await page.inputValue("#text")]).toEqual(["Not safe: 1 pair too close.", "PXP\nXPO"]);
});

it("points at the cell and the line of an error, and lets a click mend it", async () => {
  const { page, text, press, choose, clickCell } = await open();
  await choose("distancing");
  await page.fill("#text", "POO\nO0O");
  expect(await text("message")).toMatch(/row 2, column 2.*letter O/);
  expect(await page.locator("#board .fault").getAttribute("d")).toMatch(/^M40 40/);
  await press("Go to line 2");
  expect(await page.$eval("#text", (area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe("O0O");
  await choose("O");
  await clickCell(1, 1);
  expect(await text("answer")).toBe("1");
});

it("opens a dropped UTF-16 file of several boards", async () => {
  const { page, text, choose } = await open();
  await choose("blocks");
  const bytes = [...Buffer.from(`\ufeff${TEXT}\n# 둘째 판\nAA\nAA\n`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "boards.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.selectOption("#boards", { label: "Board 2 of 2: 둘째 판" });
  expect(await text("answer")).toBe("4");
});

it("keeps markup as text, in the page and in the picture", async () => {
  const { page, url, text } = await open();
  await page.fill("#text", JSON.stringify({ name: MARKUP, board: [["A", "<img>"]] }));
  await page.fill("#text", `# ${MARKUP}\nAA`);
  expect([await text("name"), await page.locator("main img, main script").count(), await page.title()]).toEqual([
    MARKUP,
    0,
    "gridsolve",
  ]);

  const svg = await (await fetch(`${url}/draw/sichuan`, { method: "POST", body: `# ${MARKUP}\nAA` })).text();
  const parsed = await page.evaluate((source) => {
    const picture = new DOMParser().parseFromString(source, "image/svg+xml");
    return [picture.querySelector("title").textContent, picture.querySelectorAll("img, script, parsererror").length];
  }, svg);
  expect(parsed).toEqual([`${MARKUP.slice(0, 60)}…`, 0]);
});

it("fits a phone's width in the dark, and reaches its controls by Tab", async () => {
  const { page, text } = await open({ viewport: { width: 340, height: 700 }, colorScheme: "dark" });
  await page.fill("#text", `A${".".repeat(60)}A`);
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, getComputedStyle(document.body).backgroundColor]),
  ).toEqual([340, "rgb(17, 21, 28)"]);
  for (let i = 0; i < 12 && (await page.evaluate(() => document.activeElement.id)) !== "next"; i++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await text("caption")).toMatch(/^Step 1 of 1/);
});

it("opens a workbook and a gzipped file, and says what is wrong with a damaged one", async () => {
  const { page, text, choose } = await open();
  const openFile = (name) => page.setInputFiles("#file", `test/fixtures/forms/${name}`);
  await choose("distancing");
  await openFile("sheet-a-room.xlsx");
  await expect.poll(() => page.locator("#boards option").count()).toBe(3);
  await choose("blocks");
  await openFile("gzipped.txt.gz");
  await expect.poll(() => text("answer")).toBe("14");
  await openFile("bad-workbook.xlsx");
  await expect.poll(() => text("message")).toContain("damaged");
});
