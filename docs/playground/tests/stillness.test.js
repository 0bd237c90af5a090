// Nothing moves by itself, and what the page says is seen.

import assert from "node:assert/strict";
import {
  answers,
  centre,
  drop,
  enter,
  holdBack,
  openFile,
  outOfView,
  PHONE,
  pageTest,
  paste,
  release,
  report,
  SCREENS,
  setNumber,
  shows,
} from "./browser.js";
import { generate } from "./native.js";

const CONTROLS =
  "#undo, #board, #play, #next, #rows, #reading, #copy-link, #tests, #output, #check";

/** Where each control lies on the page. */
function places(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls.map((control) => {
      const { left, top } = control.getBoundingClientRect();
      // The map's card keeps its place on the screen, and the rest on the page.
      const origin = control.closest("#map-card, body").getBoundingClientRect();
      return [control.id, Math.round(left - origin.left), Math.round(top - origin.top)];
    }),
  );
}

function scrolled(page) {
  return page.evaluate(() => scrollY);
}

for (const [name, device] of Object.entries(SCREENS)) {
  pageTest(
    `on a ${name}, no control moves for any input, search or verdict`,
    async (page) => {
      for (const puzzle of ["gym-tour", "digit-jump"]) {
        await page.check(`input[value="${puzzle}"]`);
        await answers(page, "\\d.*");
        const before = await places(page);
        for (const act of [
          () => page.selectOption("#tests", { index: 1 }),
          () =>
            page.selectOption("#tests", {
              label: puzzle === "gym-tour" ? "longest answer" : "one digit everywhere",
            }),
          () => page.click("#check"),
          () => page.selectOption("#ready-made", { index: 2 }),
          () => setNumber(page, "#rows", 3),
          () => paste(page, "#input", "2\nPG\nIO\n"),
          () => paste(page, "#input", "S* | *F\n"),
        ]) {
          await holdBack(page);
          await act();
          assert.deepEqual(await places(page), before, String(act));
          await release(page);
          await answers(page, "(?!solving).*");
          assert.deepEqual(await places(page), before, String(act));
        }
      }
    },
    device,
  );

  pageTest(
    `on a ${name}, a route that is not proven says so in full`,
    async (page) => {
      await openFile(page, generate("gym-tour", "--seed 1 --family rooms --size 300 --marks 1000"));
      await shows(page, "#unproven", /bound [\d,]+$/);
      assert.deepEqual(await outOfView(page, ["#standing > span"]), []);
    },
    device,
  );

  const always = device.isMobile ? [] : ["#headline", "#board", "#play"];
  pageTest(
    `on a ${name}, a check scrolls nothing, and the longest verdict is in view`,
    async (page) => {
      await page.check("#reading");
      await page.click("summary");
      for (const output of ["", `1${"\u200b".repeat(70)}1`, "W".repeat(99)]) {
        await page.fill("#output", output);
        await page
          .locator("#check")
          .evaluate((button) => button.scrollIntoView({ block: "center" }));
        const before = await scrolled(page);
        await page.dblclick("#check");
        await shows(page, "#verdict", /differs/);
        assert.deepEqual(await outOfView(page, [...always, "#verdict", "#output", "#check"]), []);
        assert.equal(await scrolled(page), before);
        assert.ok(await page.isChecked("#reading"));
      }
    },
    device,
  );

  pageTest(
    `on a ${name}, a verdict stays in view when a slow map turns out wrong too`,
    async (page) => {
      await holdBack(page);
      await paste(page, "#input", "1 2\nPI\n1 3\nP0I\n");
      await page.locator("#cancel").waitFor();
      await report(page, { kind: "contents", contents: { maps: 2, refusal: null } });
      await report(page, { kind: "answers", first: 1, answers: [2] });
      await page.fill("#output", "9\n9");
      await page.click("#check");
      await shows(page, "#verdict", /^Map 2 differs/);
      await release(page);
      await shows(page, "#verdict", /^Map 1 differs/);
      await answers(page, "1 step", 1);
      assert.deepEqual(await outOfView(page, [...always, "#verdict"]), []);
    },
    device,
  );

  pageTest(
    `on a ${name}, an error is in view, and leads to its place in the text`,
    async (page) => {
      await page.click("summary");
      const before = await scrolled(page);
      await drop(page, "body", { "a.in": `${"2\r\nPI\r\n00\r\n".repeat(20)}2\r\nPI\r\n0X\r\n` });
      await shows(page, "#error", /line 63, column 2: unknown symbol/);
      assert.deepEqual([await outOfView(page, ["#error"]), await scrolled(page)], [[], before]);
      await page.click("#show-error");
      const [selected, linesBelow] = await page
        .locator("#input:focus")
        .evaluate((box) => [
          box.value.slice(box.selectionStart, box.selectionEnd),
          (box.scrollHeight - box.scrollTop - box.clientHeight) / 20,
        ]);
      assert.ok(selected === "X" && linesBelow < 1, `${selected}, ${linesBelow}`);
      assert.deepEqual(await outOfView(page, ["#refusal"]), []);
    },
    device,
  );
}

pageTest(
  "the first tap after typing a size lands, even before the new picture",
  async (page) => {
    await page.fill("#rows", "9");
    await page.tap("#copy-link");
    await shows(page, "#remark", "Link copied.");
    assert.match(page.url(), /input=9\+4/);

    const download = page.waitForEvent("download");
    await page.evaluate(() => {
      const field = document.querySelector("#rows");
      field.value = "5";
      field.dispatchEvent(new Event("input"));
      queueMicrotask(() => document.querySelector("#save-picture").click());
    });
    assert.equal((await download).suggestedFilename(), "gym-tour-map-1.svg");

    await enter(page, "gym-tour", "2\nPI\n00\n", "1 step");
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
    });
    await page.fill("#cols", "3");
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await centre(page, 1, 0)));
    await page.waitForFunction(() => document.querySelector("#input").value === "2 3\nPI0\nF00\n");
  },
  PHONE,
);

pageTest("the wheel over a size scrolls the page", async (page) => {
  const text = await page.inputValue("#input");
  await page.click("#rows");
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.inputValue("#input"), text);
});

pageTest(
  "the help on a touch screen does not speak of dragging",
  async (page) => assert.match(await page.innerText("#board-help"), /^Tap(?!.*drag)/),
  PHONE,
);

/** Runs in the page. Gives the texts whose contrast is under `least`. */
function faintTexts(least) {
  const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colour, filter) => {
    Object.assign(brush, { fillStyle: colour, filter });
    brush.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...brush.getImageData(0, 0, 1, 1).data].map((level) =>
      level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)"
      ? ground(element.parentElement)
      : luminance(colour, "none");
  };
  const filter = getComputedStyle(document.querySelector("#legend")).filter;
  const pairs = [];
  for (const element of document.querySelectorAll("#app *")) {
    const style = getComputedStyle(element, element.matches("textarea") ? "::placeholder" : null);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    if (element.matches("svg text")) {
      const badge = element.previousElementSibling;
      const box = element.getBoundingClientRect();
      const edge = badge?.getBoundingClientRect();
      const isUnder = badge?.matches("circle, rect, path") && edge.top < box.top + box.height / 2;
      const under = isUnder ? luminance(getComputedStyle(badge).fill, filter) : ground(element);
      pairs.push([element.textContent, luminance(style.fill, filter), under]);
    } else if (hasText || element.matches("textarea")) {
      pairs.push([element.textContent, luminance(style.color, "none"), ground(element)]);
    }
  }
  const contrasts = pairs.map(([text, a, b]) => [text.slice(0, 20), Math.max(a / b, b / a)]);
  return contrasts.filter(([, contrast]) => contrast < least);
}

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `all text has a contrast of 4.5 in ${colorScheme} mode`,
    async (page) => {
      for (const puzzle of ["gym-tour", "digit-jump", "sea-route"]) {
        await page.check(`input[value="${puzzle}"]`);
        await answers(page, "\\d.*");
        assert.deepEqual(await page.evaluate(faintTexts, 4.5), []);
      }
    },
    { colorScheme },
  );
}
