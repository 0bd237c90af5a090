// The built page, opened from its file in Chromium with no network.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const ADDRESS = new URL("../../../target/playground/index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SCREENS = {
  laptop: { viewport: { width: 1280, height: 800 } },
  "low laptop": { viewport: { width: 1366, height: 700 } },
  phone: PHONE,
};

export function findProgram(name) {
  return execFileSync("which", [name]).toString().trim();
}

let launching;
after(async () => (await launching)?.close());

/** A test on a fresh page. It also fails on any error in the page, and on any request. */
export function pageTest(name, body, device = {}) {
  test(name, async () => {
    launching ??= chromium.launch({
      executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
    const permissions = ["clipboard-read", "clipboard-write"];
    const viewport = { width: 1280, height: 900 };
    const browser = await launching;
    const context = await browser.newContext({ offline: true, permissions, viewport, ...device });
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()),
    );
    try {
      await context.addInitScript(addGate);
      const page = await context.newPage();
      await page.goto(ADDRESS);
      await answers(page, "11 steps");
      await body(page);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}

/** Runs in the page. While `gate.isShut`, the workers' results wait, as in a slow search. */
function addGate() {
  const gate = { isShut: false, workers: [] };
  globalThis.gate = gate;
  globalThis.Worker = class extends Worker {
    held = [];
    constructor(...parts) {
      super(...parts);
      gate.workers.push(this);
      this.addEventListener("message", ({ data }) => {
        const isBare = data.kind === "view" && !data.view.isSolved && this.held.length === 0;
        if (gate.isShut && !isBare) this.held.push(data);
        else this.handler?.({ data });
      });
    }
    set onmessage(handler) {
      this.handler = handler;
    }
    postMessage(job) {
      this.job = job;
      super.postMessage(job);
    }
  };
}

export function holdBack(page) {
  return page.evaluate(() => {
    gate.isShut = true;
  });
}

export function release(page) {
  return page.evaluate(() => {
    gate.isShut = false;
    for (const worker of gate.workers)
      for (const data of worker.held.splice(0)) worker.handler?.({ data });
  });
}

/** Speaks for the worker that answers every map, while its own replies are held back. */
export async function report(page, data) {
  await page.waitForFunction(() =>
    gate.workers.some(({ handler, job, held }) => handler && !("index" in job) && held.length > 0),
  );
  await page.evaluate((data) => {
    gate.workers.findLast(({ handler, job }) => handler && !("index" in job)).handler({ data });
  }, data);
}

/** Waits until the headline gives `outcome`, for any map unless one is given, and for any route. */
export async function answers(page, outcome, map = "\\d+") {
  await shows(page, "#headline", new RegExp(`^Map ${map}: ${outcome}$`));
  await page.waitForFunction(() => {
    const text = (selector) => document.querySelector(selector).textContent;
    return (
      globalThis.gate?.isShut || !/: (\d|no route)/.test(text("#headline")) || text("#itinerary")
    );
  });
}

export async function holds(page, text, outcome) {
  await answers(page, outcome);
  assert.equal(await page.inputValue("#input"), text);
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await centre(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, ...to)), { steps: 4 });
  await page.mouse.up();
}

export async function click(page, row, col) {
  await page.mouse.click(...(await centre(page, row, col)));
}

/** Waits until an element's text is `text`, or matches it if that is a pattern. */
export async function shows(page, selector, text) {
  const found = page.locator(selector);
  const literally = () => new RegExp(`^${text.replace(/\W/g, "\\$&")}$`);
  const hasText = text instanceof RegExp ? text : literally();
  try {
    await found.filter({ hasText }).waitFor({ state: text === "" ? "attached" : "visible" });
  } catch {
    assert.fail(`${selector} shows ${JSON.stringify(await found.allTextContents())}, not ${text}`);
  }
}

/** Chooses a puzzle, types an input, and waits for its answer. */
export async function enter(page, puzzle, text, headline) {
  await page.check(`input[value="${puzzle}"]`);
  await page.fill("#input", text);
  await answers(page, headline);
}

/** Replaces a box's text by way of the clipboard. */
export async function paste(page, selector, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus(selector);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

/** Types into a number field, key by key. */
export async function setNumber(page, selector, number) {
  await page.focus(selector);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(String(number));
}

/** Drops a text, or some files by their names. */
export async function drop(page, selector, content) {
  const dataTransfer = await page.evaluateHandle(
    ([content, isFile]) => {
      const transfer = new DataTransfer();
      if (isFile)
        for (const [name, text] of Object.entries(content))
          transfer.items.add(new File([text], name));
      else transfer.setData("text/plain", content);
      return transfer;
    },
    [content, typeof content !== "string"],
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Those of some elements that are not wholly on the screen, are cut short, or are covered. */
export function outOfView(page, selectors) {
  const isHidden = (selector) => {
    const found = document.querySelector(selector);
    const { left, right, top, bottom } = found.getBoundingClientRect();
    const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isOnTop = found.contains(document.elementFromPoint((left + right) / 2, bottom - 4));
    return !isOnScreen || !isOnTop || found.scrollHeight > found.clientHeight + 1;
  };
  return page.evaluate(`${JSON.stringify(selectors)}.filter(${isHidden})`);
}

export function openFile(page, content) {
  return page.setInputFiles("#input-file", {
    name: "a.in",
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
}

/** A cell's centre on the screen. */
export function centre(page, row, col) {
  return page.evaluate(
    ([x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(
        document.querySelector("#board .map").getScreenCTM(),
      );
      return [point.x, point.y];
    },
    [10 * col + 5, 10 * row + 5],
  );
}
