// Changing a map by pointer, by touch and by keyboard.

import assert from "node:assert/strict";
import {
  answers,
  centre,
  click,
  drag,
  enter,
  holdBack,
  holds,
  PHONE,
  pageTest,
  paste,
  release,
  setNumber,
  shows,
} from "./browser.js";

const FIELD = "3\nP0I\n000\n000\n";

pageTest("a stroke paints walls, and is undone as one", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  await drag(page, [0, 1], [1, 1]);
  await holds(page, "3\nPFI\n0F0\n000\n", "6 steps");
  await page.click("#undo");
  await holds(page, FIELD, "2 steps");
  await page.click("#redo");
  await holds(page, "3\nPFI\n0F0\n000\n", "6 steps");
});

pageTest("a mark is painted, and rubbed out by a second click", async (page) => {
  await enter(page, "sea-route", "S** | *** | **F\n", "8 hours");
  await page.getByLabel("Port", { exact: true }).check();
  await drag(page, [0, 1], [0, 1]);
  assert.equal(await page.inputValue("#input"), "SP* | *** | **F\n");
  await drag(page, [0, 1], [0, 1]);
  await holds(page, "S** | *** | **F\n", "8 hours");
});

pageTest("a brush rubs out only its own kind, and the floor's rubs out all", async (page) => {
  await enter(page, "gym-tour", "2 4\nP00I\nFGF0\n", "5 steps");
  await drag(page, [1, 0], [1, 3]);
  await holds(page, "2 4\nP00I\n0G00\n", "5 steps");
  await page.getByLabel("Floor", { exact: true }).check();
  await drag(page, [1, 0], [1, 3]);
  await holds(page, "2 4\nP00I\n0000\n", "3 steps");
});

pageTest("an end is dragged over a wall, and other maps stay", async (page) => {
  await enter(page, "digit-jump", "3\nS0E\n100\n000\n2\nSE\n00\n", "2 seconds");
  await drag(page, [0, 0], [2, 0]);
  await holds(page, "3\n00E\n100\nS00\n2\nSE\n00\n", "4 seconds");
});

pageTest("a resized map keeps its ends", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  await setNumber(page, "#cols", 2);
  await holds(page, "3 2\nPI\n00\n00\n", "1 step");
  await setNumber(page, "#rows", 4);
  await holds(page, "4 2\nPI\n00\n00\n00\n", "1 step");
});

pageTest("an edit that no valid map can follow changes nothing", async (page) => {
  await enter(page, "gym-tour", "1 2\nPI\n", "1 step");
  await setNumber(page, "#cols", 1);
  await shows(page, "#remark", /^Not changed/);
  await holds(page, "1 2\nPI\n", "1 step");
});

pageTest("the keyboard alone chooses a brush, paints and undoes", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  await page.focus("#puzzles :checked");
  const keys = ["Tab", "ArrowRight", "Tab", "Tab", "ArrowDown", "ArrowDown", "Space"];
  for (const key of keys) await page.keyboard.press(key);
  await holds(page, "3\nP0I\n000\nG00\n", "6 steps");
  await shows(page, "#cursor-place", "(2, 0): G");
  await page.keyboard.press("Control+z");
  await holds(page, FIELD, "2 steps");
});

pageTest("an end goes only onto floor, by drag, brush and key alike", async (page) => {
  const walled = "3\nPFI\n000\n000\n";
  await enter(page, "gym-tour", walled, "4 steps");
  await drag(page, [0, 0], [0, 1]);
  await page.getByLabel("Start", { exact: true }).check();
  await click(page, 0, 1);
  await page.keyboard.press("Space");
  await shows(page, "#remark", /only onto floor/);
  await holds(page, walled, "4 steps");
  await click(page, 1, 2);
  await holds(page, "3\n0FI\n00P\n000\n", "1 step");
});

pageTest("a stroke that leaves the map and comes back has a gap", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  const [left, right] = [await centre(page, 2, 0), await centre(page, 2, 2)];
  await page.mouse.move(...left);
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.move(...right);
  await page.mouse.up();
  await holds(page, "3\nP0I\n000\nF0F\n", "2 steps");
});

pageTest("an end that is cropped moves to the nearest floor, and says so", async (page) => {
  await enter(page, "gym-tour", "3\nP00\n00F\n00I\n", "4 steps");
  await setNumber(page, "#rows", 2);
  await holds(page, "2 3\nP0I\n00F\n", "2 steps");
  await shows(page, "#remark", "The goal moved to (0, 2).");
});

pageTest(
  "a hidden goal moves out of the way of every edit, and no other map changes",
  async (page) => {
    const others = "2\nP0\n0I\n2\nPG\n00\n";
    for (const [edit, edited] of [
      [() => click(page, 2, 2), "3\nPG0\n0FI\nFFF\n"],
      [() => drag(page, [0, 0], [2, 2]), "3\n0G0\n0FI\nFFP\n"],
      [() => setNumber(page, "#rows", 2), "2 3\nPG0\n0FI\n"],
    ]) {
      await page.selectOption("#finish", "start");
      await enter(page, "gym-tour", `3\nPG0\n0F0\nFFＩ\n${others.replace("I", "Ｉ")}`, "2 steps");
      await edit();
      assert.equal(await page.inputValue("#input"), edited + others);
      await shows(page, "#remark", "The hidden goal moved to (1, 2).");
      await page.selectOption("#finish", "goal");
      await answers(page, "\\d steps", 1);
    }
  },
);

pageTest(
  "a map that is shown can be resized, even in an input too large to paint on",
  async (page) => {
    const wide = `1 300\nP${"0".repeat(298)}I\n`;
    await paste(page, "#input", wide.repeat(700));
    await answers(page, "299 steps");
    await setNumber(page, "#cols", 250);
    await answers(page, "249 steps");
    await shows(page, "#map-count", "700 maps");
  },
);

pageTest("each size field applies its own valid value", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  await page.fill("#rows", "4");
  await holds(page, "4 3\nP0I\n000\n000\n000\n", "2 steps");
  await page.focus("#input");
  await setNumber(page, "#rows", 401);
  await shows(page, "#remark", "Rows takes a number from 1 to 400.");
  await setNumber(page, "#cols", 5);
  await holds(page, `4 5\nP0I00\n${"00000\n".repeat(3)}`, "2 steps");
  assert.equal(await page.inputValue("#rows"), "4");
});

pageTest("Space paints the cell that was clicked", async (page) => {
  await enter(page, "gym-tour", "3\n00I\n000\nP00\n", "4 steps");
  await click(page, 1, 1);
  await page.keyboard.press("Space");
  await holds(page, "3\n00I\n000\nP00\n", "4 steps");
  await shows(page, "#cursor-place", "(1, 1): 0");
});

pageTest("quick clicks all land while the picture is out of date", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  await holdBack(page);
  await page.evaluate(() => {
    // Not even a bare map comes.
    Worker.prototype.postMessage = () => {};
  });
  for (const col of [0, 1, 2]) await click(page, 2, col);
  await holds(page, "3\nP0I\n000\nFFF\n", "solving…");
  assert.equal(await page.getAttribute("#board", "aria-busy"), "true");
  assert.equal(await page.locator("#board .map").count(), 1);
});

pageTest(
  "a phone shows the whole width, paints by a tap, and holds still in a slow solve",
  async (page) => {
    await enter(page, "gym-tour", FIELD, "2 steps");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.evaluate(() => scrollTo(0, 0));
    const place = await centre(page, 0, 1);
    await holdBack(page);
    await page.touchscreen.tap(...place);
    await shows(page, "#progress", "Solving map 1.");
    assert.deepEqual(await centre(page, 0, 1), place);
    await release(page);
    await holds(page, "3\nPFI\n000\n000\n", "4 steps");
  },
  PHONE,
);

pageTest(
  "scrolling or pinching over the map paints nothing",
  async (page) => {
    await enter(page, "gym-tour", FIELD, "2 steps");
    await page.evaluate(() => scrollTo(0, 0));
    const [x, y] = await centre(page, 2, 1);
    const screen = await page.context().newCDPSession(page);
    const gesture = async (fingersAt) => {
      for (let step = 0; step <= 8; step++) {
        const type = step === 0 ? "touchStart" : "touchMove";
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: fingersAt(12 * step) });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture((moved) =>
      [-1, 1].map((side) => ({ x: x + side * (15 + moved), y, id: side + 1 })),
    );
    await page.waitForFunction(() => visualViewport.scale > 1);
    const top = await page.evaluate(() => visualViewport.pageTop);
    await gesture((moved) => [{ x, y: y - moved }]);
    await page.waitForFunction((top) => visualViewport.pageTop > top, top);
    await holds(page, FIELD, "2 steps");
    assert.ok(
      await page.evaluate(() => gate.workers.every(({ job }) => !job.question.text.includes("F"))),
    );
  },
  PHONE,
);

pageTest(
  "in forced colours, the chosen puzzle and brush stand out",
  async (page) => {
    await answers(page, "11 steps");
    for (const group of ["#puzzles", "#brushes"]) {
      const colours = await page
        .locator(`${group} label`)
        .evaluateAll((labels) => labels.map((label) => getComputedStyle(label).backgroundColor));
      assert.notEqual(colours[0], colours[1]);
    }
  },
  { forcedColors: "active" },
);

pageTest("a size that is refused on the way to another stays in its field", async (page) => {
  await enter(page, "gym-tour", "3 4\nFFFF\nFPIF\nFFFF\n", "1 step");
  await setNumber(page, "#cols", 1);
  await shows(page, "#remark", /^Not changed/);
  assert.equal(await page.inputValue("#cols"), "1");
  await page.keyboard.type("0");
  await holds(page, "3 10\nFFFF000000\nFPIF000000\nFFFF000000\n", "1 step");
  await setNumber(page, "#cols", "05");
  assert.equal(await page.inputValue("#cols"), "05");
  await page.keyboard.press("Tab");
  assert.equal(await page.inputValue("#cols"), "5");
});

pageTest("a refused size leaves Undo and Redo as they were", async (page) => {
  await click(page, 3, 1);
  const painted = await page.inputValue("#input");
  await page.click("#undo");
  await setNumber(page, "#rows", "77x");
  await shows(page, "#remark", "Rows takes a number from 1 to 400.");
  assert.ok(await page.isDisabled("#undo"));
  await page.click("#redo");
  assert.equal(await page.inputValue("#input"), painted);
});

pageTest("emptying a size does not bring back a crop that was undone", async (page) => {
  await enter(page, "gym-tour", FIELD, "2 steps");
  await setNumber(page, "#rows", 2);
  await page.focus("#cols");
  await page.focus("#rows");
  for (const key of ["Control+z", "ControlOrMeta+A", "Backspace"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#rows"), "");
  await holds(page, FIELD, "2 steps");
});

pageTest(
  "Ctrl+Z undoes with a Russian layout, and follows the letter with Dvorak's",
  async (page) => {
    await enter(page, "gym-tour", FIELD, "2 steps");
    await click(page, 0, 1);
    for (const [key, shiftKey, outcome] of [
      [";", false, "4 steps"],
      ["я", false, "2 steps"],
      ["Я", true, "4 steps"],
    ]) {
      await page.dispatchEvent("#board", "keydown", { key, code: "KeyZ", ctrlKey: true, shiftKey });
      await answers(page, outcome);
    }
  },
);
