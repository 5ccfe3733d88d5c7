import fs from "node:fs";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { LAUNCHERS, staticHost, visit } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { TEXT, temporaryFolder } from "../support/fixtures.ts";

vi.setConfig({ testTimeout: 40_000 });

const MARKUP = '<img src=x onerror="document.title=1"></text><script>alert(1)</script>';
const gridOf = (rows, cols, cell) => Array(rows).fill(Array(cols).fill(cell).join()).join("\n");

describe.each(Object.keys(LAUNCHERS))("in %s", (name) => {
  let browser;
  let host;
  beforeAll(async () => {
    [browser, host] = await Promise.all([LAUNCHERS[name](), staticHost()]);
  });
  afterAll(() => Promise.all([browser.close(), host.stop()]));

  async function open(puzzle, text?, options?) {
    const user = await visit(browser, host.url, options);
    await user.choose(puzzle);
    if (text) await user.write(text);
    return user;
  }

  it("undoes a click, an example and a file, and keeps each puzzle's text", async () => {
    const user = await open("distancing", "POP\nOOO");
    await user.clickCell(0, 1);
    await user.sees("#headline", /^Safe$/);
    await user.press("Example 2");
    await user.choose("blocks");
    await user.choose("distancing");
    await user.drop({ "a.txt": "XX" });
    await expect.poll(user.source).toBe("XX");
    for (let i = 0; i < 3; i++) await user.page.keyboard.press("Control+z");
    expect(await user.source()).toBe("POP\nOOO");
    await user.press("Redo");
    expect(await user.source()).toBe("PXP\nOOO");
  });

  it("keeps a large file over a reload, and says that a link cannot hold it", async () => {
    const user = await open("blocks");
    await user.drop({ "big.csv": gridOf(300, 300, "A") });
    await user.sees("#text-help", /too long for a link/);
    await user.page.reload();
    await user.sees("#headline", /^90,000 blocks go$/);
    await user.press("Undo");
    await user.sees("#headline", /^14 blocks go$/);
  });

  it("opens a link in a new tab, with its rules", async () => {
    const user = await open("shisen", "ABAB");
    await user.page.getByLabel("outside").selectOption("no");
    await expect.poll(() => user.page.evaluate(() => location.hash)).toContain("outside%3Dno&board=ABAB");
    const other = await visit(browser, host.url);
    await other.page.evaluate((hash) => location.assign(hash), await user.page.evaluate(() => location.hash));
    await other.sees("#headline", /^Cannot be cleared$/);
  });

  it("opens several files and a workbook, and names what it leaves out", async () => {
    const user = await open("blocks");
    await user.drop({
      "a.txt": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
      "b.png": "\x89PNG\0",
      "c.json": '["AA","AA"]',
    });
    await user.sees("#boards ol", /a\.txt\s+14 blocks go\s+c\.json\s+4 blocks go/);
    await user.sees("#notice", /b\.png was not opened/);
    await user.choose("seating");
    await user.page.setInputFiles("#file", "examples/seating/exam-hall.xlsx");
    await user.sees("#headline", /^13 people fit$/);
    await user.press("Apply the plan to the room");
    await user.sees("#caption", /proven best\.$/);
    expect(await user.source()).toContain("A\tO\tP\tO\tO\tP\t\tO");
    await user.drop({ "bad.xlsx": fs.readFileSync("test/fixtures/forms/bad-workbook.xlsx") });
    await user.sees("#notice", /damaged/);
  });

  it("changes a cell of a wide range that is mostly blank", async () => {
    const user = await open("sichuan");
    await user.drop({ "range.tsv": `A${"\t".repeat(39)}\n${"\t".repeat(39)}A` });
    await user.sees("#headline", /^Cleared: A$/);
    await user.choose("Wall");
    await user.clickCell(0, 3);
    expect(await user.source()).toMatch(/^A\t\t\t\*\t/);
  });

  it("keeps a workbook's seat labels and landmarks, and says which sheet it passed over", async () => {
    const user = await open("seating");
    const files = ["whole-sheet.xlsx", "notes-sheet.xlsx"].map((name) => `test/fixtures/own-files/${name}`);
    await user.page.setInputFiles("#file", files);
    await user.sees("#headline", /^4 people fit$/);
    await user.sees(".passed-over", /"Read me" was passed over/);
    expect(await user.page.locator("#board").textContent()).toMatch(/STAGE.*Door.*A1A2A3A5/);
    await user.press("Apply the plan to the room");
    expect((await user.source()).match(/\d \(P\)/g)).toHaveLength(4);
  });

  it("takes a game's own mark as a rule", async () => {
    const user = await open("shisen", "1,-1,1");
    await user.sees("#error", /empty=-1/);
    await user.page.getByLabel("empty", { exact: true }).fill("");
    await user.page.keyboard.type("-1\n");
    await user.sees("#headline", /^Can be cleared$/);
  });

  it("finds a typo in the 1,200th board, and scrolls to its line", async () => {
    const user = await open("distancing");
    await user.drop({ "rooms.jsonl": `${'["PXP"]\n'.repeat(1199)}["P0P"]\n` });
    await user.page.getByLabel("Only the 1 with a problem").check();
    await user.page.getByRole("button", { name: /^Board 1,200/ }).click();
    await user.sees("#error", /letter O/);
    await user.press("Go to line 1200");
    await user.sees(".faulty", '["P0P"]');
    await user.choose("Empty seat");
    await user.clickCell(0, 1);
    await user.sees("#headline", /^Not safe$/);
  });

  it.each([1200, 360])("holds the board still when a click raises an error, at %i pixels", async (width) => {
    const user = await open("sichuan", "ABBA\nCDDC", { viewport: { width, height: 800 } });
    await user.clickCell(1, 1);
    await user.sees("#error", /stands on 1 tile/);
    const point = await user.pointAt(1, 1);
    await user.page.keyboard.press("d");
    await user.sees("#headline", /^Cleared: BADC$/);
    expect(await user.pointAt(1, 1)).toEqual(point);
  });

  it("steps through a solution, follows it along a wide board, and takes the next click", async () => {
    const user = await open("sichuan", `BB${".".repeat(80)}AA`);
    await user.sees("#headline", /^Cleared: AB$/);
    await user.press("Next");
    await user.sees("#caption", /^Step 1 of 2\. Remove A/);
    expect(await user.page.$eval("#stage", (stage) => stage.scrollLeft)).toBeGreaterThan(500);
    await user.clickCell(0, 80);
    expect(await user.source()).toContain("*.AA");
  });

  it("runs blocks to the end, from pasted code, and marks a mismatch", async () => {
    const user = await open("blocks", 'assert solution(2, 2, ["AA", "AA"]) == 5');
    await user.sees("#headline", /^✗ Not as expected\. 4 blocks go$/);
    await user.press("Run");
    await user.sees("#caption", /^End$/);
  });

  it("opens an unsafe room marked and with a legend, under the rules of its own puzzle", async () => {
    const user = await open("sichuan", '{"puzzle":"distancing","board":["POP"]}');
    await user.sees("#headline", /^Not safe$/);
    await user.sees("#rules", /^Check the distancing/);
    expect(await user.page.locator("#legend").textContent()).toContain("needs a partition");
    expect(await user.page.locator("#board .marks path").count()).toBeGreaterThan(0);
  });

  it("is played with the answer hidden, with a hint, a warning, a move taken back and a new deal", async () => {
    const user = await open("shisen", "AAB\nABA");
    await user.choose("Play");
    await user.sees("#outlook", /^The board can be cleared/);
    expect(await user.page.locator("#answer, #words").count()).toBe(0);
    for (const r of [0, 1]) await user.clickCell(r, 0);
    await user.sees("#outlook", /cannot be cleared from here/);
    await user.press("Take back");
    await user.press("Hint");
    await user.sees("#caption", /^Hint\. Remove A/);
    await user.press("New deal");
    await expect.poll(user.source).toMatch(/^2 3\n[AB]{3}\n[AB]{3}/);
    await user.sees("#outlook", /^The board can be cleared/);
  });

  it("stays usable during a search, which can be cancelled", async () => {
    const user = await open("seating");
    await user.page.getByLabel("effort").selectOption("1000");
    await user.drop({ "hall.csv": gridOf(60, 60, "O") });
    await user.sees("#headline", /Searching/);
    await user.press("Cancel");
    await user.sees("#headline", /Cancelled/);
    await user.press("Example 2");
    await user.sees("#headline", /^6 people fit$/);
  });

  it("keeps markup as text", async () => {
    const user = await open("shisen", JSON.stringify({ name: MARKUP, board: [["<img>", "<img>"]] }));
    await user.sees("#headline", /^Can be cleared$/);
    await user.page.getByText("The whole solution in words").click();
    await user.sees("#words", /Remove <img>/);
    expect([
      await user.page.locator("#name").textContent(),
      await user.page.locator("main img[src], main script").count(),
    ]).toEqual([MARKUP, 0]);
  });

  it("fits a phone, with all the lines of a long solution", async () => {
    const user = await open("distancing", undefined, { viewport: { width: 340, height: 700 } });
    await user.drop({ "full.csv": gridOf(30, 30, "P") });
    await user.page.getByText("The whole solution in words").click();
    await user.press("Show all 1,740 lines");
    const words = await user.page.$eval("#words", (pre) => [
      pre.textContent.split("\n").length,
      pre.scrollWidth <= pre.clientWidth,
    ]);
    expect(words).toEqual([1740, true]);
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);
  });

  it("is served by gridsolve serve too", async () => {
    const user = await visit(browser, (await serve(temporaryFolder())).url);
    await user.sees("#headline", /^Cleared: ABCD$/);
  });
});
