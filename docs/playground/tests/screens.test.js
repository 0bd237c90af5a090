// Low windows, phones and tablets.

import assert from "node:assert/strict";
import { answers, drop, outOfView, PHONE, pageTest, shows } from "./browser.js";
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

pageTest(
  "on a phone, the status line comes up over neither Check nor Save, and leads to the map",
  async (page) => {
    const tapAtBottom = async (selector) => {
      await page.locator(selector).evaluate((button) => {
        scrollBy(0, button.getBoundingClientRect().bottom - innerHeight + 4);
      });
      const { x, y } = await page.locator(selector).boundingBox();
      await page.touchscreen.tap(x + 9, y + 9);
    };
    await tapAtBottom("#copy-link");
    await shows(page, "#remark", "Link copied.");
    assert.deepEqual(await outOfView(page, ["#save-input"]), []);
    await drop(page, "#input", "1 2\nPI\n1 3\nP0I\n");
    await page.fill("#output", "1\n9");
    await tapAtBottom("#check");
    await shows(page, "#verdict", /^Map 2 differs/);
    assert.deepEqual(await outOfView(page, ["#check", "#board"]), ["#board"]);
    await page.click("#previous");
    await page.tap("#show-map");
    await answers(page, "2 steps", 2);
    assert.deepEqual(await outOfView(page, ["#board"]), []);
  },
  PHONE,
);

pageTest(
  "an error in a long line is scrolled to sideways, and one near its start back again",
  async (page) => {
    for (const column of [150, 3]) {
      await drop(
        page,
        "#input",
        `1 300\n${"PI".padEnd(column, "0")}X${"0".repeat(299 - column)}\n`,
      );
      await shows(page, "#error", new RegExp(`column ${column + 1}:`));
      await page.tap("#show-error");
      const [left, room, width] = await page
        .locator("#input")
        .evaluate((box) => [box.scrollLeft, box.clientWidth, box.scrollWidth]);
      const place = (width * column) / 300;
      assert.ok(left < place && place < left + room - 20, `${place} from ${left}`);
    }
  },
  PHONE,
);
