// Nothing that was typed, pasted or painted is lost.

import assert from "node:assert/strict";
import {
  ADDRESS,
  answers,
  click,
  drop,
  enter,
  holds,
  pageTest,
  paste,
  setNumber,
  shows,
} from "./browser.js";
import { generate, SLOW } from "./native.js";

const TOUR = "1 4\nPI0G\n";
const MAZE = "2\nS0\n0E\n";
/** As the first release with a playground wrote it. */
const RELEASED_LINK =
  "#puzzle=gym-tour&finish=goal&reading=other&map=1&input=2%0API%0A00%0A2+3%0APIG%0A000%0A";

pageTest("each puzzle keeps its work across a switch, a reload and Back", async (page) => {
  await enter(page, "gym-tour", TOUR, "5 steps");
  await page.selectOption("#finish", "start");
  await enter(page, "digit-jump", MAZE, "2 seconds");
  await paste(page, "#output", "2\n");
  await page.reload();
  await holds(page, MAZE, "2 seconds");
  await page.goto("data:text/html,elsewhere");
  await page.goBack();
  await holds(page, MAZE, "2 seconds");
  await page.click("#check");
  await shows(page, "#verdict", "Right on this map.");
  await page.check('input[value="gym-tour"]');
  await holds(page, TOUR, "6 steps");
});

pageTest("a released link opens, and leaves the address at the first edit", async (page) => {
  await page.goto(ADDRESS + RELEASED_LINK);
  await answers(page, "5 steps", 2);
  assert.equal(page.url(), ADDRESS + RELEASED_LINK);
  await page.fill("#input", "1 4\nPG0I\n");
  await page.waitForURL(ADDRESS);
  await page.reload();
  await holds(page, "1 4\nPG0I\n", "3 steps");
});

pageTest("work that a release stored opens", async (page) => {
  const sheet = { puzzle: "digit-jump", finish: "goal", otherReading: false, text: MAZE };
  const stored = JSON.stringify({ ...sheet, index: 0, output: "2", isChecked: true });
  await page.addInitScript((stored) => {
    sessionStorage.clear();
    sessionStorage.setItem("grid-puzzles:chosen", "digit-jump");
    sessionStorage.setItem("grid-puzzles:digit-jump", stored);
  }, stored);
  await page.reload();
  await holds(page, MAZE, "2 seconds");
  await shows(page, "#verdict", "Right on this map.");
});

pageTest(
  "whatever replaces the user's work says so, and is undone even after a reload",
  async (page) => {
    const own = "1 4\nS00E\n";
    const takeItThere = async () => {
      await page.check('input[value="gym-tour"]');
      await paste(page, "#input", MAZE);
      await page.click("#move");
    };
    for (const replace of [
      takeItThere,
      () => page.selectOption("#tests", { index: 1 }),
      () => page.selectOption("#ready-made", { index: 2 }),
      () => drop(page, "#input", MAZE),
      () => page.goto(`${ADDRESS}#puzzle=digit-jump&input=2+SE+00`),
    ]) {
      await enter(page, "digit-jump", own, "3 seconds");
      await page.fill("#output", "3");
      await replace();
      await shows(page, "#loss span", "That replaced your earlier input and output.");
      await page.reload();
      await page.click("#undo-loss");
      await holds(page, own, "3 seconds");
      assert.equal(await page.inputValue("#output"), "3");
    }
  },
);

pageTest("a crop says what it took, and Undo or a larger size brings that back", async (page) => {
  const text = "3\nP0I\n000\nGFG\n";
  await enter(page, "gym-tour", text, "8 steps");
  await setNumber(page, "#rows", 2);
  await shows(page, "#loss span", "That cropped 2 gyms and 1 forest cell.");
  await page.click("#undo-loss");
  await holds(page, text, "8 steps");
  await shows(page, "#status", "");
  for (const rows of [2, 1, 3]) await setNumber(page, "#rows", rows);
  await holds(page, text, "8 steps");
});

pageTest("a paste into a checked output is inserted", async (page) => {
  await page.fill("#output", "11\n");
  await page.click("#check");
  await page.evaluate(() => navigator.clipboard.writeText("12"));
  await page.focus("#output");
  for (const key of ["Control+End", "ControlOrMeta+V"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#output"), "11\n12");
});

for (const [running, cancelled] of [
  [{ cancelledOn: null }, { cancelledOn: 0 }],
  [{ isCancelled: false }, { isCancelled: true }],
  [{ solvedAtCancel: null }, { solvedAtCancel: [1] }],
]) {
  const key = Object.keys(cancelled);
  pageTest(`undo steps and a search that a release stored with ${key} open`, async (page) => {
    const sheet = { puzzle: "gym-tour", finish: "goal", otherReading: false, index: 0, output: "" };
    const before = { ...sheet, text: TOUR, isChecked: false, ...running };
    const after = { ...before, text: generate("gym-tour", SLOW) + TOUR, ...cancelled };
    const step = { before, after, loss: "That replaced it.", isEdit: false };
    await page.addInitScript(
      ([sheet, history]) => {
        sessionStorage.setItem("grid-puzzles:gym-tour", JSON.stringify(sheet));
        sessionStorage.setItem("grid-puzzles:history:gym-tour", JSON.stringify(history));
      },
      [after, { past: [step], future: [] }],
    );
    await page.reload();
    await shows(page, "#answers", "Map 1: cancelledMap 2: 5");
    await page.click("#undo-loss");
    await holds(page, TOUR, "5 steps");
  });
}

pageTest("a huge output does not cost the input at a reload", async (page) => {
  await enter(page, "gym-tour", TOUR, "5 steps");
  const buffer = Buffer.from("5\n".repeat(4_000_000));
  await page.setInputFiles("#output-file", { name: "a.out", mimeType: "text/plain", buffer });
  await shows(page, "#unkept", /cannot keep this output/);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await holds(page, TOUR, "5 steps");
});

pageTest("a notice tells what the latest step took, and undoes only that", async (page) => {
  const text = "Input\n3\nPIG\n000\nG00\nOutput\n10\n";
  await enter(page, "gym-tour", text, "7 steps");
  await setNumber(page, "#rows", 2);
  await setNumber(page, "#cols", 2);
  await shows(page, "#loss span", /^That cropped 2 gyms\. That removed .* expected answers\.$/);
  await answers(page, "1 step");
  await click(page, 1, 1);
  await holds(page, "2\nPI\n0F\n", "1 step");
  await shows(page, "#status", "");
  await page.click("#undo");
  await holds(page, "2\nPI\n00\n", "1 step");
  await page.click("#undo");
  await holds(page, text, "7 steps");
  await shows(page, "#status", "");

  await setNumber(page, "#cols", 1);
  await shows(page, "#remark", /^The goal moved/);
  await page.click("#undo");
  await shows(page, "#status", "");
  await page.selectOption("#ready-made", { index: 2 });
  await shows(page, "#loss span", "That replaced your earlier input.");
  for (const puzzle of ["sea-route", "gym-tour"]) await page.check(`input[value="${puzzle}"]`);
  await shows(page, "#status", "");
});

pageTest("a typed size is undone whole, and Redo shows the map that it changes", async (page) => {
  await enter(page, "gym-tour", "2\nPI\n00\n".repeat(2), "1 step");
  await click(page, 1, 1);
  const painted = await page.inputValue("#input");
  await setNumber(page, "#rows", 17);
  await page.keyboard.press("Control+z");
  assert.deepEqual(
    [await page.inputValue("#rows"), await page.inputValue("#input")],
    ["2", painted],
  );
  await page.click("#next");
  await page.click("#undo");
  await page.click("#next");
  await page.click("#redo");
  await answers(page, "1 step", 1);
  assert.equal(await page.inputValue("#input"), painted);
});

pageTest("a large paste is undone, redone and cleared whole", async (page) => {
  await enter(page, "digit-jump", MAZE, "2 seconds");
  await paste(page, "#input", MAZE.repeat(3000));
  await shows(page, "#map-count", "3,000 maps");
  await page.keyboard.press("Control+z");
  await holds(page, MAZE, "2 seconds");
  await page.keyboard.press("Control+Shift+z");
  await shows(page, "#map-count", "3,000 maps");
  await page.getByRole("button", { name: "Clear" }).click();
  await holds(page, "", "not read");
  assert.ok(await page.isEditable("#input"));
});

pageTest("a file or a text goes where it is dropped", async (page) => {
  await drop(page, "#input", TOUR);
  await holds(page, TOUR, "5 steps");
  await drop(page, "#output", { "a.txt": "5\n" });
  await page.waitForFunction(() => document.querySelector("#output").value === "5\n");
  await holds(page, TOUR, "5 steps");
});
