// Several files at once, and drops.

import assert from "node:assert/strict";
import { answers, drop, pageTest, shows } from "./browser.js";

const TOUR = "1 4\nPI0G\n";

pageTest("each file is read by itself, and many are counted", async (page) => {
  await drop(page, "#input", { "a.in": `${TOUR}0\n`, "b.in": TOUR.trim(), "c.in": "2PI0G" });
  await shows(page, "#answers", "Map 1: 5Map 2: 5Map 3: 3");
  await shows(page, "#remark", "Opened 3 files: a.in, b.in, c.in");
  const many = Array.from({ length: 39 }, (_, number) => [`greedy-order-${number}.in`, TOUR]);
  await drop(page, "#input", Object.fromEntries(many));
  await shows(page, "#remark", /^Opened 39 files: .{0,50}$/);
});

pageTest("an error has its file's name and line, until the text is changed", async (page) => {
  await drop(page, "#input", { "a.in": TOUR.repeat(50), "b.in": "2\nPO\nI0\n", "c.in": TOUR });
  await shows(page, "#remark", "Opened 3 files: a.in, b.in, c.in");
  await shows(page, "#map-count", "50 maps before the error");
  await page.reload();
  for (const place of ["#error", "#refusal"])
    await shows(page, place, /b\.in, line 2, column 2: unknown symbol `O`/);
  await page.click("#show-error");
  await page.keyboard.type("X");
  await shows(page, "#error", /error at line 102, column 2: unknown symbol `X`/);
});

pageTest("the files after a slip are there once it is mended", async (page) => {
  const files = { "a.in": TOUR, "b.in": "", "c.in": "2\nPO\nI0", "d.in": "1 2\nPI\n" };
  await drop(page, "#input", files);
  await shows(page, "#error", /c\.in, line 2, column 2/);
  await page.click("#show-error");
  await page.keyboard.type("G");
  await shows(page, "#answers", "Map 1: 5Map 2: 3Map 3: 1");
  assert.equal(await page.locator("#error").count(), 0);
});

pageTest("a slip in one file leaves none behind on the way to their puzzle", async (page) => {
  const maze = "2\nS0\n0E\n0\n";
  await drop(page, "#input", { "a.in": maze, "b.in": maze, "c.in": "2\nSO\nE0", "d.in": maze });
  await page.click("#move");
  await shows(page, "#answers", "Map 1: 2Map 2: 2");
  await page.click("#show-error");
  await page.keyboard.type("0");
  await shows(page, "#answers", "Map 1: 2Map 2: 2Map 3: 1Map 4: 2");
});

pageTest(
  "an empty file among others gets its reason, until they are opened without it",
  async (page) => {
    await drop(page, "#input", { "a.in": TOUR, "b.in": "" });
    await shows(page, "#answers", "Map 1: 5");
    await shows(page, "#error", /b\.in, .*no map/);
    await drop(page, "#input", { "a.in": TOUR });
    await page.locator("#error").waitFor({ state: "detached" });
    await page.reload();
    await answers(page, "5 steps");
    assert.equal(await page.locator("#error").count(), 0);
  },
);

pageTest("all the files are taken across to their puzzle", async (page) => {
  await drop(page, "#input", { "a.in": "2\nS0\n0E\n0\n", "b.in": "2\nSE\n00" });
  await page.click("#move");
  await shows(page, "#answers", "Map 1: 2Map 2: 1");
  assert.equal(await page.locator("#error").count(), 0);
});

pageTest("a drag from the page is the browser's, and spoils no later drop", async (page) => {
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((transfer) => transfer.setData("text/plain", "own words"));
  for (const type of ["dragstart", "drop"]) await page.dispatchEvent("h1", type, { dataTransfer });
  assert.notEqual(await page.inputValue("#input"), "own words");
  await drop(page, "#input", TOUR);
  await answers(page, "5 steps");
});
