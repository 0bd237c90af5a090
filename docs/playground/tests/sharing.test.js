// Links and saved files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  ADDRESS,
  answers,
  click,
  enter,
  holdBack,
  openFile,
  pageTest,
  release,
  shows,
} from "./browser.js";
import { generate, SLOW } from "./native.js";

async function follow(page, link) {
  const other = await page.context().newPage();
  await other.goto(link);
  return other;
}

async function copyLink(page) {
  await page.click("#copy-link");
  await shows(page, "#remark", /^Link copied/);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return `${download.suggestedFilename()}: ${readFileSync(await download.path(), "utf8")}`;
}

pageTest("a link restores the input, the finish and the picked map", async (page) => {
  const text = "2\nPI\n00\n1 4\nPI0G\n";
  await enter(page, "gym-tour", text, "1 step");
  await page.getByRole("button", { name: "Map 2" }).click();
  await page.selectOption("#finish", "start");
  const other = await follow(page, await copyLink(page));
  await answers(other, "6 steps");
  assert.equal(await other.inputValue("#input"), text);
});

pageTest("a link to a long input holds the picked map alone", async (page) => {
  await page.check('input[value="digit-jump"]');
  await openFile(page, `2\nS0\n0E\n${"2\nSE\n00\n".repeat(9000)}`);
  await answers(page, "2 seconds");
  const link = await copyLink(page);
  await shows(page, "#remark", /only for the map that is shown/);
  await shows(await follow(page, link), "#answers", "Map 1: 2");
});

pageTest("the input and the picture are saved", async (page) => {
  await enter(page, "gym-tour", "1 4\nPG0I\n", "3 steps");
  assert.equal(await saved(page, "#save-input"), "gym-tour.in: 1 4\nPG0I\n");
  assert.match(
    await saved(page, "#save-picture"),
    /^gym-tour-map-1.svg: <svg .*3 steps.*<\/svg>\s*$/s,
  );
});

pageTest("the file carries its licence, and those of the code in it", async (page) => {
  const text = await page.textContent("#licences");
  assert.ok(text.includes(readFileSync("../../LICENSE", "utf8")));
  for (const name of ["Preact", "bitvec", "encoding_rs", "wasm-bindgen"])
    assert.ok(text.includes(name), name);
  assert.doesNotMatch(text, /^(It has notices.*)\n+\1$/m);
});

pageTest("markup in a link, an input or an output stays text", async (page) => {
  const markup = "<b id=x>P</b>";
  const fields = new URLSearchParams({ puzzle: "gym-tour", input: `2\nPI\n${markup}\n` });
  const other = await follow(page, `${ADDRESS}#${fields}`);
  await shows(other, "#refusal", new RegExp(markup));
  await page.fill("#output", markup);
  await page.click("#check");
  await shows(page, "#verdict", new RegExp(markup));
  for (const each of [page, other]) assert.equal(await each.locator("#x").count(), 0);
});

pageTest("a damaged link still opens", async (page) => {
  for (const hash of ["puzzle=constructor", "puzzle=sea-route&map=99&finish=start&%"]) {
    await shows(await follow(page, `${ADDRESS}#${hash}`), "#headline", /^Map 1: \d+ (step|hour)s$/);
  }
});

pageTest(
  "a picture that is not ready is saved when it is, or the page says why not",
  async (page) => {
    await holdBack(page);
    await click(page, 3, 1);
    await page.locator("#cancel").waitFor();
    await page.click("#save-picture");
    await shows(page, "#remark", /will be saved/);
    await Promise.all([page.waitForEvent("download"), release(page)]);
    await shows(page, "#status", "");

    await openFile(page, generate("gym-tour", SLOW));
    await answers(page, "solving…");
    await page.click("#save-picture");
    await page.check("#reading");
    await shows(page, "#remark", /^No picture was saved, as the map changed/);
    await page.click("#save-picture");
    await page.click("#cancel");
    await shows(page, "#remark", /^No picture was saved, as this map is unsolved/);
  },
);
