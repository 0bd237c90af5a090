// The main jobs in a stock Firefox, which Puppeteer can drive and Playwright cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { ADDRESS, click, drag, findProgram, outOfView, SCREENS } from "./browser.js";

async function shows(page, selector, text) {
  const holds = (selector, text) => document.querySelector(selector)?.textContent.startsWith(text);
  await page.waitForFunction(holds, {}, selector, text);
}

async function withControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

async function type(page, selector, text) {
  await page.focus(selector);
  await withControl(page, "a");
  await page.keyboard.type(text);
}

test("Firefox solves, paints, undoes, checks, keeps the work and opens a link", async () => {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr");
  const defaultViewport = SCREENS.laptop.viewport;
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport });
  try {
    const page = await browser.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    await page.goto(ADDRESS);
    await shows(page, "#headline", "Map 1: 11 steps");
    await type(page, "#input", "3 P0I 000 000");
    await shows(page, "#headline", "Map 1: 2 steps");
    await drag(page, [0, 1], [1, 1]);
    await shows(page, "#headline", "Map 1: 6 steps");
    await page.click("#step-on");
    await shows(page, "#step-words", "walk (1, 0), time 1");
    await withControl(page, "z");
    await shows(page, "#headline", "Map 1: 2 steps");
    await click(page, 0, 1);
    await type(page, "#output", "3");
    await page.reload();
    await shows(page, "#headline", "Map 1: 4 steps");
    await page.click("#check");
    await shows(page, "#verdict", "Map 1 differs: the answer is “4”, but your output has “3”");
    for (const { viewport, isMobile } of Object.values(SCREENS)) {
      await page.setViewport(viewport);
      await page.$eval("#check", (button) => button.scrollIntoView({ block: "center" }));
      const before = await page.evaluate(() => scrollY);
      await page.click("#check");
      const parts = ["#verdict", "#output", "#check", ...(isMobile ? [] : ["#headline", "#board"])];
      assert.deepEqual(await outOfView(page, parts), []);
      // Firefox rounds a place between two pixels either way.
      assert.ok(Math.abs((await page.evaluate(() => scrollY)) - before) <= 1);
    }
    await page.setViewport(defaultViewport);
    await page.evaluate(() => scrollTo(0, 0));
    await type(page, "#rows", "5");
    await page.hover("#rows");
    await page.mouse.wheel({ deltaY: 100 });
    await page.waitForFunction(() => scrollY > 0);
    assert.match(await page.$eval("#input", (box) => box.value), /^5 3\n/);
    await type(page, "#input", "2 PI 0X");
    await shows(page, "#error", "The input has an error at line 1, column 7");
    await page.click("#show-error");
    assert.equal(await page.$eval("#input:focus", (box) => box.selectionStart), 6);

    const linked = await browser.newPage();
    await linked.goto(`${ADDRESS}#puzzle=digit-jump&input=2+SE+00`);
    await shows(linked, "#headline", "Map 1: 1 second");
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
});
