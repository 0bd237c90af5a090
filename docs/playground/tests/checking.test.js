// A verdict is about the input and the output that stand beside it.

import assert from "node:assert/strict";
import {
  answers,
  click,
  drop,
  enter,
  holdBack,
  openFile,
  pageTest,
  setNumber,
  shows,
} from "./browser.js";
import { generate, run, SLOW } from "./native.js";

const CORRIDORS = "1 2\nPI\n1 3\nP0I\n";

async function check(page, output, words) {
  await drop(page, "#output", output);
  await page.click("#check");
  await shows(page, "#verdict", words);
}

pageTest("too few or too many lines are wrong before all answers are known", async (page) => {
  await openFile(page, `1 2\nPI\n${generate("gym-tour", SLOW)}`);
  await answers(page, "1 step");
  await check(page, "1", "Your output has 1 line too few.");
  await check(page, "1\n2\n3", "Your output has 1 line too many.");
  await check(page, "1\n2", /not all known/);
});

pageTest("lines end where they do for `stress`", async (page) => {
  await enter(page, "gym-tour", CORRIDORS, "1 step");
  await check(page, "1\r\r\n2\r\r\n", "Right on all 2 maps.");
  assert.equal(await page.inputValue("#output"), "1\n2\n");
  await check(page, "1\r2\r", /^Map 1 differs/);
  await check(page, "1\v\n2\f", "Right on all 2 maps.");
});

pageTest("a wrong verdict says so if the map was edited after it was taken", async (page) => {
  const edited = /differs.*“0”\. The input was changed after you took it/;
  const unedited = /differs.*“0”\.Show map$/;
  await click(page, 3, 1);
  await check(page, "0", edited);
  await page.reload();
  await shows(page, "#verdict", edited);
  await click(page, 3, 1);
  await check(page, "0", unedited);
  await drop(page, "#input", CORRIDORS);
  await check(page, "0\n0", unedited);
  await setNumber(page, "#rows", 2);
  await check(page, "0\n0", edited);
  await page.click("#undo");
  await check(page, "0\n0", unedited);
});

pageTest("a right verdict says so too, however the test was changed", async (page) => {
  const typeGym = async () => {
    await page.focus("#input");
    await page.evaluate(() => {
      const box = document.querySelector("#input");
      const floor = box.value.lastIndexOf("0");
      box.setSelectionRange(floor, floor + 1);
    });
    await page.keyboard.type("G");
  };
  for (const change of [
    () => click(page, 1, 3),
    () => setNumber(page, "#rows", 40),
    typeGym,
    () => page.fill("#input", CORRIDORS),
  ]) {
    await page.selectOption("#tests", { label: "greedy order 1" });
    const taken = await page.inputValue("#input");
    await check(page, run("gym-tour", [], taken).stdout, "Right on this map.");
    await page.locator("#board[aria-busy=false]").scrollIntoViewIfNeeded();
    await change();
    const { stdout } = run("gym-tour", [], await page.inputValue("#input"));
    await check(page, stdout, /^Right on .* The input was changed after you took it\.$/);
  }
  await drop(page, "#input", CORRIDORS);
  await typeGym();
  await check(page, "1\n2", /^Right on .* The input was changed/);
});

pageTest("an input that the user types is not said to be changed", async (page) => {
  await page.selectOption("#tests", { index: 1 });
  for (const key of ["ControlOrMeta+A", "Backspace"]) await page.press("#input", key);
  await page.keyboard.type(CORRIDORS);
  await check(page, "1\n2", "Right on all 2 maps.");
});

pageTest("a verdict goes when a newer output is refused", async (page) => {
  const huge = "1".repeat((10 << 20) + 1);
  for (const output of [huge, { "a.out": huge }]) {
    await check(page, "11", "Right on this map.");
    await drop(page, "#output", output);
    await shows(page, "#status", /^That is over .* any size\.$/);
  }
});

pageTest("a verdict that comes after a reload draws its map, but only once", async (page) => {
  await holdBack(page);
  await drop(page, "#input", CORRIDORS);
  await check(page, "1\n9", /not all known/);
  await page.reload();
  await answers(page, "2 steps", 2);
  await page.click("#previous");
  await page.reload();
  await shows(page, "#verdict", /^Map 2 differs/);
  await answers(page, "1 step", 1);
});
