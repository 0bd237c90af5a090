// From an input to its answers, routes and errors.

import assert from "node:assert/strict";
import { answers, enter, openFile, pageTest, paste, setNumber, shows } from "./browser.js";
import { generate, lines, PUZZLES, run } from "./native.js";

const WALLED = "2\nS1\n1E\n";

pageTest("each puzzle opens on its statement's sample, solved", async (page) => {
  await page.click("summary");
  for (const puzzle of PUZZLES) {
    await page.check(`input[value="${puzzle}"]`);
    await shows(page, "#statement h1", new RegExp(puzzle.replace("-", " "), "i"));
    const sample = await page.inputValue("#input");
    assert.ok((await page.textContent("#statement")).includes(sample));
    const [answer] = lines(run(puzzle, [], sample).stdout);
    await answers(page, `${answer} (step|second|hour)s`);
    await shows(page, "#itinerary", new RegExp(`time ${answer}\\s*$`));
  }
});

pageTest("a picked map shows its route, or why there is none", async (page) => {
  await enter(page, "digit-jump", `2\nS0\n0E\n${WALLED}`, "2 seconds");
  await shows(page, "#answers", "Map 1: 2Map 2: Oh no!");
  await page.getByRole("button", { name: "Map 2" }).click();
  await answers(page, "no route");
  await shows(page, "#itinerary", /cut off/);
  assert.ok(await page.isDisabled("#play"));
});

pageTest("among many maps, each is reached by Next or by its number", async (page) => {
  await enter(page, "digit-jump", `${WALLED.repeat(49)}2\nS0\n0E\n`, "no route");
  await shows(page, "#map-count", "50 maps");
  for (let map = 2; map <= 41; map++) await page.click("#next");
  await shows(page, "#answers [aria-pressed=true]", "Map 41: Oh no!");
  await setNumber(page, "#map-number", 50);
  await answers(page, "2 seconds");
  assert.ok(await page.isDisabled("#next"));
});

pageTest("an error is located, and the maps before it keep their answers", async (page) => {
  await enter(page, "gym-tour", "2\nPI\n00\n2\nPG\nIO\n", "1 step");
  await shows(page, "#refusal", /line 6, column 2/);
  assert.match(await page.textContent("#refusal"), /\nIO\n \^\nHint: .*letter O/);
  await shows(page, "#answers", "Map 1: 1");
});

pageTest("a file is dropped or opened, in UTF-8 or in UTF-16", async (page) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 4\nPG0I\n"], "a.in"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await answers(page, "3 steps");
  await openFile(page, Buffer.from("\ufeff1 6\r\nPG000I\r\n", "utf16le"));
  await answers(page, "5 steps");
});

pageTest("the reading and the finish change the answer", async (page) => {
  await enter(page, "gym-tour", "1 5\n0PI0G\n", "5 steps");
  await page.check("#reading");
  await answers(page, "no route");
  await page.selectOption("#finish", "start");
  await answers(page, "6 steps");
  await page.selectOption("#finish", "anywhere");
  await answers(page, "3 steps");
  await page.selectOption("#finish", "goal");
  await answers(page, "no route");
});

pageTest("every ready-made map has the program's answer", async (page) => {
  for (const puzzle of PUZZLES) {
    await page.check(`input[value="${puzzle}"]`);
    const count = await page.locator("#ready-made option").count();
    assert.ok(count > 3);
    for (let index = 2; index < count; index++) {
      await page.selectOption("#ready-made", { index });
      const answer = Number(run(puzzle, [], await page.inputValue("#input")).stdout);
      await answers(page, `${answer.toLocaleString("en")} \\w+`);
    }
  }
});

pageTest("the route is stepped through and played", async (page) => {
  await enter(page, "digit-jump", "1 5\nS212E\n", "2 seconds");
  await page.click("#step-on");
  await page.click("#step-on");
  await shows(page, "#step-words", "jump (0, 3), time 1");
  assert.equal(await page.getAttribute("#traveller", "cx"), "35");
  await page.click("#step-back");
  await shows(page, "#step-words", "walk (0, 1), time 1");
  await page.click("#play");
  await shows(page, "#step-words", "walk (0, 4), time 2");
  await shows(page, "#play", "Play");
});

pageTest("a program's output is checked, and the first map that differs is drawn", async (page) => {
  await page.check('input[value="sea-route"]');
  await page.selectOption("#tests", { index: 1 });
  await page.click("#copy-input");
  const input = await page.evaluate(() => navigator.clipboard.readText());
  const right = lines(run("sea-route", [], input).stdout);
  await shows(page, "#map-count", "40 maps");
  const check = async (output, verdict) => {
    await page.fill("#output", output.join("\r\n"));
    await page.click("#check");
    await shows(page, "#verdict", verdict);
  };
  await check(right, "Right on all 40 maps.");
  await check([...right, "0"], /1 line too many/);
  await check(right.slice(0, 30), /^Map 31 differs.*nothing there. It has 10 lines too few/);
  await check(["999", ...right], /^Map 1 differs.*“999”. It has 1 line too many/);
  await check(right.with(6, "999").with(8, "999"), /^Map 7 differs.*999/);
  await shows(page, "#answers [aria-pressed=true]", `Map 7: ${right[6]}`);
  await answers(page, `${right[6]} hours`);
});

pageTest("a long search shows progress, and can be cancelled and started again", async (page) => {
  const maps = generate("gym-tour", "--seed 1 --family rooms --size 60 --marks 200 --cases 200");
  await openFile(page, maps);
  await shows(page, "#progress", /^Solving/);
  await page.click("#cancel");
  await page.locator("#cancel").waitFor({ state: "hidden" });
  await shows(page, "#progress", "Cancelled.");
  await page.click("#retry");
  await page.locator("#cancel").waitFor();
  await enter(page, "digit-jump", WALLED, "no route");
  await page.locator("#cancel").waitFor({ state: "hidden" });
});

pageTest(
  "a slow map shows an unproven route, and holds up no other map or verdict",
  async (page) => {
    const slow = generate("gym-tour", "--seed 1 --family rooms --size 200 --marks 1000");
    await openFile(page, `${slow}1 3\nP0I\n${slow}1 2\nPI\n`);
    await shows(page, "#unproven", /^Not yet proven: [\d,]+ steps/);
    await shows(page, "#answers", "Map 1: …Map 2: 2Map 3: …Map 4: 1");
    await answers(page, "solving…", 1);
    assert.equal(await page.textContent("#itinerary"), "");
    for (const [output, words] of [
      ["1\n2\n1\n1", /not all known/],
      ["1\n2\n1\n9", /^Map 4 differs/],
    ]) {
      await page.fill("#output", output);
      await page.click("#check");
      await shows(page, "#verdict", words);
    }
  },
);

pageTest(
  "a cancelled map stays so until asked, and easy maps are always answered",
  async (page) => {
    const slow = generate("gym-tour", "--seed 1 --family rooms --size 200 --marks 1000");
    await openFile(page, `${slow}1 3\nP0I\n`);
    await page.getByRole("button", { name: "Map 2" }).click();
    await shows(page, "#progress", "Solving map 1.");
    await page.dblclick("#cancel");
    await page.reload();
    await shows(page, "#answers", "Map 1: cancelledMap 2: 2");
    await answers(page, "2 steps", 2);
    await page.getByRole("button", { name: "Map 1" }).click();
    await answers(page, "cancelled", 1);
    await page.fill("#output", "1\n2");
    await page.click("#check");
    await shows(page, "#verdict", /^The search for map 1 was cancelled/);
    await page.click("#retry");
    await answers(page, "solving…", 1);
    await shows(page, "#verdict", /not all known/);
  },
);

pageTest(
  "the best length never rises and the bound never falls, even after Cancel",
  async (page) => {
    await page.evaluate(() => {
      globalThis.seen = [];
      const note = () => seen.push(document.querySelector("#unproven")?.textContent);
      new MutationObserver(note).observe(document, {
        subtree: true,
        characterData: true,
        childList: true,
      });
    });
    await openFile(page, generate("gym-tour", "--seed 1 --family rooms --size 200 --marks 1000"));
    await page.waitForFunction(() => new Set(seen.filter(Boolean)).size >= 3);
    await page.click("#cancel");
    await shows(page, "#answers", "Map 1: cancelled");
    await page.click("#retry");
    await shows(page, "#progress", "Solving map 1.");
    const texts = await page.evaluate(() => seen.slice(seen.findIndex(Boolean)));
    const figures = texts.map((text) => text.replaceAll(",", "").match(/\d+/g).map(Number));
    for (const [number, [length, bound]] of figures.slice(1).entries())
      assert.ok(length <= figures[number][0] && bound >= figures[number][1], String(texts));
    const [badge, board] = await Promise.all(
      ["#unproven", "#board"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(badge.y + badge.height <= board.y);
  },
);

pageTest("10 MB is solved, and more is refused without harm", async (page) => {
  await page.check('input[value="digit-jump"]');
  await openFile(page, "2\nS0\n0E\n".repeat(1_310_720));
  await shows(page, "#map-count", "1,310,720 maps");
  await shows(page, "#input + p:visible", /Only the beginning/);
  await openFile(page, "0".repeat((10 << 20) + 1));
  await shows(page, "#remark", /limit of 10 MB/);
  await answers(page, "2 seconds");
});

pageTest("pastes of many short lines are checked, and kept out of the boxes", async (page) => {
  await page.check('input[value="digit-jump"]');
  await paste(page, "#input", WALLED.repeat(3000));
  await paste(page, "#output", "Oh no!\n".repeat(3000));
  await shows(page, "#map-count", "3,000 maps");
  await page.click("#check");
  await shows(page, "#verdict", "Right on all 3,000 maps.");
  for (const box of ["#input", "#output"]) assert.equal((await page.inputValue(box)).length, 2000);
});

pageTest("a map too large to draw is pasted, answered and described", async (page) => {
  const text = generate("gym-tour", "--seed 1 --family corners --size 2100 --marks 0");
  await paste(page, "#input", text);
  await answers(page, "4,198 steps");
  await shows(page, "#board", /2100 by 2100 cells, too large to draw/);
  assert.ok(await page.isDisabled("#save-picture"));
});
