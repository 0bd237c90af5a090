// Cancelling leaves unsolved only what was unsolved then, and all parts of the page agree on it.

import assert from "node:assert/strict";
import { answers, holdBack, openFile, pageTest, paste, report, shows } from "./browser.js";
import { generate, MIDDLING, run, SLOW } from "./native.js";

pageTest("an answer that was shown comes back after a reload or another puzzle", async (page) => {
  const middling = generate("gym-tour", MIDDLING);
  const answer = Number(run("gym-tour", [], middling).stdout);
  const steps = `${answer.toLocaleString("en")} steps`;
  await openFile(page, middling + generate("gym-tour", SLOW));
  await answers(page, steps, 1);
  await page.fill("#output", "1\n1");
  await page.click("#cancel");
  const visitAnother = async () => {
    for (const puzzle of ["sea-route", "gym-tour"]) await page.check(`input[value="${puzzle}"]`);
  };
  for (const leave of [() => {}, () => page.reload(), visitAnother]) {
    await page.getByRole("button", { name: "Map 2" }).click();
    await leave();
    await answers(page, "cancelled", 2);
    await shows(page, "#answers", `Map 1: ${answer}Map 2: cancelled`);
    await page.click("#check");
    await shows(page, "#verdict", /^Map 1 differs/);
    await answers(page, steps, 1);
    await shows(page, "#progress", "Cancelled.");
  }
});

pageTest("the shown map's search fills the list and the verdict too", async (page) => {
  await holdBack(page);
  await paste(page, "#input", "1 2\nPI\n1 3\nP0I\n");
  await report(page, { kind: "contents", contents: { maps: 2, refusal: null } });
  await page.evaluate(() => {
    gate.isShut = false;
  });
  await page.getByRole("button", { name: "Map 2" }).click();
  await shows(page, "#answers", "Map 1: …Map 2: 2");
  await page.fill("#output", "1\n9");
  await page.click("#check");
  await shows(page, "#verdict", /^Map 2 differs/);
});

pageTest("an answered map is never also unproven, and its route can be cancelled", async (page) => {
  await openFile(page, `${generate("gym-tour", SLOW)}1 2\nPI\n`);
  await shows(page, "#unproven", /^Not yet proven/);
  // The list's worker finds the answer first.
  await page.evaluate(() => {
    const { handler } = gate.workers.findLast(({ handler, job }) => handler && !("index" in job));
    handler({ data: { kind: "answers", first: 0, answers: [7, 1] } });
  });
  const showsOnly = async (words) => {
    await shows(page, "#headline", "Map 1: 7 steps");
    await shows(page, "#standing", words);
    await page.locator("#board[aria-busy=false]").waitFor();
    assert.doesNotMatch(await page.textContent("#legend"), /walk|proven/);
  };
  const pickAgain = async () => {
    await page.click("#next");
    await answers(page, "1 step", 2);
    await page.click("#previous");
  };
  await showsOnly("Finding the route of map 1. Cancel");
  await pickAgain();
  await showsOnly("Finding the route of map 1. Cancel");
  await page.click("#cancel");
  await showsOnly("Cancelled. Solve again");
  await pickAgain();
  await showsOnly("Cancelled. Solve again");
  await page.click("#retry");
  await showsOnly("Finding the route of map 1. Cancel");
});

pageTest("neither Undo nor Redo restarts a cancelled search", async (page) => {
  await openFile(page, generate("gym-tour", SLOW));
  await page.fill("#output", "1");
  await page.click("#cancel");
  for (const [button, outcome] of [
    ["#undo", "cancelled"],
    ["#undo", "11 steps"],
    ["#redo", "cancelled"],
    ["#redo", "cancelled"],
  ]) {
    await page.click(button);
    await answers(page, outcome);
  }
});
