// All that is shown follows from the present state, also while a search goes on.

import assert from "node:assert/strict";
import {
  answers,
  click,
  enter,
  holdBack,
  outOfView,
  pageTest,
  paste,
  release,
  report,
  setNumber,
  shows,
} from "./browser.js";
import { generate, lines, run } from "./native.js";

/** Map `n` takes `n` steps. */
function corridors(count) {
  const map = (_, index) => `1 ${index + 2}\nP${"0".repeat(index)}I\n`;
  return Array.from({ length: count }, map).join("");
}

/** Speaks for the worker: the first `count` of so many corridors are answered. */
async function reportAnswered(page, count, maps) {
  await report(page, { kind: "contents", contents: { maps, refusal: null } });
  const answers = Array.from({ length: count }, (_, index) => index + 1);
  await report(page, { kind: "answers", first: 0, answers });
}

async function assertNothingOld(page) {
  await answers(page, "solving…", 1);
  for (const part of ["#answers", "#refusal", "#itinerary", "#step-words"])
    assert.equal(await page.textContent(part), "");
}

pageTest("a new text or finish leaves no old answer or error", async (page) => {
  await holdBack(page);
  await paste(page, "#input", "2\nPG\n00\n");
  await assertNothingOld(page);
  await release(page);
  await shows(page, "#refusal", /no goal/);
  await holdBack(page);
  await page.selectOption("#finish", "start");
  await assertNothingOld(page);
  await release(page);
  await answers(page, "2 steps");
});

pageTest("clicks and typing survive answers that stream in", async (page) => {
  await holdBack(page);
  await paste(page, "#input", corridors(60));
  await page.locator("#cancel").waitFor();
  await reportAnswered(page, 25, 60);
  await page.getByRole("button", { name: "Map 3:" }).hover();
  await page.mouse.down();
  await report(page, { kind: "answers", first: 25, answers: [26] });
  await page.mouse.up();
  await answers(page, "3 steps", 3);
  await page.fill("#map-number", "2");
  await report(page, { kind: "answers", first: 26, answers: [27] });
  await shows(page, "#map-count", "60 maps, 27 answered");
  await page.keyboard.press("End");
  await page.keyboard.type("4\n");
  await answers(page, "24 steps", 24);
});

pageTest("progress names its map", async (page) => {
  await holdBack(page);
  await paste(page, "#input", corridors(9));
  await page.locator("#cancel").waitFor();
  await reportAnswered(page, 4, 9);
  await report(page, { kind: "progress", map: 4 });
  await shows(page, "#progress", "Finding the route of map 1.");
  await page.evaluate(() => {
    gate.isShut = false;
  });
  await page.getByRole("button", { name: "Map 2:" }).click();
  await answers(page, "2 steps", 2);
  await shows(page, "#progress", "Solving map 5.");
});

pageTest("a picked map stays through a slip, and not through a paste", async (page) => {
  await enter(page, "gym-tour", corridors(17), "1 step");
  await page.getByRole("button", { name: "Map 17:" }).click();
  await page.focus("#input");
  for (const key of ["Control+End", "Backspace", "Backspace"]) await page.keyboard.press(key);
  await answers(page, "not read", 17);
  await page.keyboard.type("I");
  await answers(page, "17 steps", 17);
  await holdBack(page);
  await paste(page, "#input", corridors(1));
  await answers(page, "solving…", 1);
});

pageTest("a new error comes into view, and so does a map that is picked below it", async (page) => {
  const scrolled = () => page.locator("#results").evaluate((frame) => frame.scrollTop);
  await enter(page, "gym-tour", corridors(19), "1 step");
  await page.getByRole("button", { name: "Map 19:" }).click();
  await page.fill("#input", `${corridors(19)}1 2\nPO\n`);
  await shows(page, "#refusal", /unknown symbol/);
  assert.equal(await scrolled(), 0);
  await page.getByRole("button", { name: "Map 17:" }).click();
  await answers(page, "17 steps", 17);
  assert.ok((await scrolled()) > 0);
  assert.deepEqual(await outOfView(page, ["#answers [aria-pressed=true]"]), []);
});

pageTest("a verdict and an output go with their test", async (page) => {
  await enter(page, "gym-tour", corridors(3), "1 step");
  await page.fill("#output", "1\n9\n3");
  await page.click("#check");
  await answers(page, "2 steps", 2);
  await page.getByRole("button", { name: "Map 3:" }).click();
  await answers(page, "3 steps", 3);
  await shows(page, "#verdict", /^Map 2 differs/);
  await paste(page, "#output", "1\n2\n3");
  await page.click("#check");
  await shows(page, "#verdict", "Right on all 3 maps.");
  await page.selectOption("#tests", { index: 1 });
  await page.locator("#verdict").waitFor({ state: "detached" });
  assert.equal(await page.inputValue("#output"), "");
});

pageTest(
  "the checker names what cannot be seen, and options that are not the judge's",
  async (page) => {
    const check = async (output, words) => {
      await page.fill("#output", output);
      await page.click("#check");
      await shows(page, "#verdict", words);
    };
    await page.check("#reading");
    await check("11", /^Right on this map. The reading is not the judge's/);
    assert.match(await page.textContent("#statement"), /Only the very last step/);
    await page.selectOption("#finish", "start");
    await check("11", /differs.*Finish is not the judge's/);
    await enter(page, "digit-jump", "2\nS1\n1E\n", "no route");
    await check("9".repeat(99), /“9{60}…”/);
    await check("Oh  no!", /with two spaces in a row/);
    await check("Oh\u00a0no!", /with a no-break space/);
    await check("Oh no!\u200b", /with the character U\+200B/);
  },
);

pageTest("after each random action, the page is true and the step can be undone", async (page) => {
  let state = 7;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const pick = (choices) => choices[below(choices.length)];
  const texts = ["gym-tour", "digit-jump", "sea-route"].flatMap((puzzle) =>
    [1, 3].map((cases) => generate(puzzle, `--seed 2 --size 6 --cases ${cases}`)),
  );
  const ifThere = async (selector, act) => {
    const found = page.locator(selector);
    const count = await found.count();
    if (count > 0) await act(found.nth(below(count)));
  };
  const travel = () => page.keyboard.press(pick(["Control+z", "Control+z", "Control+Shift+z"]));
  const actions = [
    () => paste(page, "#input", pick(texts)),
    () => ifThere("#move", (button) => button.click()),
    () => ifThere("#puzzles input", (radio) => radio.check()),
    () => ifThere("#brushes input", (radio) => radio.check()),
    () => ifThere("#finish", (menu) => menu.selectOption({ index: below(3) })),
    () => ifThere("#reading:enabled", (box) => box.click()),
    () => ifThere("#answers button", (button) => button.click()),
    () => ifThere("#rows:enabled", () => setNumber(page, "#rows", 4 + below(4))),
    () => ifThere("#board .map", () => click(page, below(4), below(4))),
    () => ifThere("#board .map", () => click(page, below(4), below(4))),
    () => page.press("#input", pick(["Backspace", "0"])),
    () => paste(page, "#output", String(below(20))),
    () => page.selectOption("#ready-made", { index: 1 + below(2) }),
    travel,
    () => page.evaluate(() => document.querySelector("#cancel, #retry")?.click()),
  ];
  let settled = 0;
  let undone = 0;
  for (let turn = 0; turn < 120; turn++) {
    if (turn % 4 === 0) await holdBack(page);
    const before = await page.evaluate(readWork);
    const action = pick(actions);
    await action();
    const after = await page.evaluate(readWork);
    if (action !== travel && after[0] === before[0] && String(after) !== String(before)) {
      for (const [button, work] of [
        ["#undo", before],
        ["#redo", after],
      ]) {
        await page.click(button);
        assert.deepEqual(await page.evaluate(readWork), work, `${button} after ${action}`);
      }
      undone += 1;
    }
    if (turn % 4 === 3) {
      await release(page);
      await answers(page, "(?!solving).*");
    }
    settled += Number(assertTrue(await page.evaluate(readPage)));
  }
  assert.ok(settled > 20 && settled < 110, `${settled} of the pages had an answer`);
  assert.ok(undone > 30, `${undone} steps were undone`);
});

/** Runs in the page. The puzzle comes first. */
function readWork() {
  const fields = document.querySelectorAll("#puzzles :checked, #input, #finish, #reading, #output");
  return [...fields].map((field) => (field.type === "checkbox" ? field.checked : field.value));
}

/** Runs in the page. */
function readPage() {
  const find = (selector) => document.querySelector(selector);
  return {
    puzzle: find("#puzzles :checked").value,
    finish: find("#finish")?.value,
    otherReading: find("#reading")?.checked,
    text: find("#input").value,
    headline: find("#headline").textContent,
    listed: [...document.querySelectorAll("#answers strong")].map((line) => line.textContent),
    refusal: find("#refusal").textContent,
    itinerary: find("#itinerary").textContent,
    hasFreshRoute:
      find("#board[aria-busy=false]") !== null && /walk|march/.test(find("#legend").textContent),
  };
}

/** Returns whether the headline has an answer. */
function assertTrue(shown) {
  const reading = shown.puzzle === "gym-tour" ? "--plateau-last" : "--sail-around-ends";
  const options = [
    shown.finish ? ["--finish", shown.finish] : [],
    shown.otherReading && (shown.finish ?? "goal") === "goal" ? [reading] : [],
  ];
  const { stdout, stderr } = run(shown.puzzle, options.flat(), shown.text);
  const right = lines(stdout);
  const what = JSON.stringify(shown);
  for (const [map, line] of shown.listed.entries())
    assert.ok([right[map], "…", "cancelled"].includes(line), what);
  const place = shown.refusal.match(/line (\d+), column (\d+)/);
  if (shown.refusal) assert.ok(stderr.includes(`:${place[1]}:${place[2]}:`), what);

  const [, map, outcome] = shown.headline.match(/^Map (\d+): (\d+|.*)/);
  const answer = right[map - 1];
  if (/^\d/.test(outcome)) {
    assert.equal(outcome, answer, what);
    assert.ok(shown.itinerary === "" || shown.itinerary.endsWith(`time ${answer}\n`), what);
    return true;
  }
  assert.ok(!shown.hasFreshRoute, what);
  if (outcome === "no route") {
    assert.ok(["-1", "Oh no!"].includes(answer), what);
    return true;
  }
  assert.equal(shown.itinerary, "", what);
  if (outcome === "not read") assert.equal(answer, undefined, what);
  return false;
}
