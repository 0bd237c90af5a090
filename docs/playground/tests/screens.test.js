// Low windows, phones and tablets.

import assert from "node:assert/strict";
import { answers, outOfView, pageTest, shows } from "./browser.js";
import { PUZZLES } from "./native.js";

pageTest(
  "in any window the map has 240 px, and its controls and a verdict can be seen",
  async (page) => {
    for (const puzzle of PUZZLES) {
      await page.check(`input[value="${puzzle}"]`);
      await answers(page, "\\d.*");
      for (const width of [700, 840, 1024, 1125, 1280]) {
        for (const height of [300, 560, 595, 650, 706]) {
          const where = `${puzzle}, ${width} by ${height}`;
          await page.setViewportSize({ width, height });
          await page.click("#check");
          await shows(page, "#verdict", /differs/);
          assert.deepEqual(await outOfView(page, ["#verdict"]), [], where);
          assert.ok((await page.locator("#board > svg").boundingBox()).height >= 240, where);
          await page
            .locator("#play")
            .evaluate((button) => button.scrollIntoView({ block: "center" }));
          assert.deepEqual(await outOfView(page, ["#play"]), [], where);
        }
      }
    }
  },
);

pageTest(
  "a tablet's keyboard leaves the columns as they are",
  async (page) => {
    assert.doesNotMatch(
      await page.getAttribute("meta[name=viewport]", "content"),
      /resizes-content/,
    );
    const beside = await page.locator("#input").boundingBox();
    await page.setViewportSize({ width: 1024, height: 380 });
    const { x } = await page.locator("#input").boundingBox();
    assert.ok(Math.abs(x - beside.x) < 10, `${x}, ${beside.x}`);
  },
  { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true },
);
